//! The claims that the experiment puts to the test.

use anyhow::{Context, Result};
use steinitz_janggi::{Bitboard, Color, Piece, Square, Weights, attacks};
use steinitz_tune::Losses;

fn verdict(holds: bool, claim: &str, evidence: &str) {
    println!("{:<15}{claim} ({evidence})", if holds { "holds:" } else { "does not hold:" });
}

pub(crate) fn on_combining(parametric: Losses, combined: Losses, together: Losses) {
    for (than, other) in [("the parametric ones", parametric), ("tuned together", together)] {
        let training = combined.training - other.training;
        let held_out = combined.validation.zip(other.validation).map_or(0.0, |(a, b)| a - b);
        let evidence = format!("training {training:+.5}, held out {held_out:+.5}");
        verdict(training > 0.0, &format!("combined tables fit worse than {than}"), &evidence);
    }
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

    fn mean(&self, wanted: impl Fn(Square) -> bool) -> f64 {
        let values = || self.0.iter().filter(|entry| wanted(entry.0)).map(|entry| entry.1);
        f64::from(values().sum::<i32>()) / values().count() as f64
    }

    /// The claim holds if the chosen points are better on average than the others.
    fn compare(&self, claim: &str, chosen: impl Fn(Square) -> bool) {
        let (there, elsewhere) = (self.mean(&chosen), self.mean(|square| !chosen(square)));
        verdict(
            there > elsewhere,
            claim,
            &format!("{there:+.0} against {elsewhere:+.0} elsewhere"),
        );
    }

    /// The claim holds if a point's place, from 1 for the best of the 50, is among `places`.
    fn rank(&self, claim: &str, square: Square, places: std::ops::RangeInclusive<usize>) {
        let value = self.mean(|other| other == square);
        let place = 1 + self.0.iter().filter(|entry| f64::from(entry.1) > value).count();
        verdict(places.contains(&place), claim, &format!("{value:+.0}, place {place} of 50"));
    }
}

pub(crate) fn on_tables(weights: &Weights) -> Result<()> {
    let (palace, none) = (Bitboard::palace(Color::Black), Bitboard::EMPTY);
    let near_palace = |square: Square| square.rank() >= 6 && square.file() >= 2;
    Table::of(Piece::Pawn, weights)?.compare("pawns gain in and beside the palace", near_palace);
    for piece in [Piece::Horse, Piece::Elephant] {
        let table = Table::of(piece, weights)?;
        let forks =
            |at| (attacks::piece(piece, Color::White, at, none, none) & palace).count() >= 2;
        table.compare(&format!("{piece}s are better where they attack two palace points"), forks);
        let best = table.0.iter().max_by_key(|entry| entry.1).context("a table is empty")?;
        let claim = format!("{piece}s are best on such a point");
        verdict(forks(best.0), &claim, &format!("the best is {}, at {:+}", best.0, best.1));
        table.rank(&format!("{piece}s are poor in their own corners"), "a1".parse()?, 41..=50);
    }
    Table::of(Piece::Elephant, weights)?.rank("elephants like b6 and h6", "b6".parse()?, 1..=10);
    Ok(())
}
