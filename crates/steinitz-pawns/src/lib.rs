//! Chess terms for pawns. Most see only [`Pawns`](steinitz_facts::Pawns), and so can stand behind
//! the pawn table: `Cached::<Pawns, _>::new((Doubled, Isolated))`.
#![no_std]

mod advance;
mod armies;
mod chances;
mod passers;
mod places;
mod strengths;
mod weaknesses;

pub use advance::PasserAdvance;
pub use armies::{PassersAndPieces, PawnsAndPieces};
pub use chances::{PawnChances, Rams};
pub use passers::{Candidates, Passed, PasserKings, PasserPath};
pub use places::PawnPlaces;
pub use strengths::{Chain, Formation, PawnPairs, Phalanx};
pub use weaknesses::{Backward, Doubled, Isolated};

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
