//! The three readings of a term: fast, explain and gradient.

pub(crate) mod both;
pub(crate) mod explain;
pub(crate) mod fast;
pub(crate) mod gradient;
pub(crate) mod processor;
pub(crate) mod tape;

use crate::{
    BothSquares, Color, Gauge, Key, Number, Weight, pair::Pair, terms::Terms,
    weights::declare::Declared,
};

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

pub trait Sealed {}

/// Where a term's weights, and a cached group's table, lie in the stack. Constant once inlined.
#[derive(Clone, Copy, Debug, Default)]
pub struct Place {
    pub(crate) weight: usize,
    pub(crate) table: usize,
    /// The kind of item whose terms were read already, during the walk.
    pub(crate) walked: Option<core::any::TypeId>,
    /// Whether a step among the terms may read a gauge, so that none may be fed before its turn.
    pub(crate) gauges_in_order: bool,
}

impl Place {
    #[inline(always)]
    pub(crate) const fn after(self, weights: usize, tables: usize) -> Self {
        Self { weight: self.weight + weights, table: self.table + tables, ..self }
    }
}

/// How a stack leads a reading through its terms and steps.
pub trait Walk: Reading + Tapered + Sized {
    /// Whether each term must be entered once, and left before the next.
    const TERM_BY_TERM: bool = false;

    /// The score so far, set aside while a group is summed.
    type Outer;

    /// A term or step begins.
    fn enter(&mut self, name: &'static str, declared: &'static [Declared], place: Place);

    fn turn_to(&mut self, side: Color);

    #[inline(always)]
    fn both(&mut self, weights: [Weight; 2], counts: [i64; 2], squares: impl BothSquares) {
        self.turn_to(Color::White);
        self.times_on(weights[0], counts[0] as i32, squares.bits(Color::White));
        self.turn_to(Color::Black);
        self.times_on(weights[1], counts[1] as i32, squares.bits(Color::Black));
    }

    #[inline(always)]
    fn on_both(&mut self, weights: [Weight; 2], squares: impl BothSquares) {
        self.both(weights, squares.counts(), squares);
    }

    #[inline(always)]
    fn leave_term(&mut self) {}

    #[inline(always)]
    fn leave_step(&mut self, _before: Total<Self>, _after: Total<Self>) {}

    #[inline(always)]
    fn cached<K: Key, T: Terms<K>>(&mut self, terms: &T, key: &K, place: Place) {
        terms.read(key, self, place.after(0, 1));
    }

    /// Starts a sum of its own.
    fn open(&mut self, name: &'static str) -> Self::Outer;

    /// The current sum, tapered.
    fn total(&mut self) -> Total<Self>;

    /// Returns to the outer sum, and adds `total` to it in place of the inner one.
    fn close(&mut self, outer: Self::Outer, total: Total<Self>);
}

pub(crate) type Total<R> = <R as Tapered>::Number;

/// The score and each side's gauges.
pub(crate) const CHANNELS: usize = 5;

#[inline(always)]
pub(crate) const fn channel(gauge: Option<Gauge>, side: Color) -> usize {
    match gauge {
        None => 0,
        Some(gauge) => 1 + 2 * gauge as usize + side.index(),
    }
}

/// The sign with which a side's weight enters its channel: only the score is White's less Black's.
#[inline(always)]
pub(crate) const fn sign(gauge: Option<Gauge>, side: Color) -> i32 {
    if gauge.is_none() { side.sign() } else { 1 }
}

pub(crate) type Sums = [Pair; CHANNELS];
