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

    /// Writes each board's score for its side to move, and fetches the cache slots of those to come.
    ///
    /// ```
    #[doc = include_str!("stones.txt")]
    /// let mut scores = [Score::ZERO; 2];
    /// count().evaluate_many(&[Stones([0b11, 0]), Stones([0, 0b1])], &mut scores);
    /// assert_eq!(scores.map(Score::centipawns), [200, -100]);
    /// ```
    ///
    /// # Panics
    /// If there are not as many scores as boards.
    fn evaluate_many(&mut self, boards: &[B], scores: &mut [Score])
    where
        B: Sized,
    {
        assert_eq!(boards.len(), scores.len(), "each board needs a score");
        for (index, (board, score)) in boards.iter().zip(scores).enumerate() {
            if let Some(next) = boards.get(index + 1) {
                self.prefetch(next);
            }
            *score = self.evaluate(board);
        }
    }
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

            #[inline]
            fn evaluate_many(&mut self, boards: &[B], scores: &mut [Score])
            where
                B: Sized,
            {
                (**self).evaluate_many(boards, scores);
            }
        }
    )*};
}

forward!(Box<E>, &mut E);
