//! Weights as text: TOML both ways, and Rust and C to compile in.

mod export;
mod numbers;
mod outline;
mod read;
mod write;

/// The version of the TOML format that is written, and the latest that is read.
const FORMAT: i32 = 1;
