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
//! for part in eval.explain(&position).parts {
//!     println!("{:>20} {:5}", part.name, part.score);
//! }
//! # Ok::<(), steinitz::FenError>(())
//! ```
//!
//! `evaluate` takes any [`BoardView`], and with the features `cozy-chess`, `chess` and `shakmaty`
//! those crates' boards. Without the default feature `std`, the crate needs only `alloc`.
#![no_std]

extern crate alloc;

mod stacks;
mod tuned;

pub use stacks::{
    Classic, Fast, MaterialCount, STACKS, Standard, by_name, classic, fast, material, standard,
};
pub use steinitz_board::{
    self as board, Bitboard, BoardView, FenError, Piece, Position, Setup, Square, host,
};
pub use steinitz_core::{
    BothReading, BothSquares, CacheStats, Cached, Color, Each, Evaluator, Explanation, Game, Gauge,
    Mark, Migration, Model, Number, Part, Perspective, Reading, Score, Stack, Step, Steps, Table,
    Tape, Tapered, Term, Terms, Transformed, UnknownCache, Weight, Weighted, Weights, WeightsError,
    WeightsWarning, weights,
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
