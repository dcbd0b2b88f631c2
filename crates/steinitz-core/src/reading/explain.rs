//! The reading that says why: the fast reading's integers, with names and squares kept.

use alloc::{string::String, vec::Vec};

use smallvec::SmallVec;

use super::{CHANNELS, Place, Reading, Sealed, Squares, Tapered, Walk, channel, fast::Fast};
use crate::{
    Color, Explanation, Gauge, Mark, Part, Score, Weight,
    number::Integer,
    pair::{Pair, Phase},
    weights::declare::Declared,
};

/// A part before rounding.
#[derive(Default)]
struct Draft {
    name: String,
    /// For White, in centipawns times the full phase.
    exact: i64,
    sides: Option<[Pair; 2]>,
    marks: SmallVec<[Mark; 4]>,
    parts: Vec<Draft>,
}

pub(crate) struct Explain<'a> {
    fast: Fast<'a>,
    phase: Phase,
    side: Color,
    declared: &'static [Declared],
    /// The whole, then each open group, then the current term or step.
    open: Vec<Draft>,
    /// The squares that fed each gauge, and those whose gauges the current step has read.
    fed: [Vec<Mark>; CHANNELS],
    consulted: Vec<Mark>,
}

impl<'a> Explain<'a> {
    pub(crate) fn new(weights: &'a [Pair], phase: Phase) -> Self {
        Self {
            fast: Fast::new(weights, &mut [], phase),
            phase,
            side: Color::White,
            declared: &[],
            open: alloc::vec![Draft::default()],
            fed: Default::default(),
            consulted: Vec::new(),
        }
    }

    pub(crate) fn finish(mut self, total: Integer, score: Score) -> Explanation {
        let bounded = Integer(score.centipawns().into());
        if bounded.0 != total.0 {
            self.enter("score_limit", &[], Place::default());
            self.leave_step(total, bounded);
        }
        let whole = core::mem::take(self.current()).round(score.centipawns(), self.phase);
        let phase = f64::from(self.phase.now) / f64::from(self.phase.full);
        Explanation { score, phase, parts: whole.parts }
    }

    fn current(&mut self) -> &mut Draft {
        self.open.last_mut().expect("the whole stays open")
    }

    fn close_current(&mut self) {
        let mut draft = self.open.pop().expect("something was entered");
        // A term's only weight would just repeat the term.
        if draft.parts.len() == 1 && self.declared.iter().filter(|d| d.gauge.is_none()).count() == 1
        {
            draft.marks = draft.parts.remove(0).marks;
        }
        let parent = self.current();
        parent.exact += draft.exact;
        if let Some([white, black]) = draft.sides {
            let sides = parent.sides.get_or_insert_default();
            *sides = [sides[0] + white, sides[1] + black];
        }
        parent.parts.push(draft);
    }

    #[inline(never)]
    fn note(&mut self, weight: Weight, count: i32, squares: u128) {
        if count == 0 {
            return;
        }
        self.fast.times(weight, count);
        match weight.gauge {
            None => self.record(self.name_of(weight), self.fast.value(weight) * count, squares),
            gauge => self.fed[channel(gauge, weight.side(self.side))]
                .extend(marks(squares, self.side, 0.0)),
        }
    }

    fn record(&mut self, name: &str, value: Pair, squares: u128) {
        let (side, phase) = (self.side, self.phase);
        let exact = i64::from(value.blend(phase) * side.sign());
        let term = self.current();
        let name = name.to_ascii_lowercase();
        let index = term.parts.iter().position(|part| part.name == name).unwrap_or_else(|| {
            term.parts.push(Draft { name, ..Draft::default() });
            term.parts.len() - 1
        });
        term.credit(side, value, exact);
        term.parts[index].credit(side, value, exact);
        let centipawns = exact as f64 / f64::from(phase.full);
        term.parts[index].marks.extend(marks(squares, side, centipawns));
    }

    fn name_of(&self, weight: Weight) -> &'static str {
        let mut end = 0;
        let line = self.declared.iter().find(|declared| {
            end += declared.len();
            weight.offset < end
        });
        line.map_or("", |declared| declared.name)
    }
}

/// Shares `centipawns` evenly among the squares.
fn marks(squares: u128, side: Color, centipawns: f64) -> impl Iterator<Item = Mark> {
    let centipawns = centipawns / f64::from(squares.count_ones());
    (0..128).filter(move |square| squares >> square & 1 != 0).map(move |square| Mark {
        square,
        side,
        centipawns,
    })
}

impl Draft {
    fn credit(&mut self, side: Color, value: Pair, exact: i64) {
        let sum = &mut self.sides.get_or_insert_default()[side.index()];
        *sum = *sum + value;
        self.exact += exact;
    }

    /// Rounds the parts toward zero, and gives the centipawns left over to the largest remainders.
    fn round(self, score: i32, phase: Phase) -> Part {
        let full = i64::from(phase.full);
        let mut scores: Vec<i64> = self.parts.iter().map(|part| part.exact / full).collect();
        let left_over = i64::from(score) - scores.iter().sum::<i64>();
        let mut order: Vec<usize> = (0..scores.len()).collect();
        order.sort_by_key(|&index| -(self.parts[index].exact % full) * left_over.signum());
        for &index in order.iter().take(left_over.unsigned_abs() as usize) {
            scores[index] += left_over.signum();
        }
        let parts = self.parts.into_iter().zip(scores);
        Part {
            name: self.name,
            score,
            sides: self.sides.map(|sides| sides.map(Pair::halves)),
            marks: self.marks,
            parts: parts.map(|(part, score)| part.round(score as i32, phase)).collect(),
        }
    }
}

impl Sealed for Explain<'_> {}

impl Reading for Explain<'_> {
    type Number = Integer;

    fn times_on(&mut self, weight: Weight, count: i32, squares: impl Squares) {
        self.note(weight, count, squares.bits());
    }

    fn pair(&mut self, weight: Weight) -> [Integer; 2] {
        self.fast.pair(weight)
    }

    fn add(&mut self, pair: [Integer; 2], squares: impl Squares) {
        self.fast.add(pair, squares);
        self.record("computed", Pair::new(pair.map(|half| half.0 as i32)), squares.bits());
    }
}

impl Tapered for Explain<'_> {
    type Number = Integer;

    fn weight(&mut self, weight: Weight) -> Integer {
        self.fast.weight(weight)
    }

    fn gauge(&mut self, gauge: Gauge, side: Color) -> Integer {
        self.consulted.extend(&self.fed[channel(Some(gauge), side)]);
        self.fast.gauge(gauge, side)
    }

    fn constant(&mut self, value: i32) -> Integer {
        self.fast.constant(value)
    }
}

impl Walk for Explain<'_> {
    const TERM_BY_TERM: bool = true;

    type Outer = Pair;

    fn enter(&mut self, name: &'static str, declared: &'static [Declared], place: Place) {
        self.fast.enter(name, declared, place);
        self.declared = declared;
        self.open.push(Draft { name: name.into(), ..Draft::default() });
    }

    fn turn_to(&mut self, side: Color) {
        self.fast.turn_to(side);
        self.side = side;
    }

    fn leave_term(&mut self) {
        // A term that only feeds gauges shows in the step that reads them.
        let gauges_only =
            !self.declared.is_empty() && self.declared.iter().all(|line| line.gauge.is_some());
        if gauges_only && self.current().parts.is_empty() {
            self.open.pop();
            return;
        }
        self.current().sides.get_or_insert_default();
        self.close_current();
    }

    fn leave_step(&mut self, before: Integer, after: Integer) {
        let (full, marks) = (i64::from(self.phase.full), core::mem::take(&mut self.consulted));
        let step = self.current();
        step.exact = (after - before).0.wrapping_mul(full);
        if step.exact != 0 {
            step.marks = marks.into();
        }
        self.close_current();
    }

    fn open(&mut self, name: &'static str) -> Pair {
        self.open.push(Draft { name: name.into(), ..Draft::default() });
        self.fast.open(name)
    }

    fn total(&mut self) -> Integer {
        self.fast.total()
    }

    fn close(&mut self, outer: Pair, total: Integer) {
        self.fast.close(outer, total);
        self.current().exact = total.0 * i64::from(self.phase.full);
        self.declared = &[];
        self.close_current();
    }
}
