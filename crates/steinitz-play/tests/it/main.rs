//! The search, self-play, matches and both ends of UCI.

mod common;
#[cfg(unix)]
mod engines;
mod games;
mod journal;
#[cfg(unix)]
mod options;
mod search;
mod tally;
mod uci;
