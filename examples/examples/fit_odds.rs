//! Fits the chances of a win, a draw and a loss to games, by the score of `standard` and the points
//! on the board. It prints the table `ODDS` of the game's `scene.rs`, and then how well the table
//! that is compiled in foretells the same results.
//!
//! `cargo run --release --example fit_odds -- chess|janggi POSITIONS`

use std::{collections::BTreeMap, env};

use anyhow::{Result, bail, ensure};
use steinitz_core::Model;
use steinitz_data::{Input, LabelOptions, Readable, SampleReader};

/// Wins, draws and losses for White, by points and by score.
type Counts = BTreeMap<(i32, i32), [f64; 3]>;

/// Scores are counted in steps of so many centipawns.
const STEP: i32 = 10;

fn main() -> Result<()> {
    match &env::args().skip(1).collect::<Vec<_>>()[..] {
        [game, path] if game == "chess" => run::<steinitz::Position>(
            &steinitz::standard(),
            path,
            "PNBRQ",
            &[1, 3, 3, 5, 9],
            &[6, 14, 26, 42, 60, 78],
        ),
        [game, path] if game == "janggi" => run::<steinitz_janggi::Position>(
            &steinitz_janggi::standard(),
            path,
            "PABNCR",
            &[2, 3, 3, 5, 7, 13],
            &[30, 60, 100, 144],
        ),
        _ => bail!("usage: fit_odds chess|janggi POSITIONS"),
    }
}

fn run<G: Readable>(
    stack: &dyn Model<G>,
    path: &str,
    men: &str,
    points: &[i32],
    rows: &[i32],
) -> Result<()> {
    let (mut counts, mut bands) = (Counts::new(), BTreeMap::new());
    let reader =
        SampleReader::<G>::new(Input::open(path)?, Default::default(), &LabelOptions::default())?;
    for sample in reader {
        let sample = sample?;
        let Some(end) = [1.0, 0.5, 0.0].iter().position(|&end| sample.result == Some(end)) else {
            continue;
        };
        let letters =
            (0..G::FILES * G::RANKS).filter_map(|square| sample.position.letter_on(square));
        let total =
            letters.filter_map(|(_, letter)| men.find(letter)).map(|kind| points[kind]).sum();
        let assessment = stack.assess(&sample.position);
        let score = assessment.score.centipawns();
        counts.entry((total, (score + score.signum() * STEP / 2) / STEP * STEP)).or_default()
            [end] += 1.0;
        let (mut foretold, mut end) = (assessment.wdl, end);
        if score < 0 {
            foretold.reverse();
            end = 2 - end;
        }
        let band = [0, 40, 130, 250, 400, 700].into_iter().rfind(|&from| from <= score.abs());
        let [expected, seen]: &mut [[f64; 3]; 2] = bands.entry(band.unwrap_or(0)).or_default();
        expected.iter_mut().zip(foretold).for_each(|(sum, chance)| *sum += chance);
        seen[end] += 1.0;
    }
    ensure!(!counts.is_empty(), "{path} has no position with a game's result");
    for (points, [margin, spread]) in rows.iter().zip(fit(&counts, rows)) {
        println!("({points}, {margin:.1}, {spread:.1}),");
    }
    println!("\nlead from   positions   foretold: win draw loss   seen: win draw loss");
    for (from, [expected, seen]) in bands {
        let count: f64 = seen.iter().sum();
        let show =
            |sums: [f64; 3]| sums.map(|sum| format!("{:4.0}", 100.0 * sum / count)).join(" ");
        println!("{from:9} {count:11} {:>25} {:>21}", show(expected), show(seen));
    }
    Ok(())
}

/// The margin and the spread for each row that make the results most likely.
fn fit(counts: &Counts, rows: &[i32]) -> Vec<[f64; 2]> {
    let (mut table, mut stride) = (vec![[100.0, 150.0]; rows.len()], 32.0);
    let mut least = surprise(counts, rows, &table);
    while stride > 0.2 {
        let before = least;
        for (value, change) in
            (0..2 * rows.len()).flat_map(|value| [(value, stride), (value, -stride)])
        {
            let mut trial = table.clone();
            trial.as_flattened_mut()[value] += change;
            let found = surprise(counts, rows, &trial);
            if found < least && trial.as_flattened()[value] >= 1.0 {
                (table, least) = (trial, found);
            }
        }
        if least == before {
            stride /= 2.0;
        }
    }
    table
}

/// The negative logarithm of the results' likelihood.
fn surprise(counts: &Counts, rows: &[i32], table: &[[f64; 2]]) -> f64 {
    let of_cell = |(&(points, score), ends): (&(i32, i32), &[f64; 3])| {
        let high = rows.partition_point(|&row| row <= points).clamp(1, rows.len() - 1);
        let share = f64::from(points - rows[high - 1]) / f64::from(rows[high] - rows[high - 1]);
        let [margin, spread] = [0, 1].map(|n| {
            table[high - 1][n] + share.clamp(0.0, 1.0) * (table[high][n] - table[high - 1][n])
        });
        let wins = |lead: i32| 1.0 / (1.0 + ((margin - f64::from(lead)) / spread).exp());
        let chances = [wins(score), 1.0 - wins(score) - wins(-score), wins(-score)];
        // The floor keeps a game that was thrown away from bending the curves.
        chances.iter().zip(ends).map(|(chance, count)| -count * (chance + 1e-3).ln()).sum::<f64>()
    };
    counts.iter().map(of_cell).sum()
}
