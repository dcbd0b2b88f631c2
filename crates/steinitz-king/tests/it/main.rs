//! Each king term on positions built to trigger it, and on near misses.

mod attack;
mod castling;
mod cover;
mod danger;
mod neighbors;
mod ramparts;
#[path = "../../../steinitz-facts/tests/support/mod.rs"]
mod support;
