//! The board and the rules.

pub mod attacks;
mod below;
mod bitboard;
mod endings;
mod exchange;
mod fen;
mod game;
pub mod host;
mod leaps;
mod movegen;
mod moves;
mod packed;
mod piece;
mod position;
mod rules;
mod square;
mod tables;
mod view;
mod wide;

pub(crate) use below::Below;
pub use bitboard::{Bitboard, SquareIter};
pub use fen::FenError;
pub use moves::{Move, Moves};
pub use packed::PackedPosition;
pub use piece::Piece;
pub(crate) use piece::unroll;
pub use position::{Formation, Position};
pub use rules::{ParseRulesError, Rules};
pub use square::{ParseSquareError, Square};
pub(crate) use tables::Point;
pub use view::BoardView;
pub(crate) use wide::Wide;
