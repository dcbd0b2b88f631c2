//! Self-contained SVG and HTML.

mod board;
#[cfg(feature = "tune")]
mod chart;
pub mod drawings;
#[cfg(feature = "tune")]
mod heat;
mod html;
mod markup;
mod picture;
mod pieces;
mod review;
mod svg;
#[cfg(feature = "tune")]
mod tune;
mod verdict_html;
mod verdict_svg;

pub use picture::Picture;
pub use review::ReviewPage;
#[cfg(feature = "tune")]
pub use tune::tune_report;
