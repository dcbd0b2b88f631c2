//! A hand-crafted chess evaluation for your own board, which explains itself and can be tuned.
//!
//! ```
//! use steinitz::prelude::*;
//! use steinitz::{Color, Position, Standard};
//!
//! let mut eval: Standard = steinitz::standard();
//! let position: Position = "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1".parse()?;
//! assert!(eval.evaluate(&position).centipawns() > 100);
//! assert!(eval.evaluate_for(&position, Color::Black).centipawns() < -100);
//! println!("{}", eval.explain(&position));
//! # Ok::<(), steinitz::FenError>(())
//! ```
//!
//! `evaluate` takes any [`BoardView`], and with the features `cozy-chess`, `chess`, `shakmaty`
//! (0.29) and `shakmaty-0_30` those crates' boards. Without the default feature `std`, the crate
//! needs only `alloc`.
//!
//! Rarer names are in [`board`], [`facts`] and [`framework`], which are the crates underneath.
#![no_std]

#[cfg(feature = "by-name")]
extern crate alloc;

mod extended;
mod stacks;
mod tuned;

pub use extended::*;
pub use stacks::{Classic, Fast, MaterialCount, Standard, classic, fast, material, standard};
#[cfg(feature = "by-name")]
pub use stacks::{STACKS, by_name};
pub use steinitz_board::{
    self as board, Bitboard, BoardView, FenError, Move, Moves, Piece, Position, Rules, Setup,
    Square, attacks, host,
};
pub use steinitz_core::{
    self as framework, Assessment, Axis, BothReading, CacheError, CacheStats, Cached, Cause, Color,
    Dormant, Each, EachApart, Evaluator, Explanation, Fault, Faults, Finding, Game, Gauge, Key,
    KeyOf, Migration, Model, Number, Outcome, Overlap, Part, Perspective, Reading, Reason,
    Revision, Score, Stack, Standing, Step, Steps, Tape, Tapered, Term, Terms, Theme, Then,
    Transformed, UnknownCache, UnknownTerm, Weights, WeightsError, WeightsWarning, With, Words,
    axis, check_with, weights,
};
pub use steinitz_facts::{self as facts, Chess, Facts};

/// Every term and step, for stacks of your own.
pub mod terms {
    pub use steinitz_core::{DangerCurve, Distortion, Scaling};
    pub use steinitz_king::*;
    pub use steinitz_material::*;
    pub use steinitz_pawns::*;
    pub use steinitz_pieces::*;
}

/// The traits, and nothing that could clash with a host's names.
pub mod prelude {
    pub use crate::{BoardView, Evaluator, Number, Reading, Step, Tapered, Term};
    pub use crate::{Game as _, Model as _};
}

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
