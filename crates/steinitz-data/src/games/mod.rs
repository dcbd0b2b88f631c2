//! Game records: finding them in files, replaying them and sampling their positions.

mod extract;
mod files;
mod record;

pub use extract::{ExtractOptions, Extracted, Extractor};
pub use files::GameFiles;
pub use record::{Record, Skip, SkipCause};
