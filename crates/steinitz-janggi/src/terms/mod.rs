//! The terms and steps from which the stacks are built.
//!
//! A table by kind of piece lists them as [`Piece::ALL`](crate::Piece::ALL) does, and leaves out
//! those that it does not apply to.

mod activity;
mod armies;
mod bikjang;
mod cannons;
mod checks;
mod count;
mod formation;
mod generated;
mod king_lines;
mod material;
mod neighbors;
mod palace;
mod pawns;
mod tables;
mod targets;
mod threats;
mod words;

pub use activity::{Blocked, Mobility, NonCaptures, Tempo};
pub use armies::{MatingForce, SafeLead};
pub use bikjang::Bikjang;
pub use cannons::{CannonScreens, IdleCannons};
pub use checks::SafeChecks;
pub use count::{CountedDeom, Deom, MoveLimit, PointCount};
pub use formation::PalaceFormation;
pub use generated::GeneratedSquares;
pub use king_lines::KingLines;
pub use material::{Imbalance, MaterialChances, PieceValues};
pub use neighbors::{PiecesAndKings, PiecesAndPawns};
pub use palace::{PalaceGuard, PalaceSafety};
pub use pawns::LinkedPawns;
pub use steinitz_core::{DangerCurve, Distortion, Scaling};
pub use tables::{PalaceSquares, PawnSquares, PieceSquares};
pub use targets::{Cramped, Targets};
pub use threats::{Attacking, Protecting, Threats};

/// 1 for a number from 1 to 16, and 0 for none. As a count this multiplies its weight, where a
/// comparison would be compiled to a branch that is hard to predict.
#[inline(always)]
fn once_if_any(number: usize) -> i32 {
    (number as i32 + 15) >> 4
}
