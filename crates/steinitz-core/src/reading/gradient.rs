//! The reading for tuning: floats, and a tape of how they depend on the weights.
//!
//! A linear term only notes a weight and a count. The arithmetic waits for one tight loop when the
//! sum is needed, which keeps the terms' code as small as in the fast reading.

use super::{
    CHANNELS, Place, Reading, Sealed, Squares, Tapered, Walk, channel, sign,
    tape::{Float, LISTS, Record, Use},
};
use crate::{Color, Gauge, Weight, pair::Phase, weights::declare::Declared};

/// The list for weights that are read one at a time, after those of the channels.
const SINGLES: usize = CHANNELS;

pub(crate) struct Gradient<'a> {
    weights: &'a [[f64; 2]],
    /// The lists, interleaved by [`LISTS`]. The number of rows is a power of two.
    rows: &'a mut [[Use; LISTS]],
    /// Each list's length. One that passes the last row wraps, and the caller then reads again.
    pub(crate) lengths: [usize; LISTS],
    record: &'a Record,
    shares: [f64; 2],
    first_weight: usize,
    side: Color,
    /// The score's uses before this one are summed already.
    summed: usize,
    /// The score but for the uses that are not yet summed, tapered.
    computed: Option<Float<'a>>,
}

impl<'a> Gradient<'a> {
    #[inline(always)]
    pub(crate) fn new(
        weights: &'a [[f64; 2]],
        rows: &'a mut [[Use; LISTS]],
        record: &'a Record,
        phase: Phase,
    ) -> Self {
        assert!(!rows.is_empty());
        let middlegame = f64::from(phase.now) / f64::from(phase.full);
        Self {
            weights,
            rows,
            lengths: [0; LISTS],
            record,
            shares: [middlegame, 1.0 - middlegame],
            first_weight: 0,
            side: Color::White,
            summed: 0,
            computed: None,
        }
    }

    #[inline(always)]
    fn note(&mut self, list: usize, weight: Weight, count: i32) {
        // Always writing and seldom keeping beats a branch on the count.
        let row = self.lengths[list] & (self.rows.len() - 1);
        self.rows[row][list] = Use { weight: (self.first_weight + weight.offset) as u32, count };
        self.lengths[list] += usize::from(count != 0);
    }

    /// A list's uses from `start` on, with their halves blended by `shares`.
    #[inline(always)]
    fn sum(&self, list: usize, start: usize, shares: [f64; 2]) -> Float<'a> {
        self.record.sum(self.weights, self.rows, list, start..self.lengths[list], shares)
    }

    #[inline(always)]
    fn credit(&mut self, value: Float<'a>) -> Float<'a> {
        let total = match self.computed {
            Some(computed) => computed + value,
            None => value,
        };
        self.computed = Some(total);
        total
    }
}

impl Sealed for Gradient<'_> {}

impl<'a> Reading for Gradient<'a> {
    type Number = Float<'a>;

    #[inline(always)]
    fn times_on(&mut self, weight: Weight, count: i32, _: impl Squares) {
        let side = weight.side(self.side);
        self.note(channel(weight.gauge, side), weight, count * sign(weight.gauge, side));
    }

    #[inline(always)]
    fn pair(&mut self, weight: Weight) -> [Float<'a>; 2] {
        let start = self.lengths[SINGLES];
        self.note(SINGLES, weight, 1);
        [self.sum(SINGLES, start, [1.0, 0.0]), self.sum(SINGLES, start, [0.0, 1.0])]
    }

    #[inline(always)]
    fn add(&mut self, [middlegame, endgame]: [Float<'a>; 2], _: impl Squares) {
        let value = middlegame.value * self.shares[0] + endgame.value * self.shares[1];
        self.credit(middlegame.combine(endgame, value, self.shares) * self.side.sign());
    }
}

impl<'a> Tapered for Gradient<'a> {
    type Number = Float<'a>;

    #[inline(always)]
    fn weight(&mut self, weight: Weight) -> Float<'a> {
        let start = self.lengths[SINGLES];
        self.note(SINGLES, weight, 1);
        self.sum(SINGLES, start, self.shares)
    }

    #[inline(always)]
    fn gauge(&mut self, gauge: Gauge, side: Color) -> Float<'a> {
        self.sum(channel(Some(gauge), side), 0, self.shares)
    }

    #[inline(always)]
    fn constant(&mut self, value: i32) -> Float<'a> {
        if value != 0 {
            self.record.bent.set(true);
        }
        Float { value: value.into(), node: 0, slope: 0.0, record: self.record }
    }
}

impl<'a> Walk for Gradient<'a> {
    type Outer = Float<'a>;

    #[inline(always)]
    fn enter(&mut self, _: &'static str, _: &'static [Declared], place: Place) {
        self.first_weight = place.weight;
    }

    #[inline(always)]
    fn turn_to(&mut self, side: Color) {
        self.side = side;
    }

    #[inline(always)]
    fn open(&mut self, _: &'static str) -> Float<'a> {
        let outer = self.total();
        self.computed = None;
        outer
    }

    #[inline(always)]
    fn total(&mut self) -> Float<'a> {
        let sum = self.sum(0, self.summed, self.shares);
        self.summed = self.lengths[0];
        self.credit(sum)
    }

    #[inline(always)]
    fn close(&mut self, outer: Float<'a>, total: Float<'a>) {
        self.computed = Some(outer + total);
    }
}
