//! A tuning experiment on Janggi self-play games: how densely to sample them, what full tables gain
//! over generated ones, and whether tables that were tuned alone can be combined.
//!
//! `cargo run --release --example janggi_experiment -- [GAMES] [NODES] [SEEDS]`

mod findings;
mod free_tables;

use std::{env, thread};

use anyhow::{Context, Result, ensure};
use steinitz_core::{Domain, Reads, Visitor};
use steinitz_janggi::{
    BoardView, Color, Facts, Janggi, Model, Position, Rules, Stack, Weights, terms::*,
};
use steinitz_play::{Limits, Openings, Played, SelfPlay};
use steinitz_tune::{Dataset, Options, Tuner};

use self::{
    findings::{Finding, mean, on_losses},
    free_tables::{FreePawnSquares, FreePieceSquares},
};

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

/// How well one tune came out.
#[derive(Clone)]
struct Row {
    name: String,
    positions: f64,
    training: f64,
    held_out: f64,
}

/// Tunes the weights named in `only`, or all of them, from `start`.
fn tune(
    name: &str,
    tuner: &Tuner<Position>,
    (stack, start): (&mut dyn Model<Position>, &Weights),
    only: &[&str],
    epochs: u32,
) -> Result<(Weights, Row)> {
    let mut options = Options::default();
    options.only = only.iter().map(|&name| name.into()).collect();
    // The held-out games judge the result, so they must not also choose when to stop.
    (options.epochs, options.patience, options.purify) = (Some(epochs), Some(0), Some(false));
    stack.set_weights(start)?;
    let tuned = tuner.clone().tune(stack, &options)?;
    let row = Row {
        name: name.into(),
        positions: tuned.training_positions as f64,
        training: tuned.losses.training,
        held_out: tuned.losses.validation.context("no held-out game")?,
    };
    Ok((tuned.weights, row))
}

/// The whole experiment once, on games of its own.
fn run(count: u64, nodes: u64, seed: u64) -> Result<(Vec<Row>, Vec<Finding>)> {
    const EPOCHS: u32 = 8;
    eprintln!("seed {seed}: {count} games at {nodes} nodes a move, and a fifth more to hold out");
    let mut play = SelfPlay::new(Openings::random(Rules::Janggi, 8, seed), Limits::nodes(nodes));
    play.threads = thread::available_parallelism()?.get();
    let games = play.games(steinitz_janggi::parametric(), count + count / 5);
    let games: Vec<_> = games.map(|game| game.0).collect();
    let (games, held_out) = games.split_at(count as usize);
    let tuner = |games, every| Tuner::with_validation(sample(games, every), sample(held_out, 1));

    let shared = (PieceValues, PalaceSquares, NonCaptures, Attacking, Protecting);
    let base = || Stack::<Untapered, _, _>::new("experiment", shared, (Distortion, Deom));
    let generated = &mut base().with(GeneratedSquares);
    let full = &mut base().with((FreePieceSquares, FreePawnSquares));

    let (blank, third, all) = (generated.weights(), &games[..games.len() / 3], tuner(games, 1));
    let mut generate =
        |name, tuner: &_, epochs| tune(name, tuner, (generated, &blank), &[], epochs);
    let (_, few) = generate("generated, a third of the games, every 3", &tuner(third, 3), 30)?;
    let (_, sparse) = generate("generated, all games, every 9", &tuner(games, 9), 30)?;
    let (weights, dense) = generate("generated, all games, every position", &all, EPOCHS)?;
    let mut rows = vec![few.clone(), sparse.clone(), dense.clone()];

    let start = GeneratedSquares::expand(&weights).context("there are no generated tables")?;
    let (mut combined, mut best_alone) = (start.clone(), f64::MAX);
    for table in TABLES {
        let (alone, row) = tune(&format!("{table} alone"), &all, (full, &start), &[table], EPOCHS)?;
        let entry = alone.get(table).context("a table is missing")?;
        combined.set(table, entry.shape, &entry.pairs());
        best_alone = best_alone.min(row.training);
        rows.push(row);
    }
    let (_, combined) = tune("those five combined", &all, (full, &combined), &[], 0)?;
    let (weights, together) =
        tune("all 235 values together", &all, (full, &start), &TABLES, EPOCHS)?;

    let mut findings = vec![
        on_losses("more games beat closer samples, held out", few.held_out, sparse.held_out),
        on_losses(
            "combined tables fit worse than generated ones",
            combined.training,
            dense.training,
        ),
        on_losses("and worse than tables tuned together", combined.training, together.training),
        on_losses("those fit better than any table tuned alone", best_alone, together.training),
        on_losses("and beat generated ones, held out", dense.held_out, together.held_out),
    ];
    findings.extend(findings::on_tables(&weights)?);
    rows.extend([combined, together]);
    Ok((rows, findings))
}

fn main() -> Result<()> {
    let argument = |place, default| env::args().nth(place).map_or(Ok(default), |text| text.parse());
    let (count, nodes, seeds) = (argument(1, 14_000)?, argument(2, 200)?, argument(3, 4)?);
    ensure!(count >= 15, "the experiment needs at least 15 games");
    ensure!(seeds >= 2, "an uncertainty takes at least two seeds");
    let runs: Vec<_> = (1..=seeds).map(|seed| run(count, nodes, seed)).collect::<Result<_>>()?;

    println!(
        "{:<44}{:>10}{:>10}{:>10}",
        "means over the seeds", "positions", "training", "held out"
    );
    for (line, Row { name, .. }) in runs[0].0.iter().enumerate() {
        let mean = |of: fn(&Row) -> f64| {
            mean(&runs.iter().map(|run| of(&run.0[line])).collect::<Vec<_>>())
        };
        let (training, held_out) = (mean(|row| row.training), mean(|row| row.held_out));
        println!("{name:<44}{:>10.0}{training:>10.5}{held_out:>10.5}", mean(|row| row.positions));
    }
    println!();
    for (line, finding) in runs[0].1.iter().enumerate() {
        findings::judge(finding, &runs.iter().map(|run| run.1[line].margin).collect::<Vec<_>>());
    }
    Ok(())
}
