//! Chess terms for the pieces: where they stand, where they can go, and what they threaten.
#![no_std]

mod activity;
mod center;
mod minors;
mod posts;
mod rooks;
mod tables;
mod threats;

pub use activity::{Attacking, Moves, Protecting, Tempo};
pub use center::{Center, Space};
pub use minors::{Bishops, Outposts};
pub use posts::{KingDistance, Mobility, WingSquares};
pub use rooks::{RookOpenFile, RookSeventh, TrappedPieces};
pub use tables::{GeneratedSquares, PawnSquares, PieceSquares};
pub use threats::Threats;

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
