//! Chess terms for the pieces: where they stand, where they can go, and what they threaten.
#![no_std]

mod activity;
mod center;
mod minors;
mod posts;
mod rooks;
mod surroundings;
mod tables;
mod targets;
mod threats;

pub use activity::{Attacking, NonCaptures, Protecting, Tempo};
pub use center::{Center, Space};
pub use minors::{BadBishop, Outposts};
pub use posts::{Mobility, Posts};
pub use rooks::{RookFiles, RookOpenFile, RookSeventh, TrappedRook};
pub use surroundings::{PiecesAndFiles, PostsAndMobility};
pub use tables::{GeneratedSquares, PawnSquares, PieceSquares};
pub use targets::Targets;
pub use threats::Threats;

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
