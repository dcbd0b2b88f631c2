//! The face that a search calls.

use alloc::boxed::Box;

use crate::{Color, Score};

/// Scores boards of type `B`. Keep one evaluator per thread.
///
/// A position in check gets an ordinary score: finding mate and stalemate is the search's job.
pub trait Evaluator<B: ?Sized> {
    /// The score for the side to move.
    fn evaluate(&mut self, board: &B) -> Score;

    /// The score for `side`, which is the negation of its opponent's.
    fn evaluate_for(&mut self, board: &B, side: Color) -> Score;

    /// A hint that `board` will be evaluated soon, so that its cache slots can be fetched meanwhile.
    fn prefetch(&self, _board: &B) {}
}

macro_rules! forward {
    ($($pointer:ty),*) => {$(
        impl<B: ?Sized, E: Evaluator<B> + ?Sized> Evaluator<B> for $pointer {
            #[inline]
            fn evaluate(&mut self, board: &B) -> Score {
                (**self).evaluate(board)
            }

            #[inline]
            fn evaluate_for(&mut self, board: &B, side: Color) -> Score {
                (**self).evaluate_for(board, side)
            }

            #[inline]
            fn prefetch(&self, board: &B) {
                (**self).prefetch(board);
            }
        }
    )*};
}

forward!(Box<E>, &mut E);
