//! One of our evaluations against Stockfish's, both inside our search and at equal nodes.
//!
//! `cargo bench --bench rig -- standard --games 400 --nodes 1000`

use std::{env, error::Error, fs, path::PathBuf, thread};

use clap::Parser;
use steinitz::{Game, Model, Weights};
use steinitz_play::{Engine, Limits, Match, Openings, PipedEvaluator, Player, Tally};

#[derive(Parser)]
struct Args {
    /// A stack's name or a weight file
    #[arg(default_value = "standard")]
    player: String,
    /// Play Janggi, against Fairy-Stockfish's evaluation
    #[arg(long)]
    janggi: bool,
    /// The engine, if it is not Debian's
    #[arg(long)]
    engine: Option<String>,
    #[arg(long, default_value_t = 400)]
    games: u64,
    #[arg(long, default_value_t = 1_000)]
    nodes: u64,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Cargo passes this
    #[arg(long, hide = true)]
    bench: bool,
}

fn main() -> Result<(), Box<dyn Error>> {
    let args = Args::parse();
    let debian = if args.janggi { "/usr/games/fairy-stockfish" } else { "/usr/games/stockfish" };
    let engine = Engine::new(args.engine.as_deref().unwrap_or(debian));
    if args.engine.is_none() && !engine.program.exists() {
        println!("skipped: there is no {debian}, and --engine names no other");
        Ok(())
    } else if args.janggi {
        play(&args, engine, steinitz_janggi::by_name)
    } else {
        play(&args, engine.option("Use NNUE", "false"), steinitz::by_name)
    }
}

type Stacks<G> = fn(&str) -> Option<Box<dyn Model<G>>>;

fn load<G: Game>(player: &str, by_name: Stacks<G>) -> Result<Box<dyn Model<G>>, Box<dyn Error>> {
    if let Some(model) = by_name(player) {
        return Ok(model);
    }
    // Cargo runs a benchmark in its package's folder, and leaves the caller's in `PWD`.
    let path = env::var_os("PWD").map(PathBuf::from).unwrap_or_default().join(player);
    let text = fs::read_to_string(&path).map_err(|error| format!("{}: {error}", path.display()))?;
    let weights = Weights::from_toml(&text)?;
    let mut model = by_name(weights.stack()).ok_or("the file is for an unknown stack")?;
    model.set_weights(&weights)?.iter().for_each(|warning| eprintln!("warning: {warning}"));
    Ok(model)
}

fn play<G: Game>(args: &Args, engine: Engine, by_name: Stacks<G>) -> Result<(), Box<dyn Error>> {
    let (rules, limits) = (G::Rules::default(), Limits::nodes(args.nodes));
    let ours = Player::evaluator("ours", load(&args.player, by_name)?, limits);
    let scale = PipedEvaluator::calibrate(&engine, rules, load("standard", by_name)?)?;
    println!("{} against the evaluation of {engine} times {scale:.3}", args.player);

    let mut settings = Match::new(Openings::random(rules, 8, args.seed));
    settings.threads = thread::available_parallelism()?.get();
    let mut tally = Tally::default();
    for pair in settings
        .pairs(&[ours, Player::piped("theirs", engine, scale, limits)], args.games.div_ceil(2))?
    {
        if let Some(fault) = pair.faults.iter().flatten().next() {
            return Err(fault.as_str().into());
        }
        tally.add(pair.points());
        if tally.games().is_multiple_of(50) || tally.games() >= args.games {
            let Tally { wins, draws, losses, .. } = tally;
            println!("{} games: +{wins} ={draws} -{losses}, Elo {}", tally.games(), tally.elo());
        }
    }
    Ok(())
}
