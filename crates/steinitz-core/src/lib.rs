//! Scores, terms, stacks and weights for hand-crafted evaluations. This crate knows no game.
//!
//! A [`Term`] declares its weights with [`weights!`] and says when they apply. A [`Stack`] adds
//! terms up, tapers the sum and passes it through [`Step`]s. That one definition is read three ways:
//! for a [`Score`], for an [`Explanation`], and for the gradient on a [`Tape`]. A term's [`Theme`] and
//! [`Words`] turn its part of the explanation into an [`Assessment`] for players.
//!
//! The examples are about a toy game that is always in its middlegame. Its facts are `Stones`, a
//! bitboard for each side. `count()` is a stack whose one term, `Count`, gives 100 a stone, and
//! `score(stack, [white, black])` is White's score.
#![no_std]

extern crate alloc;

mod assess;
mod cache;
mod check;
mod color;
mod contents;
mod domain;
mod evaluator;
mod explain;
mod explanation;
mod extended;
#[cfg(feature = "toml")]
mod file;
mod formula;
mod game;
mod model;
mod number;
mod odds;
mod order;
mod pair;
mod place;
mod purify;
mod reading;
mod score;
mod stack;
mod sums;
mod terms;
mod weights;

pub use assess::{
    assessment::{Assessment, Definition, Finding, Reason, Standing},
    scene::Scene,
    theme::Theme,
    words::{Sentence, Words},
};
pub use cache::{CacheError, CacheError as UnknownCache, CacheStats, Key, KeyOf};
pub use check::{
    check_with,
    fault::{Cause, Fault, Faults},
};
pub use color::{Color, Perspective};
pub use domain::{Domain, Lists, ListsApart, Reads, Shows, Visitor, Walker};
pub use evaluator::Evaluator;
pub use explanation::{Explanation, Mark, Part};
pub use extended::{Then, With};
pub use game::{Game, Outcome, Repetition};
pub use model::Model;
pub use number::Number;
pub use reading::{BothReading, BothSquares, Reading, Squares, Tapered, tape::Tape};
pub use score::Score;
pub use stack::{Stack, UnknownTerm};
pub use terms::{
    cached::Cached,
    curves::{DangerCurve, Distortion, Scaling},
    dormant::Dormant,
    each::Each,
    each_apart::EachApart,
    step::{Step, Steps},
    term::{Term, Terms},
    transformed::Transformed,
};
pub use weights::{
    declare::Weighted,
    field::Field,
    handle::{Axis, Gauge, Table, Weight},
    layout::Layout,
    migration::Migration,
    named::{Entry, Weights},
    overlap::Overlap,
    report::{WeightsError, WeightsWarning},
    revision::Revision,
};

/// What the `weights!` macro expands to, and what our other crates share. Not a stable API.
#[doc(hidden)]
pub mod __private {
    pub use crate::{
        assess::subject::{Sightings, Subject},
        cache::LEAST_CACHE_BYTES,
        check::{beyond_rounding, faults_on},
        purify::Usage,
        terms::{
            ready::Ready,
            tabled::{Tabled, Tabulates},
        },
        weights::{
            declare::{Declared, locate},
            handle::table,
            overlap::anchors,
        },
    };
}

mod sealed {
    /// Keeps other crates from implementing a public trait, so that it can grow.
    pub trait Sealed {}
}
use sealed::Sealed;

/// What clones of a stack have in common. Without atomics there are no threads to spare memory for.
#[cfg(target_has_atomic = "ptr")]
type Shared<T> = alloc::sync::Arc<T>;
#[cfg(not(target_has_atomic = "ptr"))]
type Shared<T> = alloc::boxed::Box<T>;

/// Tells the compiler that the branch which calls this is seldom taken.
#[cold]
#[inline(always)]
fn seldom() {}

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
