//! The reading that gives the score: packed integers, caches on, squares dropped.

use super::{
    reader::{Behind, Reader},
    side::{Reading, Squares, Tapered},
};
use crate::{
    Color, Domain, Gauge, Key, Sealed, Weight,
    cache::Cache,
    number::Integer,
    pair::{Pair, Phase},
    place::{Needs, Place, Presence},
    sums::{SCORE, Sums},
};

/// `IS_ASIDE` marks the reading of a miss, so that the misses behind it are not set aside too.
pub(crate) struct Fast<'a, D, const IS_ASIDE: bool = false> {
    domain: &'a D,
    weights: &'a [Pair],
    presence: &'a [Presence],
    /// Those from number `next_cache` on. Each is asked once at most, and in order.
    caches: &'a mut [Cache],
    next_cache: usize,
    /// A cached term never sees it, so a miss leaves it unset.
    pub(crate) phase: Phase,
    place: Place,
    side: Color,
    sums: Sums,
    /// What the current term has added as values of its own making.
    computed: Pair,
}

impl<'a, D, const IS_ASIDE: bool> Fast<'a, D, IS_ASIDE> {
    /// A reading of terms and steps that have these `needs`.
    #[inline(always)]
    pub(crate) fn new(
        domain: &'a D,
        needs: Needs,
        weights: &'a [Pair],
        presence: &'a [Presence],
        caches: &'a mut [Cache],
    ) -> Self {
        Self {
            domain,
            // Slices of constant length let the compiler drop every later bounds check.
            weights: &weights[..needs.weights],
            presence: &presence[..needs.members],
            caches: &mut caches[..needs.caches],
            next_cache: 0,
            phase: Phase { now: 0, full: 1 },
            place: Place::default(),
            side: Color::White,
            sums: Sums::default(),
            computed: Pair::default(),
        }
    }

    /// The score so far.
    pub(crate) fn score(&self) -> Pair {
        self.sums.0[0]
    }

    #[inline(always)]
    fn value(&self, weight: Weight) -> Pair {
        self.weights[self.place.weight + weight.offset]
    }

    /// Cache number `first`, and the `inner` ones that stand behind it.
    #[inline(always)]
    fn take_caches(&mut self, first: usize, inner: usize) -> (&'a mut Cache, &'a mut [Cache]) {
        let waiting = &mut core::mem::take(&mut self.caches)[first - self.next_cache..];
        let (taken, rest) = waiting.split_at_mut(1 + inner);
        (self.caches, self.next_cache) = (rest, first + 1 + inner);
        taken.split_first_mut().expect("one was taken")
    }
}

impl<D, const IS_ASIDE: bool> Sealed for Fast<'_, D, IS_ASIDE> {}

impl<D, const IS_ASIDE: bool> Reading for Fast<'_, D, IS_ASIDE> {
    type Number = Integer;

    #[inline(always)]
    fn times_on(&mut self, weight: Weight, count: i32, _: impl Squares) {
        self.sums.credit(weight.gauge, weight.side(self.side), self.value(weight) * count);
    }

    #[inline(always)]
    fn pair(&mut self, weight: Weight) -> [Integer; 2] {
        let [middlegame, endgame] = self.value(weight).halves();
        [middlegame.into(), endgame.into()]
    }

    #[inline(always)]
    fn add(&mut self, [middlegame, endgame]: [Integer; 2], _: impl Squares) {
        let value = Pair::new([middlegame.0 as i32, endgame.0 as i32]);
        self.computed = self.computed + value * self.side.sign();
    }
}

impl<D, const IS_ASIDE: bool> Tapered for Fast<'_, D, IS_ASIDE> {
    type Number = Integer;

    #[inline(always)]
    fn weight(&mut self, weight: Weight) -> Integer {
        self.value(weight).nearest(self.phase).into()
    }

    #[inline(always)]
    fn gauge(&mut self, gauge: Gauge, side: Color) -> Integer {
        self.sums.gauge(gauge, side, self.phase).into()
    }

    #[inline(always)]
    fn constant(&mut self, value: i32) -> Integer {
        value.into()
    }
}

impl<D: Domain, const IS_ASIDE: bool> Reader for Fast<'_, D, IS_ASIDE> {
    type Outer = Pair;

    #[inline(always)]
    fn presence(&self) -> &[Presence] {
        self.presence
    }

    #[inline(always)]
    fn enter(&mut self, place: Place) {
        self.place = place;
    }

    /// A test would cost time, and a dropped term's weights are zero.
    #[inline(always)]
    fn listens(&self) -> bool {
        true
    }

    /// A computed value may not be zero even then. For a term that computes none, this is no code.
    #[inline(always)]
    fn leave(&mut self) {
        let is_active = self.presence[self.place.member] == Presence::Active;
        self.sums.0[0] = self.sums.0[0] + core::mem::take(&mut self.computed) * is_active.into();
    }

    #[inline(always)]
    fn turn_to(&mut self, side: Color) {
        self.side = side;
    }

    #[inline(always)]
    fn both(&mut self, [white, black]: [Weight; 2], counts: [i64; 2], _: [u128; 2]) {
        let values = [self.value(white), self.value(black)];
        if white.gauge.is_none() && black.gauge.is_none() && white.offset == black.offset {
            let lead = (counts[0] - counts[1]) as i32;
            return self.sums.credit(None, Color::White, values[0] * lead);
        }
        self.sums.credit(white.gauge, white.side(Color::White), values[0] * counts[0] as i32);
        self.sums.credit(black.gauge, black.side(Color::Black), values[1] * counts[1] as i32);
    }

    #[inline(always)]
    fn bare_score(&mut self) -> Option<&mut Pair> {
        Some(&mut self.sums.0[0])
    }

    #[inline(always)]
    fn caches(&self) -> &[Cache] {
        self.caches
    }

    #[inline(always)]
    fn cached<K: Key, T: Behind<K>>(&mut self, key: &K, terms: &T, place: Place) {
        let Needs { caches, channels, .. } = T::INNER;
        let (cache, inner) = self.take_caches(place.cache, caches);
        let (words, wide) = (key.words(), channels != SCORE);
        let slot = cache.index(wide, words);
        let sums = if let Some(sums) = cache.probe(wide, slot, words) {
            sums
        } else {
            crate::seldom();
            let (weights, presence) =
                (&self.weights[place.weight..], &self.presence[place.member..]);
            let domain = self.domain;
            let miss = inlined(
                #[inline(always)]
                move || {
                    let mut r = Fast::<D, true>::new(domain, T::INNER, weights, presence, inner);
                    terms.read_through(&K::from_words(words), &mut r, Place::default());
                    r.sums
                },
            );
            let sums = if const { IS_ASIDE } { miss() } else { domain.aside(miss) };
            cache.store(wide, slot, words, sums);
            sums
        };
        self.sums.join(sums, channels);
    }

    #[inline(always)]
    fn open(&mut self) -> Pair {
        self.sums.open_group()
    }

    #[inline(always)]
    fn total(&mut self) -> Integer {
        self.sums.score(self.phase).into()
    }

    #[inline(always)]
    fn close(&mut self, outer: Pair, total: Integer) {
        self.sums.close_group(outer, total.0 as i32);
    }
}

/// Lets a closure that is kept in a variable have an attribute.
#[inline(always)]
fn inlined<F: FnOnce() -> Sums>(closure: F) -> F {
    closure
}
