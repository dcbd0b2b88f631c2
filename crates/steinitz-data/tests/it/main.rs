//! The readers and the writer, through the public interface.

mod archives;
mod binary;
mod book;
mod columns;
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
mod scores;
mod shapes;
mod suite;
mod transcripts;
