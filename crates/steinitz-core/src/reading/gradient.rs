//! The reading for tuning: floats, and a tape of how they depend on the weights.
//!
//! A linear term only notes a weight and a count. The arithmetic waits for one tight loop when the
//! sum is needed, which keeps the terms' code as small as in the fast reading.

use super::{
    reader::{Behind, Reader},
    side::{Reading, Squares, Tapered},
    tape::{Float, Graph, LISTS, Use},
};
use crate::{
    Color, Domain, Gauge, Key, Sealed, Weight,
    pair::Phase,
    place::{Needs, Place, Presence},
    sums::{CHANNELS, channel, sign},
};

/// The list for weights that are read one at a time, after those of the channels.
const SINGLES: usize = CHANNELS;

pub(crate) struct Gradient<'a, D> {
    domain: D,
    weights: &'a [[f64; 2]],
    presence: &'a [Presence],
    /// The lists, interleaved by [`LISTS`]. The number of rows is a power of two.
    rows: &'a mut [[Use; LISTS]],
    /// Each list's length. One that passes the last row wraps, and the caller then reads again.
    pub(crate) lengths: [usize; LISTS],
    graph: &'a Graph,
    shares: [f64; 2],
    place: Place,
    side: Color,
    /// The score's uses before this one are summed already.
    summed: usize,
    /// The score but for the uses that are not yet summed, tapered.
    computed: Option<Float<'a>>,
}

impl<'a, D> Gradient<'a, D> {
    #[inline(always)]
    pub(crate) fn new(
        domain: D,
        weights: &'a [[f64; 2]],
        presence: &'a [Presence],
        rows: &'a mut [[Use; LISTS]],
        graph: &'a Graph,
        phase: Phase,
    ) -> Self {
        assert!(!rows.is_empty());
        let middlegame = f64::from(phase.now) / f64::from(phase.full);
        Self {
            domain,
            weights,
            presence,
            rows,
            lengths: [0; LISTS],
            graph,
            shares: [middlegame, 1.0 - middlegame],
            place: Place::default(),
            side: Color::White,
            summed: 0,
            computed: None,
        }
    }

    /// A copy that takes the rows with it. Unlike a reference, it can stay in registers.
    #[inline(always)]
    fn handed_over(&mut self) -> Self
    where
        D: Copy,
    {
        let rows = core::mem::take(&mut self.rows);
        assert!(!rows.is_empty());
        Self { rows, ..*self }
    }

    #[inline(always)]
    fn note(&mut self, list: usize, weight: Weight, count: i32) {
        // Always writing and seldom keeping beats a branch on the count.
        let row = self.lengths[list] & (self.rows.len() - 1);
        self.rows[row][list] = Use { weight: (self.place.weight + weight.offset) as u32, count };
        self.lengths[list] += usize::from(count != 0);
    }

    /// A list's uses from `start` on, with their halves blended by `shares`.
    #[inline(always)]
    fn sum(&self, list: usize, start: usize, shares: [f64; 2]) -> Float<'a> {
        self.graph.sum(self.weights, self.rows, list, start..self.lengths[list], shares)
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

impl<D> Sealed for Gradient<'_, D> {}

impl<'a, D> Reading for Gradient<'a, D> {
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

impl<'a, D> Tapered for Gradient<'a, D> {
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
            self.graph.bent.set(true);
        }
        Float { value: value.into(), node: 0, slope: 0.0, graph: self.graph }
    }
}

impl<'a, D: Domain> Reader for Gradient<'a, D> {
    type Outer = Float<'a>;

    #[inline(always)]
    fn presence(&self) -> &[Presence] {
        self.presence
    }

    /// What is silent under the stack's own weights may speak under those on trial.
    #[inline(always)]
    fn skips(&self, place: Place, needs: Needs) -> bool {
        let presence = &self.presence[place.member..][..needs.members];
        let mut on_trial = self.weights[place.weight..][..needs.weights].iter();
        !presence.contains(&Presence::Active)
            && (!presence.contains(&Presence::Silent) || on_trial.all(|&pair| pair == [0.0; 2]))
    }

    #[inline(always)]
    fn enter(&mut self, place: Place) {
        self.place = place;
    }

    #[inline(always)]
    fn listens(&self) -> bool {
        self.presence[self.place.member] != Presence::Absent
    }

    #[inline(always)]
    fn turn_to(&mut self, side: Color) {
        self.side = side;
    }

    /// There is no cache, but the terms see what they would behind one.
    #[inline(always)]
    fn cached<K: Key, T: Behind<K>>(&mut self, key: &K, terms: &T, place: Place) {
        let words = key.words();
        if const { T::INNER.caches == 0 } {
            return terms.read_through(&K::from_words(words), self, place);
        }
        // A cache with others behind it holds most of a stack. Set aside, that is compiled once
        // for the stack and all that extend it.
        let (domain, mut outer) = (self.domain, self.handed_over());
        let mut inner = domain.aside(
            #[inline(always)]
            move || {
                let mut r = outer.handed_over();
                terms.read_through(&K::from_words(words), &mut r, place);
                r
            },
        );
        *self = inner.handed_over();
    }

    #[inline(always)]
    fn open(&mut self) -> Float<'a> {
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
