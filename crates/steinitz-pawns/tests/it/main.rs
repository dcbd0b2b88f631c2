//! Each pawn term on positions built to trigger it, and on near misses.

mod advance;
mod armies;
mod passers;
mod slow;
mod structure;
#[path = "../../../steinitz-facts/tests/support/mod.rs"]
mod support;
