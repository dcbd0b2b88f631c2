//! Janggi (Korean chess): the board, the rules and a tuned hand-crafted evaluation.
//!
//! Cho moves first and is [`Color::White`]; Han is [`Color::Black`].
#![no_std]

extern crate alloc;

mod board;

pub use board::{
    Bitboard, BoardView, FenError, Move, MoveList, Packed, Piece, Position, Rules, Setup, Square,
    Squares, UnknownRules, attacks,
};
pub use steinitz_core::{Color, Outcome};

/// The centipawns in one point of the official count, so a pawn is 100.
pub const POINT: i32 = 50;

/// The traits that bring the methods of positions and evaluators into scope.
pub mod prelude {
    pub use steinitz_core::{Evaluator, Game};
}
