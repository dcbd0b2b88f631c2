#![doc = include_str!("../README.md")]
#![no_std]

extern crate alloc;
#[cfg(feature = "std")]
extern crate std;

mod adapters;
pub mod attacks;
mod bitboard;
mod castling;
mod fen;
pub mod host;
mod moves;
mod packed;
mod piece;
mod position;
mod rules;
mod setup;
mod square;
mod view;

pub use bitboard::{Bitboard, SquareIter};
pub use castling::{Castling, Wing};
pub use fen::FenError;
pub use moves::{Move, Moves};
pub use packed::PackedPosition;
pub use piece::Piece;
pub use position::{Position, SanError};
pub use rules::{ParseRulesError, Rules};
pub use setup::{Setup, SetupError};
pub use square::{ParseSquareError, Square};
pub use steinitz_core::{Color, Game};
pub use view::BoardView;
