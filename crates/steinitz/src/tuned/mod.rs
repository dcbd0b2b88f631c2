//! The shipped weights, as `steinitz export` writes them.

pub(crate) mod classic;
pub(crate) mod fast;
pub(crate) mod standard;
