//! Game records: finding them in files, replaying them and sampling their positions.

mod archives;
mod book;
mod extract;
mod files;
mod names;
mod pasted;
pub(crate) mod pgn;
mod pieces;
mod record;
mod scores;

pub use book::read_book;
pub use extract::{ExtractOptions, Extracted, Extractor};
pub use files::GameFiles;
pub use names::PassedOver;
pub use pasted::read_pasted_games;
pub use record::{Record, Skip, SkipCause};
