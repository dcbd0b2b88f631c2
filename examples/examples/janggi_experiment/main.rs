//! A tuning experiment on Janggi self-play games: how densely to sample them, what full tables gain
//! over generated ones, and whether tables that were tuned alone can be combined.
//!
//! `cargo run --release --example janggi_experiment -- [GAMES] [NODES]`

mod findings;

use std::{env, thread};

use anyhow::{Context, Result, ensure};
use steinitz_core::{Domain, Reads, Visitor};
use steinitz_janggi::{
    BoardView, Color, Each, Facts, Janggi, Model, Position, Rules, Stack, Weights, terms::*,
};
use steinitz_play::{Limits, Openings, Played, SelfPlay};
use steinitz_tune::{Dataset, Losses, Options, Tuner};

const TABLES: [&str; 5] = [
    "pawn_squares.pawn",
    "piece_squares.elephant",
    "piece_squares.horse",
    "piece_squares.cannon",
    "piece_squares.rook",
];

/// Janggi that is always in its middlegame, so that each weight is one number and not a pair.
#[derive(Clone, Copy, Default)]
struct Untapered(Janggi);

impl Domain for Untapered {
    const GAME: &'static str = Janggi::GAME;
    const FULL_PHASE: i32 = 1;

    type Facts = Facts;

    fn phase(_: &Facts) -> i32 {
        1
    }

    fn path(&self) -> &'static str {
        self.0.path()
    }
}

impl<B: BoardView> Reads<B> for Untapered {
    fn side_to_move(board: &B) -> Color {
        board.side_to_move()
    }

    fn visit<V: Visitor<Facts>>(&self, board: &B, visitor: V) -> V::Output {
        self.0.visit(board, visitor)
    }
}

/// Quiet positions so many half-moves apart, labelled with their games' results alone.
fn sample(games: &[Played<Position>], every: usize) -> Dataset<Position> {
    let mut data = Dataset::new();
    for sample in games.iter().flat_map(|game| game.samples(every)) {
        data.push(&sample.position, None, sample.result.map(f64::from));
    }
    data
}

/// Tunes the weights named in `only`, or all of them, from `start`, and prints a row.
fn tune(
    row: &str,
    tuner: &Tuner<Position>,
    (stack, start): (&mut dyn Model<Position>, &Weights),
    only: &[&str],
    epochs: u32,
) -> Result<(Weights, Losses)> {
    let mut options = Options::default();
    options.only = only.iter().map(|&name| name.into()).collect();
    // The held-out games judge the result, so they must not also choose when to stop.
    (options.epochs, options.patience) = (Some(epochs), Some(0));
    stack.set_weights(start)?;
    let tuned = tuner.clone().tune(stack, &options)?;
    let Losses { training, validation, .. } = tuned.losses;
    let (positions, held_out) = (tuned.training_positions, validation.context("no held-out game")?);
    println!("{row:<44}{positions:>10}{training:>10.5}{held_out:>10.5}");
    Ok((tuned.weights, tuned.losses))
}

fn main() -> Result<()> {
    const EPOCHS: u32 = 20;
    let argument = |place, default| env::args().nth(place).map_or(Ok(default), |text| text.parse());
    let (count, nodes): (u64, u64) = (argument(1, 2000)?, argument(2, 300)?);
    ensure!(count >= 15, "the experiment needs at least 15 games");

    eprintln!("playing {count} games at {nodes} nodes a move");
    let mut play = SelfPlay::new(Openings::random(Rules::Janggi, 8, 1), Limits::nodes(nodes));
    play.threads = thread::available_parallelism()?.get();
    let games: Vec<_> =
        play.games(steinitz_janggi::parametric(), count).map(|game| game.0).collect();
    let (held_out, games) = games.split_at(games.len() / 5);
    let tuner = |games, every| Tuner::with_validation(sample(games, every), sample(held_out, 9));

    let shared = (PieceValues, PalaceSquares, NonCaptures, Attacking, Protecting);
    let base = || Stack::<Untapered, _, _>::new("experiment", shared, (Distortion, Deom));
    let generated = &mut base().with(GeneratedSquares);
    let full = &mut base().with((Each::new(PieceSquares), PawnSquares));

    println!("{:<44}{:>10}{:>10}{:>10}", "", "positions", "training", "held out");
    let (blank, third, sparse) = (generated.weights(), &games[..games.len() / 3], tuner(games, 9));
    let mut generate = |row, tuner: &_| tune(row, tuner, (generated, &blank), &[], EPOCHS);
    generate("parametric, a third of the games, every 3", &tuner(third, 3))?;
    generate("parametric, all games, every 3", &tuner(games, 3))?;
    let (weights, parametric) = generate("parametric, all games, every 9", &sparse)?;

    let start = GeneratedSquares::expand(&weights).context("there are no generated tables")?;
    let mut combined = start.clone();
    for table in TABLES {
        let (alone, _) =
            tune(&format!("{table} alone"), &sparse, (full, &start), &[table], EPOCHS)?;
        let entry = alone.get(table).context("a table is missing")?;
        combined.set(table, entry.shape, &entry.pairs());
    }
    let (_, combined) = tune("those five combined", &sparse, (full, &combined), &[], 0)?;
    let (weights, together) =
        tune("all 235 values together", &sparse, (full, &start), &TABLES, EPOCHS)?;

    println!();
    findings::on_combining(parametric, combined, together);
    findings::on_tables(&weights)
}
