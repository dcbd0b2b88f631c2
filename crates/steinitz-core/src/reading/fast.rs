//! The reading that gives the score: packed integers, caches on, squares dropped.

use super::{
    Place, Reading, Sealed, Squares, Sums, Tapered, Walk, channel,
    processor::{Lanes, Processor},
    sign,
};
use crate::{
    BothSquares, Color, Gauge, Key, Weight,
    cache::Cache,
    number::Integer,
    pair::{Pair, Phase},
    terms::Terms,
    weights::declare::Declared,
};

pub(crate) struct Fast<'a, V = ()> {
    weights: &'a [Pair],
    /// The weights again, for the tallies.
    lanes: &'a [Lanes],
    caches: &'a mut [Cache],
    phase: Phase,
    first_weight: usize,
    side: Color,
    sums: Sums,
    /// What was read for both sides at once. It joins `sums` when they are read.
    score_tally: V,
    attack_tally: V,
}

impl<'a> Fast<'a> {
    #[inline(always)]
    pub(crate) fn new(weights: &'a [Pair], caches: &'a mut [Cache], phase: Phase) -> Self {
        Self::on(weights, &[], caches, phase, ())
    }
}

impl<'a, V: Processor> Fast<'a, V> {
    #[inline(always)]
    pub(crate) fn on(
        weights: &'a [Pair],
        lanes: &'a [Lanes],
        caches: &'a mut [Cache],
        phase: Phase,
        processor: V,
    ) -> Self {
        Self {
            weights,
            lanes,
            caches,
            phase,
            first_weight: 0,
            side: Color::White,
            sums: Sums::default(),
            score_tally: processor,
            attack_tally: processor,
        }
    }

    #[inline(always)]
    pub(super) fn value(&self, weight: Weight) -> Pair {
        self.weights[self.first_weight + weight.offset]
    }

    #[inline(always)]
    fn settle(&mut self) {
        if V::TALLIES {
            let [a, b, c, d] = self.score_tally.take();
            self.credit(None, Color::White, Pair::new([a.wrapping_sub(c), b.wrapping_sub(d)]));
            let [a, b, c, d] = self.attack_tally.take();
            self.credit(Some(Gauge::Danger), Color::Black, Pair::new([a, b]));
            self.credit(Some(Gauge::Danger), Color::White, Pair::new([c, d]));
        }
    }

    #[inline(always)]
    fn credit(&mut self, gauge: Option<Gauge>, side: Color, value: Pair) {
        let sum = &mut self.sums[channel(gauge, side)];
        *sum = if sign(gauge, side) > 0 { *sum + value } else { *sum - value }.now();
    }
}

/// The work of reading cached terms afresh. Every processor path shares it.
#[inline(always)]
fn miss<K: Key, T: Terms<K>>(
    terms: &T,
    words: [u64; 3],
    weights: &[Pair],
    caches: &mut [Cache],
) -> impl FnOnce() -> Sums {
    #[inline(always)]
    move || {
        // No cached term sees the phase.
        let phase = Phase { now: 0, full: 1 };
        let (key, caches) = (K::from_words(words), &mut caches[..T::TABLES]);
        T::prefetch(&key, caches);
        let mut r = Fast::new(&weights[..T::WEIGHTS], caches, phase);
        terms.read(&key, &mut r, Place::default());
        r.sums
    }
}

impl<V: Processor> Sealed for Fast<'_, V> {}

impl<V: Processor> Reading for Fast<'_, V> {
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

impl<V: Processor> Tapered for Fast<'_, V> {
    type Number = Integer;

    #[inline(always)]
    fn weight(&mut self, weight: Weight) -> Integer {
        Integer(self.value(weight).nearest(self.phase).into())
    }

    #[inline(always)]
    fn gauge(&mut self, gauge: Gauge, side: Color) -> Integer {
        Integer(self.sums[channel(Some(gauge), side)].nearest(self.phase).into())
    }

    #[inline(always)]
    fn constant(&mut self, value: i32) -> Integer {
        Integer(value.into())
    }
}

impl<V: Processor> Walk for Fast<'_, V> {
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
        if white.gauge.is_none() && black.gauge.is_none() && white.offset == black.offset {
            return self.credit(None, Color::White, values[0] * (counts[0] - counts[1]) as i32);
        }
        self.credit(white.gauge, white.side(Color::White), values[0] * counts[0] as i32);
        self.credit(black.gauge, black.side(Color::Black), values[1] * counts[1] as i32);
    }

    #[inline(always)]
    fn on_both(&mut self, weights: [Weight; 2], squares: impl BothSquares) {
        let [white, black] = weights;
        let sets = [squares.bits(Color::White), squares.bits(Color::Black)];
        if !V::TALLIES || (sets[0] | sets[1]) >> 64 != 0 {
            return self.both(weights, squares.counts(), squares);
        }
        let sets = [sets[0] as u64, sets[1] as u64];
        let lanes = &self.lanes[self.first_weight..];
        let (first, second) = (lanes[white.offset], lanes[black.offset]);
        let values = [first[0], first[1], second[2], second[3]];
        if white.gauge.is_none() && black.gauge.is_none() {
            self.score_tally.tally(values, sets);
        } else if white.for_enemy && black.for_enemy {
            self.attack_tally.tally(values, sets);
        } else {
            self.both(weights, squares.counts(), squares);
        }
    }

    #[inline(always)]
    fn cached<K: Key, T: Terms<K>>(&mut self, terms: &T, key: &K, place: Place) {
        let (words, wide) = (key.words(), T::CHANNELS != 1);
        let index = self.caches[place.table].index(wide, words);
        let sums = if let Some(sums) = self.caches[place.table].probe(wide, index, words) {
            sums
        } else {
            crate::seldom();
            let weights = &self.weights[place.weight..];
            let caches = &mut self.caches[place.table + 1..];
            let sums = self.score_tally.aside(miss::<K, T>(terms, words, weights, caches));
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
