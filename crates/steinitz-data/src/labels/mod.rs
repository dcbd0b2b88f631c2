//! Labelled positions, in whichever dialect a file has them.
//!
//! The first lines of a file decide its [`layout::Layout`], since one line cannot say whether `1`
//! is a win, a draw or a score. Every line is then read by that layout.

mod columns;
mod head;
mod layout;
mod reader;
mod row;
mod sample;
mod sanity;
mod value;

pub(crate) use head::is_header;
pub use reader::{LabelOptions, SampleReader};
pub use sample::Sample;
pub(crate) use value::is_result;
