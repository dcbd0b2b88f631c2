#![doc = include_str!("../README.md")]
#![no_std]

extern crate alloc;
#[cfg(feature = "std")]
extern crate std;

mod board;
mod extended;
pub mod facts;
mod stacks;
pub mod terms;
mod tuned;

pub use board::{
    Bitboard, BoardView, FenError, Formation, Move, Moves, PackedPosition, ParseRulesError,
    ParseSquareError, Piece, Position, Rules, Square, SquareIter, attacks, host,
};
pub use extended::*;
pub use facts::{Facts, Janggi};
pub use stacks::{
    Classic, MaterialCount, Parametric, Standard, classic, material, parametric, standard,
};
#[cfg(feature = "by-name")]
pub use stacks::{STACKS, by_name};
pub use steinitz_core::{
    self as framework, Assessment, Axis, CacheError, CacheStats, Cached, Cause, Color, Dormant,
    Each, Evaluator, Explanation, Fault, Faults, Finding, Game, Gauge, Key, KeyOf, Migration,
    Model, Number, Outcome, Overlap, Part, Perspective, Reading, Reason, Revision, Score, Stack,
    Standing, Step, Steps, Tape, Tapered, Term, Terms, Theme, Then, Transformed, UnknownCache,
    UnknownTerm, Weights, WeightsError, WeightsWarning, With, Words, axis, check_with, weights,
};

/// The centipawns in one point of the official count, so a pawn is 100.
pub const POINT: i32 = 50;

/// The traits, and nothing that could clash with a host's names.
pub mod prelude {
    pub use crate::{BoardView, Evaluator, Number, Reading, Step, Tapered, Term};
    pub use crate::{Game as _, Model as _};
}
