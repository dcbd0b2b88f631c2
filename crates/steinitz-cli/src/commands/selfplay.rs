//! `steinitz selfplay`.

use std::{collections::HashSet, io::Write, path::PathBuf};

use serde::Serialize;
use steinitz_core::Color;
use steinitz_data::Output;
use steinitz_play::{Limits, SelfPlay};

use crate::{
    console, interrupt,
    options::{FormatArgs, GameArgs, ModelArgs, ThreadArgs},
    playing::{OpeningArgs, Progress, count},
    run::Run,
    stacks::{Playable, Stacks},
};

const EXAMPLES: &str = "Examples:
  steinitz selfplay --games 4 --nodes 500 --out positions.txt
  steinitz selfplay --games 4 --nodes 500 --book book.epd --out positions.txt --leaves-out leaves.fen

The output depends on the seed, and not on the number of threads. Ctrl-C keeps the finished games.";

/// Play a stack against itself, and write quiet positions with the search's score and the result
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// The file for `FEN | score | result` lines, from White's view
    #[arg(long, short, value_name = "FILE")]
    out: PathBuf,

    /// The number of games
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = count::<u64>)]
    games: u64,

    /// Nodes for each move [default: 5000, without --depth]
    #[arg(long, value_name = "N", value_parser = count::<u64>)]
    nodes: Option<u64>,

    /// The depth for each move
    #[arg(long, value_name = "N", value_parser = count::<u32>)]
    depth: Option<u32>,

    /// Keep positions at least this many half-moves apart
    #[arg(long, value_name = "N", default_value_t = 9, value_parser = count::<usize>)]
    every: usize,

    /// Also write quiet positions that were scored inside the searches, as bare FENs for `label`
    #[arg(long, value_name = "FILE")]
    leaves_out: Option<PathBuf>,

    /// The number of such positions from each game
    #[arg(long, value_name = "N", default_value_t = 100, requires = "leaves_out", value_parser = count::<usize>)]
    leaves: usize,

    /// Keep leaves that are not quiet too, in the share in which the searches meet them
    #[arg(long, requires = "leaves_out")]
    all_leaves: bool,

    /// Also write the games
    #[arg(long, value_name = "FILE")]
    pgn: Option<PathBuf>,

    #[command(flatten)]
    openings: OpeningArgs,

    #[command(flatten)]
    game: GameArgs,

    #[command(flatten)]
    model: ModelArgs,

    #[command(flatten)]
    threads: ThreadArgs,

    #[command(flatten)]
    format: FormatArgs,
}

#[derive(Default, Serialize)]
struct Summary {
    games: u64,
    white_wins: u64,
    draws: u64,
    black_wins: u64,
    positions: u64,
    leaves: u64,
}

impl Run for Args {
    fn game(&self) -> &GameArgs {
        &self.game
    }

    fn run<G: Playable>(self, rules: G::Rules, stacks: &Stacks<G>) -> anyhow::Result<()> {
        let mut taken: Vec<_> =
            self.openings.book().into_iter().chain(self.model.weights.as_deref()).collect();
        let mut outputs = [None, None, None];
        let paths = [Some(&self.out), self.leaves_out.as_ref(), self.pgn.as_ref()];
        for (output, path) in outputs.iter_mut().zip(paths) {
            *output = path.map(|path| Output::create(path, &taken)).transpose()?;
            taken.extend(path.map(PathBuf::as_path));
        }
        let to_stdout = paths.iter().flatten().filter(|path| path.as_os_str() == "-").count();
        if to_stdout > 1 {
            return Err(console::usage("only one output can be standard output"));
        }

        let model = self.model.load(stacks)?;
        let name = model.weights().stack().to_owned();
        let mut limits = Limits::default();
        (limits.depth, limits.nodes) =
            (self.depth, self.nodes.or(self.depth.is_none().then_some(5_000)));
        let mut run = SelfPlay::new(self.openings.load(rules)?, limits);
        run.all_leaves = self.all_leaves;
        run.leaves = if self.leaves_out.is_some() { self.leaves } else { 0 };
        (run.adjudicate, run.threads) = (self.openings.adjudicate, self.threads.count());
        run.stop = interrupt::flag().into();

        let mut progress = Progress::new("playing", self.games, "games");
        let (mut summary, mut seen) = (Summary::default(), HashSet::new());
        let [samples_out, leaves_out, pgn_out] = &mut outputs;
        let write = |out: &mut Option<Output>, line: &dyn std::fmt::Display| {
            out.as_mut().map_or(Ok(()), |out| writeln!(out, "{line}"))
        };
        for (game, leaves) in run.games(model, self.games) {
            summary.games += 1;
            *match game.outcome.winner {
                Some(Color::White) => &mut summary.white_wins,
                Some(Color::Black) => &mut summary.black_wins,
                None => &mut summary.draws,
            } += 1;
            for sample in
                game.samples(self.every).iter().filter(|sample| seen.insert(sample.position.key()))
            {
                write(samples_out, sample)?;
                summary.positions += 1;
            }
            // The keys are inverted so that asking for leaves does not change the other file.
            for leaf in leaves.iter().filter(|leaf| seen.insert(!leaf.key())) {
                write(leaves_out, leaf)?;
                summary.leaves += 1;
            }
            if let Some(out) = pgn_out {
                out.write_all(game.pgn(rules, summary.games, [&name; 2]).as_bytes())?;
            }
            progress.update(summary.games, || format!("{} positions", summary.positions));
        }
        drop(progress);
        // With nothing to show, an older file is worth more than an empty one.
        if summary.games > 0 {
            outputs.into_iter().flatten().try_for_each(Output::finish)?;
        }

        let Summary { games, white_wins, draws, black_wins, positions, leaves } = summary;
        let [white, black] = G::SIDES;
        let text = match self.format.is_json() {
            true => serde_json::to_string(&summary)?,
            false => format!(
                "{games} games ({white} won {white_wins}, {black} won {black_wins}, {draws} drawn): \
                 {positions} positions, {leaves} leaves"
            ),
        };
        console::summary(text, to_stdout > 0)
    }
}
