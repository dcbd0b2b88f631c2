//! The board and the rules.

pub mod attacks;
mod bitboard;
mod endings;
mod exchange;
mod fen;
mod game;
mod movegen;
mod moves;
mod packed;
mod piece;
mod position;
mod rules;
mod square;
mod tables;
mod view;

pub use bitboard::{Bitboard, Squares};
pub use fen::FenError;
pub use moves::{Move, MoveList};
pub use packed::Packed;
pub use piece::Piece;
pub use position::{Position, Setup};
pub use rules::{Rules, UnknownRules};
pub use square::Square;
pub use view::BoardView;
