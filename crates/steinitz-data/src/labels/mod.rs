//! Labelled positions, in whichever dialect a file has them.
//!
//! The first lines of a file decide its [`layout::Layout`], since one line cannot say whether `1`
//! is a win, a draw or a score. Every line is then read by that layout, unless it has a label in a
//! new place: such lines get a layout of their own, in [`sequel`].

mod columns;
mod head;
mod json;
mod layout;
mod names;
mod parser;
mod plain;
mod reader;
mod row;
mod sample;
mod sanity;
mod sequel;
mod shape;
mod units;
mod value;

pub(crate) use head::is_header;
pub use reader::{LabelOptions, SampleReader};
pub use sample::Sample;
pub use units::{ResultScale, ScoreUnit};
pub(crate) use value::is_result;
