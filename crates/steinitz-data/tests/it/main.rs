//! The readers and the writer, through the public interface.

mod common;
mod extract;
mod fen;
mod gib;
mod input;
mod labels;
mod moves;
mod output;
mod pgn;
mod suite;
mod transcripts;
