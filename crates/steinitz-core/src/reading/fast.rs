//! The reading that gives the score: packed integers, caches on, squares dropped.

use super::{Place, Reading, Sealed, Squares, Sums, Tapered, Walk, channel, sign};
use crate::{
    BothSquares, Color, Gauge, Key, Weight,
    cache::Cache,
    number::Integer,
    pair::{Lanes, Pair, Phase},
    terms::Terms,
    weights::declare::Declared,
};

pub(crate) struct Fast<'a> {
    weights: &'a [Pair],
    caches: &'a mut [Cache],
    phase: Phase,
    first_weight: usize,
    side: Color,
    sums: Sums,
    /// What was read for both sides at once, by [`lane_index`]. It joins `sums` when they are read.
    lanes: [Lanes; 4],
    pub(crate) vector_counts: bool,
}

#[inline(always)]
const fn lane_index(weight: Weight) -> usize {
    match weight.gauge {
        None => 0,
        Some(Gauge::Danger) => 1 + weight.for_enemy as usize,
        Some(Gauge::Chances) => 3,
    }
}

impl<'a> Fast<'a> {
    #[inline(always)]
    pub(crate) fn new(weights: &'a [Pair], caches: &'a mut [Cache], phase: Phase) -> Self {
        Self {
            weights,
            caches,
            phase,
            first_weight: 0,
            side: Color::White,
            sums: Sums::default(),
            lanes: Default::default(),
            vector_counts: true,
        }
    }

    #[inline(always)]
    pub(super) fn value(&self, weight: Weight) -> Pair {
        self.weights[self.first_weight + weight.offset]
    }

    #[inline(always)]
    fn settle(&mut self) {
        let lanes = core::mem::take(&mut self.lanes);
        self.settle_side(lanes, Color::White);
        self.settle_side(lanes, Color::Black);
    }

    #[inline(always)]
    fn settle_side(&mut self, [score, danger, attack, chances]: [Lanes; 4], side: Color) {
        self.credit(None, side, score.of(side));
        self.credit(Some(Gauge::Danger), side, danger.of(side) + attack.of(!side));
        self.credit(Some(Gauge::Chances), side, chances.of(side));
    }

    #[inline(always)]
    fn credit(&mut self, gauge: Option<Gauge>, side: Color, value: Pair) {
        let sum = &mut self.sums[channel(gauge, side)];
        *sum = if sign(gauge, side) > 0 { *sum + value } else { *sum - value }.now();
    }
}

impl Sealed for Fast<'_> {}

impl Reading for Fast<'_> {
    type Number = Integer;

    #[inline(always)]
    fn times_on(&mut self, weight: Weight, count: i32, _: impl Squares) {
        self.credit(weight.gauge, weight.side(self.side), self.value(weight) * count);
    }

    #[inline(always)]
    fn pair(&mut self, weight: Weight) -> [Integer; 2] {
        let [middlegame, endgame] = self.value(weight).halves();
        [Integer(middlegame.into()), Integer(endgame.into())]
    }

    #[inline(always)]
    fn add(&mut self, [middlegame, endgame]: [Integer; 2], _: impl Squares) {
        self.credit(None, self.side, Pair::new([middlegame.0 as i32, endgame.0 as i32]));
    }
}

impl Tapered for Fast<'_> {
    type Number = Integer;

    #[inline(always)]
    fn weight(&mut self, weight: Weight) -> Integer {
        Integer(self.value(weight).nearest(self.phase).into())
    }

    #[inline(always)]
    fn gauge(&mut self, gauge: Gauge, side: Color) -> Integer {
        self.settle();
        Integer(self.sums[channel(Some(gauge), side)].nearest(self.phase).into())
    }

    #[inline(always)]
    fn constant(&mut self, value: i32) -> Integer {
        Integer(value.into())
    }
}

impl Walk for Fast<'_> {
    type Outer = Pair;

    #[inline(always)]
    fn enter(&mut self, _: &'static str, _: &'static [Declared], place: Place) {
        self.first_weight = place.weight;
    }

    #[inline(always)]
    fn turn_to(&mut self, side: Color) {
        self.side = side;
    }

    #[inline(always)]
    fn both(&mut self, [white, black]: [Weight; 2], counts: [i64; 2], _: impl BothSquares) {
        let values = [self.value(white), self.value(black)];
        if !self.vector_counts {
            if white.gauge.is_none() && black.gauge.is_none() && white.offset == black.offset {
                return self.credit(None, Color::White, values[0] * (counts[0] - counts[1]) as i32);
            }
            self.credit(white.gauge, white.side(Color::White), values[0] * counts[0] as i32);
            self.credit(black.gauge, black.side(Color::Black), values[1] * counts[1] as i32);
        } else if lane_index(white) == lane_index(black) {
            self.lanes[lane_index(white)].add(values, counts);
        } else {
            self.lanes[lane_index(white)].add(values, [counts[0], 0]);
            self.lanes[lane_index(black)].add(values, [0, counts[1]]);
        }
    }

    // A miss is inlined too: a function of its own would lose the caller's processor features.
    #[inline(always)]
    fn cached<K: Key, T: Terms<K>>(&mut self, terms: &T, key: &K, place: Place) {
        let (words, wide) = (key.words(), T::CHANNELS != 1);
        let index = self.caches[place.table].index(wide, words);
        let sums = if let Some(sums) = self.caches[place.table].probe(wide, index, words) {
            sums
        } else {
            crate::seldom();
            let mut inner = Fast::new(self.weights, self.caches, self.phase);
            terms.read(key, &mut inner, place.after(0, 1));
            inner.settle();
            let sums = inner.sums;
            self.caches[place.table].store(wide, index, words, sums);
            sums
        };
        // Written out, since a loop would keep the sums in memory.
        macro_rules! add {
            ($($channel:literal)*) => {$(
                if T::CHANNELS & 1 << $channel != 0 {
                    self.sums[$channel] = (self.sums[$channel] + sums[$channel]).now();
                }
            )*};
        }
        add!(0 1 2 3 4);
    }

    #[inline(always)]
    fn open(&mut self, _: &'static str) -> Pair {
        self.settle();
        core::mem::take(&mut self.sums[0])
    }

    #[inline(always)]
    fn total(&mut self) -> Integer {
        self.settle();
        Integer(self.sums[0].taper(self.phase).into())
    }

    #[inline(always)]
    fn close(&mut self, outer: Pair, total: Integer) {
        self.sums[0] = outer + Pair::new([1, 1]) * total.0 as i32;
    }
}
