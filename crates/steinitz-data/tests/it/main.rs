//! The readers and the writer, through the public interface.

mod columns;
mod archives;
mod binary;
mod book;
mod common;
mod extract;
mod fen;
mod gib;
mod input;
mod labels;
mod late;
mod moves;
mod output;
mod pgn;
mod shapes;
mod scores;
mod suite;
mod transcripts;
