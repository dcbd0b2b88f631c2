//! The tuned weights, as `steinitz export` writes them. `docs/janggi.md` has the commands.
#![allow(unreachable_pub)]

pub(crate) mod classic;
pub(crate) mod parametric;
pub(crate) mod standard;
/// What files of the first revision fall back on. It never changes.
pub(crate) mod standard_1;
