//! The three readings of a term: for the score, for a record of why, and for the gradient.

pub(crate) mod fast;
pub(crate) mod gradient;
pub(crate) mod probe;
pub(crate) mod record;
pub(crate) mod tape;

mod both;
mod reader;
mod side;

pub use both::{BothReading, BothSquares};
pub(crate) use both::{OneSide, Together};
pub(crate) use reader::{Behind, Reader, Total};
pub use side::{Reading, Squares, Tapered};
