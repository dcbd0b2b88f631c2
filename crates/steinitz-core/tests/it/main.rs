//! The core's tests that use only its public API.

mod assessment;
mod caches;
mod explanation;
#[cfg(feature = "toml")]
mod file;
mod gradient;
mod scores;
mod stacks;
mod steps;
mod toy;
mod weights;
