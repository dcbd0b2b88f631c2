#![doc = include_str!("../README.md")]

mod comparison;
#[doc(hidden)]
pub mod json;
mod pictures;
mod review;
mod table;
mod verdict;

pub use comparison::Change;
pub use pictures::Picture;
pub use pictures::ReviewPage;
#[doc(hidden)]
pub use pictures::drawings;
#[cfg(feature = "tune")]
pub use pictures::tune_report;
pub use review::{Moment, Remark, Review, Value};
pub use table::{Detail, diagram, square_name, table};
pub use verdict::Verdict;
