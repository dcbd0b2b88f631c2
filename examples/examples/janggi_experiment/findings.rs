//! The claims that the experiment puts to the test, each as a number that is above zero if it holds.

use anyhow::{Context, Result};
use steinitz_janggi::{Bitboard, Color, Piece, Square, Weights, attacks};

/// A claim, and how far one run bears it out.
pub(crate) struct Finding {
    pub(crate) claim: String,
    pub(crate) margin: f64,
    pub(crate) unit: &'static str,
}

/// The claim is that the first loss is the higher.
pub(crate) fn on_losses(claim: &str, worse: f64, better: f64) -> Finding {
    Finding { claim: claim.into(), margin: 1e5 * (worse - better), unit: "hundred-thousandths" }
}

/// One of Cho's tables, on the files from a to e.
struct Table(Vec<(Square, i32)>);

impl Table {
    fn of(piece: Piece, weights: &Weights) -> Result<Self> {
        let term = if piece == Piece::Pawn { "pawn_squares" } else { "piece_squares" };
        let values =
            weights.get(&format!("{term}.{piece}")).context("a table is missing")?.middlegame;
        let wing: Vec<Square> = Bitboard::FULL.into_iter().filter(|at| at.file() < 5).collect();
        Ok(Self(wing.into_iter().rev().zip(values.iter().copied().rev()).collect()))
    }

    /// The claim is that the chosen points beat the others, by `measure` of their values.
    fn compare(
        &self,
        claim: impl Into<String>,
        measure: fn(&[f64]) -> f64,
        chosen: impl Fn(Square) -> bool,
    ) -> Finding {
        let [there, elsewhere] = [true, false].map(|is_chosen| {
            let entries = self.0.iter().filter(|entry| chosen(entry.0) == is_chosen);
            measure(&entries.map(|entry| f64::from(entry.1)).collect::<Vec<_>>())
        });
        Finding { claim: claim.into(), margin: there - elsewhere, unit: "centipawns" }
    }
}

pub(crate) fn mean(values: &[f64]) -> f64 {
    values.iter().sum::<f64>() / values.len() as f64
}

fn highest(values: &[f64]) -> f64 {
    values.iter().copied().fold(f64::MIN, f64::max)
}

pub(crate) fn on_tables(weights: &Weights) -> Result<Vec<Finding>> {
    let (palace, none) = (Bitboard::palace(Color::Black), Bitboard::EMPTY);
    let near_palace = |square: Square| square.rank() >= 6 && square.file() >= 2;
    let pawns = Table::of(Piece::Pawn, weights)?;
    let mut all = vec![pawns.compare("pawns gain in and beside the palace", mean, near_palace)];
    let [corner, b6]: [Square; 2] = ["a1".parse()?, "b6".parse()?];
    for piece in [Piece::Horse, Piece::Elephant] {
        let table = Table::of(piece, weights)?;
        let forks =
            |at| (attacks::piece(piece, Color::White, at, none, none) & palace).count() >= 2;
        all.extend([
            table.compare(
                format!("{piece}s gain where they attack two palace points"),
                mean,
                forks,
            ),
            table.compare(format!("{piece}s are best on such a point"), highest, forks),
            table.compare(format!("{piece}s are poor in their own corners"), mean, |at| {
                at != corner
            }),
        ]);
    }
    let elephants = Table::of(Piece::Elephant, weights)?;
    all.push(elephants.compare("elephants like b6 and h6", mean, |at| at == b6));
    Ok(all)
}

/// Prints a claim's verdict from its margins, one for each seed.
pub(crate) fn judge(Finding { claim, unit, .. }: &Finding, margins: &[f64]) {
    /// Student's t for a 95% interval, from two runs up. The last errs on the safe side for more.
    const T: [f64; 8] = [12.71, 4.30, 3.18, 2.78, 2.57, 2.45, 2.36, 2.31];
    let (runs, middle) = (margins.len(), mean(margins));
    let squares: f64 = margins.iter().map(|margin| (margin - middle).powi(2)).sum();
    let error = T[(runs - 2).min(T.len() - 1)] * (squares / (runs * (runs - 1)) as f64).sqrt();
    let verdict = match (middle.abs() > error, middle > 0.0) {
        (true, true) => "holds:",
        (true, false) => "does not hold:",
        (false, _) => "unclear:",
    };
    let agreeing = margins.iter().filter(|&&margin| margin > 0.0).count();
    println!("{verdict:<15}{claim} ({middle:+.0} ± {error:.0} {unit}; {agreeing} of {runs} seeds)");
}
