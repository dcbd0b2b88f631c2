//! The reading that keeps all that each term and step says, for explanations and checks. It works
//! with the fast reading's integers, and without caches.

use alloc::vec::Vec;

use smallvec::SmallVec;

use super::{
    reader::Reader,
    side::{Reading, Squares, Tapered},
};
use crate::{
    Color, Gauge, Key, Score, Sealed, Weight,
    number::Integer,
    pair::{Pair, Phase},
    place::{Needs, Place, Presence},
    sums::{Sums, channel},
};

/// All that a stack said of one position.
#[derive(Debug)]
pub struct Record {
    /// One for each term and step, in the stack's order.
    pub(crate) statements: Vec<Statement>,
    pub(crate) phase: Phase,
    /// The last step's total, which may lie beyond the bounds of a score.
    pub(crate) total: i64,
}

impl Record {
    /// For White.
    pub(crate) fn score(&self) -> Score {
        Integer(self.total).to_score()
    }
}

/// All that one term or step said.
#[derive(Debug, Default)]
pub(crate) struct Statement {
    pub(crate) credits: SmallVec<[Credit; 2]>,
    /// A step's total before and after it.
    pub(crate) totals: [i64; 2],
    /// The channels of the gauges that a step read.
    pub(crate) gauges: SmallVec<[usize; 2]>,
    /// Whether a step read a weight.
    pub(crate) read_weight: bool,
    /// A weight of a table that was given a negative index.
    pub(crate) negative_index: Option<usize>,
    /// Whether a term lacks `read`, and whether `read_both`.
    pub(crate) lacks: [bool; 2],
}

/// Something that a term put to a side's account.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Credit {
    /// The weight's index in the stack, and how often it applies. A computed value has none.
    pub(crate) weight: Option<(usize, i32)>,
    /// The side that was being read.
    pub(crate) side: Color,
    pub(crate) channel: usize,
    pub(crate) value: Pair,
    pub(crate) squares: u128,
}

/// What cached terms are shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Keys {
    /// The position's own facts, which may know squares beyond the key's words.
    Found,
    /// A key that is rebuilt from its words, as when a cache misses.
    Rebuilt,
}

pub(crate) struct Recorder<'a> {
    weights: &'a [Pair],
    presence: &'a [Presence],
    keys: Keys,
    phase: Phase,
    place: Place,
    side: Color,
    sums: Sums,
    statements: Vec<Statement>,
}

impl<'a> Recorder<'a> {
    pub(crate) fn new(
        weights: &'a [Pair],
        presence: &'a [Presence],
        keys: Keys,
        phase: Phase,
    ) -> Self {
        Self {
            weights,
            presence,
            keys,
            phase,
            place: Place::default(),
            side: Color::White,
            sums: Sums::default(),
            statements: presence.iter().map(|_| Statement::default()).collect(),
        }
    }

    pub(crate) fn finish(self, total: Integer) -> Record {
        Record { statements: self.statements, phase: self.phase, total: total.0 }
    }

    fn statement(&mut self) -> &mut Statement {
        &mut self.statements[self.place.member]
    }

    fn value(&mut self, weight: Weight) -> Pair {
        let index = self.place.weight + weight.offset;
        if weight.negative_index {
            self.statement().negative_index = Some(index);
        }
        self.weights[index]
    }

    // Not inlined, since a stack calls these in hundreds of places.
    #[inline(never)]
    fn apply(&mut self, weight: Weight, count: i32, squares: u128) {
        if count != 0 {
            let value = self.value(weight) * count;
            self.credit(Some((weight, count)), value, squares);
        }
    }

    #[inline(never)]
    fn credit(&mut self, weight: Option<(Weight, i32)>, value: Pair, squares: u128) {
        let side = self.side;
        let (gauge, account) = weight.map_or((None, side), |(w, _)| (w.gauge, w.side(side)));
        let weight = weight.map(|(weight, count)| (self.place.weight + weight.offset, count));
        let channel = channel(gauge, account);
        self.sums.credit(gauge, account, value);
        self.statement().credits.push(Credit { weight, side, channel, value, squares });
    }
}

impl Sealed for Recorder<'_> {}

impl Reading for Recorder<'_> {
    type Number = Integer;

    fn times_on(&mut self, weight: Weight, count: i32, squares: impl Squares) {
        self.apply(weight, count, squares.bits());
    }

    fn pair(&mut self, weight: Weight) -> [Integer; 2] {
        self.value(weight).halves().map(Integer::from)
    }

    fn add(&mut self, pair: [Integer; 2], squares: impl Squares) {
        self.credit(None, Pair::new(pair.map(|half| half.0 as i32)), squares.bits());
    }

    fn lacks_read(&mut self) {
        self.statement().lacks[0] = true;
    }
}

impl Tapered for Recorder<'_> {
    type Number = Integer;

    fn weight(&mut self, weight: Weight) -> Integer {
        self.statement().read_weight = true;
        self.value(weight).nearest(self.phase).into()
    }

    fn gauge(&mut self, gauge: Gauge, side: Color) -> Integer {
        self.statement().gauges.push(channel(Some(gauge), side));
        self.sums.gauge(gauge, side, self.phase).into()
    }

    fn constant(&mut self, value: i32) -> Integer {
        value.into()
    }
}

impl Reader for Recorder<'_> {
    type Outer = Pair;

    fn presence(&self) -> &[Presence] {
        self.presence
    }

    fn enter(&mut self, place: Place) {
        self.place = place;
    }

    fn listens(&self) -> bool {
        self.presence[self.place.member] == Presence::Active
    }

    fn turn_to(&mut self, side: Color) {
        self.side = side;
    }

    fn lacks_read_both(&mut self) {
        self.statement().lacks[1] = true;
    }

    fn stepped(&mut self, before: Integer, after: Integer) {
        self.statement().totals = [before.0, after.0];
    }

    #[inline(never)]
    fn cached<K: Key>(
        &mut self,
        key: &K,
        place: Place,
        _: impl Fn() -> Needs,
        read: impl FnOnce(&K, &mut Self, Place),
    ) {
        let rebuilt = (self.keys == Keys::Rebuilt).then(|| K::from_words(key.words()));
        read(rebuilt.as_ref().unwrap_or(key), self, place);
    }

    fn open(&mut self) -> Pair {
        self.sums.open_group()
    }

    fn total(&mut self) -> Integer {
        self.sums.score(self.phase).into()
    }

    fn close(&mut self, outer: Pair, total: Integer) {
        self.sums.close_group(outer, total.0 as i32);
    }
}
