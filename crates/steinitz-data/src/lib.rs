#![doc = include_str!("../README.md")]

/// A table that says of each byte whether it matches a pattern.
macro_rules! byte_set {
    ($pattern:pat) => {{
        let (mut table, mut byte) = ([false; 256], 0);
        while byte < 256 {
            table[byte] = matches!(byte as u8, $pattern);
            byte += 1;
        }
        table
    }};
}

mod binary;
mod cells;
mod chess;
mod error;
mod fen;
mod files;
mod games;
mod janggi;
mod labels;
pub mod limits;
mod parallel;
mod readable;
mod suite;
mod transcripts;

pub use binary::{SampleFormat, Unwritable};
pub use error::Error;
pub use fen::{FenError, FenFields, FenList, Pasted, read_fen};
pub use files::{Input, Meter, Output};
#[doc(hidden)]
pub use games::read_pasted_games;
pub use games::{
    ExtractOptions, Extracted, Extractor, GameFiles, PassedOver, Record, Skip, SkipCause, read_book,
};
pub use labels::{LabelOptions, ResultScale, Sample, SampleReader, ScoreUnit};
#[doc(hidden)]
pub use parallel::in_order;
pub use readable::Readable;
pub use suite::{PerftCase, read_perft_suite};
pub use transcripts::{Note, Transcript};
