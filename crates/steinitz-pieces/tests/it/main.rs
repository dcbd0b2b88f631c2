//! Each piece term on positions built to trigger it, and on near misses.

mod activity;
mod minors;
mod posts;
#[path = "../../../steinitz-facts/tests/support/mod.rs"]
mod support;
mod surroundings;
mod tables;
mod threats;
