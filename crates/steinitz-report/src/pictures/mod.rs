//! Self-contained SVG and HTML.

mod board;
#[cfg(feature = "tune")]
mod chart;
#[cfg(feature = "tune")]
mod heat;
mod html;
mod markup;
mod picture;
mod pieces;
mod svg;
#[cfg(feature = "tune")]
mod tune;

pub use picture::Picture;
#[cfg(feature = "tune")]
pub use tune::tune_report;
