//! Weights: how a term declares them, where a stack keeps them, and how they travel by name.

pub(crate) mod declare;
pub(crate) mod field;
pub(crate) mod handle;
pub(crate) mod layout;
pub(crate) mod load;
pub(crate) mod migration;
pub(crate) mod named;
pub(crate) mod overlap;
pub(crate) mod report;
pub(crate) mod revision;
