//! The terms and steps from which the stacks are built, and the facts that they read.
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

pub use activity::{Mobility, MobilityCurves, Tempo};
pub use cannons::CannonScreens;
pub use count::{CountedDeom, Deom, MoveLimit, PointCount};
pub use generated::GeneratedTables;
pub use material::{Imbalance, PieceValues, WinningChances};
pub use palace::{PalaceGuard, PalaceSafety};
pub use pawns::LinkedPawns;
pub use steinitz_core::{DangerCurve, Distortion, Scaling};
pub use tables::{PalaceTables, PawnTable, PieceTables};
pub use threats::{Attacking, Protecting, Threats};

pub use crate::facts::{Facts, Material, Officer, Palaces, Pawns, Placement};
