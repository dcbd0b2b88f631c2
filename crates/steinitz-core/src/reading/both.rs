//! Reading both sides at once, so that a processor can work on them in one vector register.

use super::{Sealed, Walk};
use crate::{Color, Weight};

/// A set of squares for each side.
pub trait BothSquares: Copy {
    /// One side's set. Bit `n` is square `n`, numbered as in [`Game`](crate::Game).
    fn bits(self, side: Color) -> u128;

    /// How many squares each side has, White first.
    fn counts(self) -> [i64; 2];
}

/// What [`Term::read_both`](crate::Term::read_both) reports to. Where it takes weights, give one
/// for both sides or an array of two, White's first.
pub trait BothReading: Sealed {
    /// Each side's weight applies so many times, and an explanation credits that to its squares.
    fn times_on(
        &mut self,
        weights: impl Into<[Weight; 2]>,
        counts: [i64; 2],
        squares: impl BothSquares,
    );

    /// Each side's weight applies once on each of its squares.
    fn on(&mut self, weights: impl Into<[Weight; 2]>, squares: impl BothSquares);
}

impl From<Weight> for [Weight; 2] {
    #[inline(always)]
    fn from(weight: Weight) -> Self {
        [weight; 2]
    }
}

pub(crate) struct Together<'a, R>(pub(crate) &'a mut R);

impl<R> Sealed for Together<'_, R> {}

impl<R: Walk> BothReading for Together<'_, R> {
    #[inline(always)]
    fn times_on(
        &mut self,
        weights: impl Into<[Weight; 2]>,
        counts: [i64; 2],
        squares: impl BothSquares,
    ) {
        self.0.both(weights.into(), counts, squares);
    }

    #[inline(always)]
    fn on(&mut self, weights: impl Into<[Weight; 2]>, squares: impl BothSquares) {
        self.0.on_both(weights.into(), squares);
    }
}
