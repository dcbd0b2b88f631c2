//! Tables and pictures of explained scores and of tunes, for any game.

mod comparison;
mod pictures;
mod review;
mod table;
mod verdict;

pub use comparison::Change;
pub use pictures::Picture;
pub use pictures::ReviewPage;
#[cfg(feature = "tune")]
pub use pictures::tune_report;
pub use review::{Moment, Remark, Review, Value};
pub use table::{Detail, diagram, square_name, table};
pub use verdict::Verdict;
