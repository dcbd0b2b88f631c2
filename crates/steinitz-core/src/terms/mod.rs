//! Terms and steps, and how they compose.

pub(crate) mod cached;
pub(crate) mod curves;
pub(crate) mod dormant;
pub(crate) mod each;
pub(crate) mod each_apart;
pub(crate) mod ready;
pub(crate) mod step;
pub(crate) mod tabled;
pub(crate) mod term;
pub(crate) mod transformed;
mod tuples;
