//! Tables and pictures of explained scores and of tunes, for any game.

mod table;

pub use table::{Detail, diagram, square_name, table};
