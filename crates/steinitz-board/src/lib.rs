//! The chess board of Steinitz: bitboards, attacks, FEN, legal moves, and a view of other boards.
//!
//! An evaluation reads any [`BoardView`]. [`Position`] is one such board, and knows the rules too,
//! through the [`Game`] trait.
//!
//! ```
//! use steinitz_board::{Game, Position};
//!
//! let start = Position::default();
//! assert_eq!(start.perft(3), 8902);
//! let next = start.after(start.parse_san("Nf3")?);
//! assert_eq!(next.to_string(), "rnbqkbnr/pppppppp/8/8/8/5N2/PPPPPPPP/RNBQKB1R b KQkq - 1 1");
//! # Ok::<(), steinitz_board::SanError>(())
//! ```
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
