//! Chess terms for material: piece values, trading, imbalance, drawish endings, exact verdicts and
//! the textbook endings.
#![no_std]

mod chances;
mod draws;
mod endgames;
mod endings;
mod imbalance;
mod kpk;
mod overwhelming;
mod values;

pub use chances::{FiftyMoves, MaterialChances};
pub use draws::KnownDraws;
pub use endgames::Endgames;
pub use endings::KnownEndings;
pub use imbalance::{BishopPair, Company, Imbalance};
pub use kpk::pawn_wins;
pub use overwhelming::Overwhelming;
pub use values::{PieceValues, Trading};

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
