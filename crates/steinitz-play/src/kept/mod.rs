//! What a long run keeps on disk: the work that a kill must not lose, and what memory cannot hold.

mod games;
mod journal;
mod seen;

pub(crate) use games::KeptValue;
pub use games::{KeptGame, Series};
pub use journal::{Journal, JournalError, Settings};
pub use seen::Seen;
