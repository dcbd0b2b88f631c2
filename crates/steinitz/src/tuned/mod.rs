//! The shipped weights, as `steinitz export` writes them.

#![allow(unreachable_pub, reason = "an export does not know where it will stand")]

pub(crate) mod classic;
pub(crate) mod fast;
pub(crate) mod standard;
/// What files of the first revision fall back on. It never changes.
pub(crate) mod standard_1;
