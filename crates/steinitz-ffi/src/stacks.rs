//! The ready stacks, behind one pointer.

use steinitz::{Evaluator, Model, Position};

use crate::Board;

/// A stack that reads C's board as it is, besides a checked position.
pub(crate) trait Stack: Model<Position> + Evaluator<Board> {}

impl<S: Model<Position> + Evaluator<Board>> Stack for S {}

type Make = fn() -> Box<dyn Stack>;

/// The strongest comes first.
pub(crate) const STACKS: [(&str, Make); 4] = [
    ("standard", || Box::new(steinitz::standard())),
    ("fast", || Box::new(steinitz::fast())),
    ("classic", || Box::new(steinitz::classic())),
    ("material", || Box::new(steinitz::material())),
];
