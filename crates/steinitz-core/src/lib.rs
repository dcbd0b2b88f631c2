//! Scores, terms, stacks and weights for hand-crafted evaluations. This crate knows no game.
#![no_std]

extern crate alloc;

mod color;
mod evaluator;
mod game;
mod score;

pub use color::{Color, Perspective};
pub use evaluator::Evaluator;
pub use game::{Game, Outcome, Repetition};
pub use score::Score;
