//! The facts against slow versions that look at one square at a time.

mod attacks;
mod both;
mod geometry;
mod keys;
mod pawns;
mod placement;
#[path = "../support/mod.rs"]
mod support;

use steinitz_board::{Bitboard, BoardView, Square};
use steinitz_core::{Reads, Visitor};
use steinitz_facts::{Chess, Facts};

struct Keep;

impl Visitor<Facts> for Keep {
    const WHOLE: bool = true;
    const HOT: bool = true;

    type Output = Facts;

    fn visit(self, facts: &Facts) -> Facts {
        facts.clone()
    }
}

fn facts(board: &impl BoardView) -> Facts {
    Chess::default().visit(board, Keep)
}

/// The squares of which `holds` is true.
fn all_where(holds: impl Fn(Square) -> bool) -> Bitboard {
    Bitboard(support::squares().filter(|&square| holds(square)).map(|at| 1 << at.index()).sum())
}

fn set(names: &str) -> Bitboard {
    all_where(|square| names.contains(&square.to_string()))
}
