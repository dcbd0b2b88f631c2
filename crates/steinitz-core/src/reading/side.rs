//! What a term reports to, and what a step computes with.

use crate::{Color, Gauge, Number, Sealed, Weight};

/// A square or a set of squares, numbered as in [`Game`](crate::Game).
pub trait Squares: Copy {
    /// Bit `n` is square `n`.
    fn bits(self) -> u128;

    /// How many squares there are.
    #[inline(always)]
    fn how_many(self) -> i32 {
        self.bits().count_ones() as i32
    }
}

impl Squares for u64 {
    #[inline(always)]
    fn bits(self) -> u128 {
        self.into()
    }
}

impl Squares for u128 {
    #[inline(always)]
    fn bits(self) -> u128 {
        self
    }
}

/// What a [`Term`](crate::Term) reports to. All is said for the side that is being read.
pub trait Reading: Sealed {
    /// The number for non-linear terms.
    type Number: Number;

    /// The weight applies `count` times, and an explanation credits that to `squares`.
    fn times_on(&mut self, weight: Weight, count: i32, squares: impl Squares);

    /// The weight applies once on each of these squares.
    #[inline(always)]
    fn on(&mut self, weight: Weight, squares: impl Squares) {
        self.times_on(weight, squares.how_many(), squares);
    }

    /// The weight applies `count` times.
    #[inline(always)]
    fn times(&mut self, weight: Weight, count: i32) {
        self.times_on(weight, count, 0u64);
    }

    /// A weight's middlegame and endgame values, to compute with.
    fn pair(&mut self, weight: Weight) -> [Self::Number; 2];

    /// Adds computed middlegame and endgame centipawns, credited to `squares`.
    fn add(&mut self, pair: [Self::Number; 2], squares: impl Squares);

    /// The term has no `read` of its own.
    #[doc(hidden)]
    #[inline(always)]
    fn lacks_read(&mut self) {}
}

/// What a [`Step`](crate::Step) computes with. Each value is blended by the position's phase.
pub trait Tapered: Sealed {
    /// The number for steps.
    type Number: Number;

    /// One of the step's weights.
    fn weight(&mut self, weight: Weight) -> Self::Number;

    /// What the terms have put on a side's gauge.
    fn gauge(&mut self, gauge: Gauge, side: Color) -> Self::Number;

    /// A number that depends on no weight.
    fn constant(&mut self, value: i32) -> Self::Number;
}
