//! The core's tests that use only its public API.

#[cfg(feature = "toml")]
mod file;
