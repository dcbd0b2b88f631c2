//! Reading both sides at once, so that a processor can work on them in one vector register.

use super::reader::Reader;
use crate::{Color, Sealed, Weight};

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
    ///
    /// ```
    #[doc = include_str!("../stones.txt")]
    /// weights! { struct Mine as "my_term" { ALIVE = (50, 50); } }
    /// # impl Term for Mine { type Facts = Stones;
    /// # fn read_both(&self, stones: &Stones, r: &mut impl BothReading) {
    /// let alive = stones.0.map(|set| i64::from(set != 0));
    /// r.times_on(Self::ALIVE, alive, Sets(stones.0));
    /// # }}
    /// assert_eq!(score(count().with(Mine), [0b11, 0]), 200 + 50);
    /// ```
    fn times_on(
        &mut self,
        weights: impl Into<[Weight; 2]>,
        counts: [i64; 2],
        squares: impl BothSquares,
    );

    /// Each side's weight applies once on each of its squares.
    ///
    /// ```
    #[doc = include_str!("../stones.txt")]
    /// weights! { struct Mine as "my_term" { STONE = (5, 5); } }
    /// # impl Term for Mine { type Facts = Stones;
    /// # fn read_both(&self, stones: &Stones, r: &mut impl BothReading) {
    /// r.on(Self::STONE, Sets(stones.0));
    /// # }}
    /// assert_eq!(score(count().with(Mine), [0b11, 0b100]), 105);
    /// ```
    #[inline(always)]
    fn on(&mut self, weights: impl Into<[Weight; 2]>, squares: impl BothSquares) {
        self.times_on(weights, squares.counts(), squares);
    }

    /// The term has no `read_both` of its own.
    #[doc(hidden)]
    fn lacks_read_both(&mut self);
}

impl From<Weight> for [Weight; 2] {
    #[inline(always)]
    fn from(weight: Weight) -> Self {
        [weight; 2]
    }
}

/// Takes what is said of both sides.
pub(crate) struct Together<'a, R>(pub(crate) &'a mut R);

impl<R> Sealed for Together<'_, R> {}

impl<R: Reader> BothReading for Together<'_, R> {
    #[inline(always)]
    fn times_on(
        &mut self,
        weights: impl Into<[Weight; 2]>,
        counts: [i64; 2],
        squares: impl BothSquares,
    ) {
        let squares = [squares.bits(Color::White), squares.bits(Color::Black)];
        self.0.both(weights.into(), counts, squares);
    }

    #[inline(always)]
    fn lacks_read_both(&mut self) {
        self.0.lacks_read_both();
    }
}

/// Takes only what is said of the side that owns the piece being read.
pub(crate) struct OneSide<'a, R>(pub(crate) &'a mut R, pub(crate) Color);

impl<R> Sealed for OneSide<'_, R> {}

impl<R: Reader> BothReading for OneSide<'_, R> {
    #[inline(always)]
    fn times_on(
        &mut self,
        weights: impl Into<[Weight; 2]>,
        counts: [i64; 2],
        squares: impl BothSquares,
    ) {
        let side = self.1.index();
        self.0.times_on(weights.into()[side], counts[side] as i32, squares.bits(self.1));
    }

    #[inline(always)]
    fn lacks_read_both(&mut self) {
        self.0.lacks_read_both();
    }
}
