//! Self-contained SVG and HTML.

mod board;
mod chart;
mod heat;
mod html;
mod markup;
mod picture;
mod pieces;
mod svg;
mod tune;

pub use picture::Picture;
pub use tune::tune_report;
