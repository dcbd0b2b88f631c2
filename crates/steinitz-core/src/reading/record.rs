//! The reading that keeps all that each term and step says, for explanations and checks. It works
//! with the fast reading's integers, and without caches.

use alloc::vec::Vec;

use smallvec::SmallVec;

use super::{
    probe::{Apply, Effect, study},
    reader::{Behind, Reader},
    side::{Reading, Squares, Tapered},
};
use crate::{
    Color, Gauge, Key, Scene, Score, Sealed, Sentence, Weight, Words,
    number::Integer,
    pair::{Pair, Phase},
    place::{Place, Presence},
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

    /// The credits that reached a step through its gauges, each with the number of its term and
    /// the centipawns that it made for White.
    #[inline]
    pub(crate) fn fed_to(&self, step: usize) -> impl Iterator<Item = (usize, &Credit, f64)> {
        let Statement { gauges, effect, .. } = &self.statements[step];
        let earlier = self.statements[..step].iter().enumerate();
        let credits = earlier.flat_map(|(term, said)| said.credits.iter().map(move |c| (term, c)));
        credits.filter(|(_, credit)| gauges.contains(&credit.channel)).map(move |(term, credit)| {
            let [middlegame, endgame] = credit.tapered(self.phase);
            let slope = effect.map_or(0.0, |effect| effect.slopes[credit.channel]);
            (term, credit, (middlegame + endgame) * slope)
        })
    }

    /// The part of a step's change that no gauge made. Where one did, rounding does not count.
    #[inline]
    pub(crate) fn own_change(&self, step: usize) -> f64 {
        const ROUNDING: f64 = 3.0;
        let Statement { totals: [before, after], gauges, .. } = &self.statements[step];
        let fed: f64 = self.fed_to(step).map(|(_, _, centipawns)| centipawns).sum();
        let own = after.wrapping_sub(*before) as f64 - fed;
        if own.abs() < ROUNDING && !gauges.is_empty() && fed != 0.0 { 0.0 } else { own }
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
    /// How a step that ran answered to its inputs.
    pub(crate) effect: Option<Effect>,
    /// Its words, if they were asked for.
    pub(crate) sentences: Vec<Sentence>,
    /// Whether a step read a weight.
    pub(crate) read_weight: bool,
    /// A weight of a table that was given a negative index.
    pub(crate) negative_index: Option<usize>,
    /// Whether a term lacks `read`, and whether `read_both`.
    pub(crate) lacks: [bool; 2],
}

impl Statement {
    /// The credits that are uses of a weight, each with its index and count.
    pub(crate) fn weighted(&self) -> impl Iterator<Item = (&Credit, usize, i32)> {
        self.credits
            .iter()
            .filter_map(|credit| credit.weight.map(|(index, count)| (credit, index, count)))
    }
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

impl Credit {
    /// The sign with which it enters its channel.
    pub(crate) fn sign(&self) -> i32 {
        if self.channel == 0 { self.side.sign() } else { 1 }
    }

    /// What each half adds to its channel.
    pub(crate) fn tapered(&self, phase: Phase) -> [f64; 2] {
        self.value.shares_at(phase).map(|share| share * f64::from(self.sign()))
    }
}

/// What cached terms are shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Keys {
    /// The position's own facts, which may know squares beyond the key's words.
    Found,
    /// A key that is rebuilt from its words, as when a cache misses.
    Rebuilt,
}

/// Only with `CAN_TELL` are the terms' words compiled, which a host that only explains does not need.
pub(crate) struct Recorder<'a, const CAN_TELL: bool> {
    weights: &'a [Pair],
    presence: &'a [Presence],
    keys: Keys,
    /// Given if words are wanted.
    scene: Option<&'a Scene>,
    phase: Phase,
    place: Place,
    /// How many credits the member had when it was entered.
    earlier: usize,
    side: Color,
    sums: Sums,
    statements: Vec<Statement>,
}

impl<'a, const CAN_TELL: bool> Recorder<'a, CAN_TELL> {
    pub(crate) fn new(
        weights: &'a [Pair],
        presence: &'a [Presence],
        keys: Keys,
        scene: Option<&'a Scene>,
        phase: Phase,
    ) -> Self {
        Self {
            weights,
            presence,
            keys,
            scene,
            phase,
            place: Place::default(),
            earlier: 0,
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

impl<const CAN_TELL: bool> Sealed for Recorder<'_, CAN_TELL> {}

impl<const CAN_TELL: bool> Reading for Recorder<'_, CAN_TELL> {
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

impl<const CAN_TELL: bool> Tapered for Recorder<'_, CAN_TELL> {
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

impl<const CAN_TELL: bool> Reader for Recorder<'_, CAN_TELL> {
    type Outer = Pair;

    const STUDIES: bool = true;
    const TAKES_WORDS: bool = CAN_TELL;

    fn presence(&self) -> &[Presence] {
        self.presence
    }

    fn enter(&mut self, place: Place) {
        self.place = place;
        self.earlier = self.statement().credits.len();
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

    fn listen(&mut self, sides: &[Color], tell: &dyn Fn(Color, &mut Words<'_>)) {
        let (Some(scene), earlier) = (self.scene, self.earlier) else { return };
        let Statement { credits, sentences, .. } = self.statement();
        for &side in sides {
            tell(side, &mut Words { scene, side, credits: earlier..credits.len(), sentences });
        }
    }

    fn study(&mut self, total: Integer, apply: Apply<'_>) {
        let gauges = self.sums.0.map(|sum| sum.shares_at(self.phase).iter().sum());
        let weights = &self.weights[self.place.weight..];
        self.statement().effect = Some(study(apply, weights, self.phase, total.0 as f64, gauges));
    }

    fn stepped(&mut self, before: Integer, after: Integer) {
        self.statement().totals = [before.0, after.0];
    }

    #[inline(never)]
    fn cached<K: Key, T: Behind<K>>(&mut self, key: &K, terms: &T, place: Place) {
        let rebuilt = (self.keys == Keys::Rebuilt).then(|| K::from_words(key.words()));
        terms.read_through(rebuilt.as_ref().unwrap_or(key), self, place);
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
