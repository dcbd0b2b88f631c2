//! What the tests of this crate, the term crates and the facade share.
#![allow(dead_code, unused_imports, reason = "each crate uses a part")]

mod positions;
mod probe;

pub(crate) use positions::*;
pub(crate) use probe::*;
