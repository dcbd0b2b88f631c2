//! Checks for an engine's own [`BoardView`], to call from its tests.
//!
//! Evaluating trusts the board, for speed. One that numbers its points from Han's side gets scores
//! that look plausible and are wrong, so check it once:
//!
//! ```
//! # use steinitz_janggi::{Position as MyBoard, host};
//! host::check(|fen| fen.parse::<MyBoard>().unwrap())?;
//! # Ok::<(), host::ViewError>(())
//! ```

use alloc::{
    format,
    string::{String, ToString},
};
use core::fmt;

use steinitz_core::Color;

use super::{Bitboard, BoardView, Piece, Position};

/// What is wrong with a board's view of a position.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ViewError {
    /// The position that the board should have shown.
    pub fen: String,
    /// How the board differs.
    pub fault: String,
}

impl fmt::Display for ViewError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { fault, fen } = self;
        write!(f, "{fault}, in {fen}")
    }
}

impl core::error::Error for ViewError {}

/// Lopsided on both axes, with every kind of piece.
const PROBES: [&str; 2] = [
    "r1b2a3/4ak3/c1n6/p1p2ppp1/1N5c1/PP7/3P3b1/CR2CR3/3KA3r/1B2A4 b - - 14 29",
    "3k5/4a4/3ra4/1R2C1N2/9/6P2/4P4/3A5/3K5/9 w - - 7 61",
];

/// Has `build` make a board from each of a few FENs, and checks what the boards show.
///
/// # Errors
/// The first difference.
pub fn check<B: BoardView>(mut build: impl FnMut(&str) -> B) -> Result<(), ViewError> {
    PROBES.iter().try_for_each(|fen| check_against(&build(fen), &fen.parse().expect("it is legal")))
}

/// Checks that a board shows this position. A halfmove clock of 0 always passes.
///
/// # Errors
/// The first difference.
pub fn check_against(
    board: &(impl BoardView + ?Sized),
    expected: &Position,
) -> Result<(), ViewError> {
    let require = |holds: bool, fault: String| {
        if holds { Ok(()) } else { Err(ViewError { fen: expected.to_string(), fault }) }
    };
    let kinds = Piece::ALL.map(|p| (format!("pieces({p:?})"), board.pieces(p), expected.pieces(p)));
    let sides = Color::ALL.map(|c| (format!("side({c:?})"), board.side(c), expected.side(c)));
    for (call, shown, meant) in kinds.into_iter().rev().chain(sides) {
        let (shown_points, meant_points) = (Bitboard::new(shown), Bitboard::new(meant));
        require(shown >> 90 == 0, format!("{call} has a bit above 89, which is i10"))?;
        require(shown == meant, format!("{call} gives {shown_points:?}, not {meant_points:?}"))?;
    }
    let (turn, clock) = (board.side_to_move(), board.halfmove_clock());
    require(turn == expected.turn, format!("side_to_move gives {turn:?}"))?;
    require([0, expected.halfmove_clock].contains(&clock), format!("halfmove_clock gives {clock}"))
}
