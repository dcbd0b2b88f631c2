//! Chess terms for the king. Those that see only [`Kings`](steinitz_facts::Kings) can stand behind
//! the king table: `Cached::<Kings, _>::new((Shelter, Holes))`.
#![no_std]

mod armies;
mod attack;
mod castling;
mod cover;
mod danger;
mod neighbors;
mod places;
mod ramparts;
mod words;

pub use armies::KingAndPieces;
pub use attack::{BackRank, KingAttack};
pub use castling::{Castled, CastlingRights};
pub use cover::{ByMaterial, Holes, KingOpenFiles, Shelter};
pub use danger::{Checks, KingAttackers, KingPressure};
pub use neighbors::{PawnsByKings, PiecesAndKings};
pub use places::KingPlaces;
pub use ramparts::{KingAndPawns, Ramparts};

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
