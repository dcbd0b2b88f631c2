//! The tuned weights, as `steinitz export` writes them. `docs/janggi.md` has the commands.
#![allow(unreachable_pub)]

pub(crate) mod classic;
pub(crate) mod parametric;
pub(crate) mod standard;
