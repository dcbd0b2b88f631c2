//! The terms and steps from which the stacks are built.
//!
//! A table by kind of piece lists them as [`Piece::ALL`](crate::Piece::ALL) does, and leaves out
//! those that it does not apply to.

mod activity;
mod cannons;
mod count;
mod generated;
mod material;
mod palace;
mod pawns;
mod tables;
mod threats;
mod words;

pub use activity::{Mobility, NonCaptures, Tempo};
pub use cannons::CannonScreens;
pub use count::{CountedDeom, Deom, MoveLimit, PointCount};
pub use generated::GeneratedSquares;
pub use material::{Imbalance, MaterialChances, PieceValues};
pub use palace::{PalaceGuard, PalaceSafety};
pub use pawns::LinkedPawns;
pub use steinitz_core::{DangerCurve, Distortion, Scaling};
pub use tables::{PalaceSquares, PawnSquares, PieceSquares};
pub use threats::{Attacking, Protecting, Threats};
