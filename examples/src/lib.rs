//! Example programs for Steinitz. The Rust blocks of the README and docs run as doctests here.

#[cfg(doctest)]
include!(concat!(env!("OUT_DIR"), "/pages.rs"));
