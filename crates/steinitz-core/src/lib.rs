//! Scores, terms, stacks and weights for hand-crafted evaluations. This crate knows no game.
//!
//! A [`Term`] declares its weights with [`weights!`] and says when they apply. A [`Stack`] adds
//! terms up, tapers the sum and passes it through [`Step`]s. That one definition is read three ways:
//! for a [`Score`], for an [`Explanation`], and for the gradient on a [`Tape`].
#![no_std]

extern crate alloc;

mod cache;
mod color;
mod domain;
mod evaluator;
mod explanation;
#[cfg(feature = "toml")]
mod file;
mod game;
mod model;
mod number;
mod pair;
mod passes;
mod reading;
mod score;
mod stack;
mod terms;
mod weights;

pub use cache::{CacheStats, Key, UnknownCache};
pub use color::{Color, Perspective};
pub use domain::{Domain, Reads, Shows, Visitor};
pub use evaluator::Evaluator;
pub use explanation::{Explanation, Mark, Part};
pub use game::{Game, Outcome, Repetition};
pub use model::Model;
pub use number::Number;
pub use reading::{
    Reading, Squares, Tapered,
    both::{BothReading, BothSquares},
    tape::Tape,
};
pub use score::Score;
pub use stack::Stack;
pub use terms::{
    Term, Terms,
    curves::{DangerCurve, Distortion, Scaling},
    each::{Each, Lists},
    step::{Step, Steps},
    wrappers::{Cached, Transformed},
};
pub use weights::{
    declare::Weighted,
    handle::{Gauge, Table, Weight},
    layout::{Field, Layout},
    load::{Migration, WeightsError, WeightsWarning},
    named::{Entry, Weights},
};

/// What the `weights!` macro expands to, and the hooks of `steinitz-facts`. Not a stable API.
#[doc(hidden)]
pub mod __private {
    pub use crate::{
        domain::Walker,
        reading::processor::{Lanes, Processor},
        weights::{
            declare::{Declared, locate},
            handle::table,
        },
    };
}

/// Tells the compiler that the branch which calls this is seldom taken.
#[cold]
#[inline(always)]
fn seldom() {}
