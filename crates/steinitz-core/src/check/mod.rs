//! Checking a stack for the mistakes that compile.

mod compare;
pub(crate) mod fault;
mod positions;

use alloc::{boxed::Box, string::ToString, vec, vec::Vec};

use self::{
    compare::{Expect, differing, net},
    fault::{Cause, Fault, Faults},
};
use crate::{
    Color, Game, Model, Tape,
    purify::audit::Audit,
    reading::record::{Keys, Record},
    sums::channel,
};

/// Miri is a thousand times slower, and cannot wait for every term to fire.
const POSITIONS: usize = if cfg!(miri) { 3 } else { 3000 };

/// Checks every term and step of a stack, on the positions of some random games and on `more`.
///
/// It compares the three readings, cached with uncached scores, and each position with its mirror
/// image. It also finds terms that never fire, gauges that no step reads, negative indices, and
/// overlaps that do not hold.
/// Weights that are all zero are given trial values, so a term can be checked before it is tuned.
///
/// # Errors
/// A [`Fault`] for each term and cause.
pub fn check_with<G: Game>(stack: &dyn Model<G>, more: &[G]) -> Result<(), Faults> {
    let mut positions = more.to_vec();
    positions.extend(positions::from_random_games(POSITIONS));
    let mut faults = faults_on(stack, &positions);
    faults.retain(|fault| !(cfg!(miri) && fault.cause == Cause::NeverFires));
    if faults.is_empty() { Ok(()) } else { Err(Faults(faults)) }
}

/// What a check finds on these positions alone.
pub fn faults_on<G: Game>(stack: &dyn Model<G>, positions: &[G]) -> Vec<Fault> {
    let mut check = Check::new(stack);
    for position in positions {
        check.look_at(position);
    }
    check.compare_floats(positions);
    check.finish()
}

/// The position whose float and integer scores are furthest apart, unless rounding explains all.
#[inline]
pub fn beyond_rounding(scores: &[(i32, f64)]) -> Option<usize> {
    /// The part of the allowance that positions may use on average.
    const MEAN_SHARE: f64 = 0.3;
    let shares = || scores.iter().copied().map(share_of_allowance);
    // The spare 1 keeps the mean over a handful of positions from being the stricter rule.
    let is_close = shares().sum::<f64>() <= MEAN_SHARE * scores.len() as f64 + 1.0;
    let (index, worst) = shares().enumerate().max_by(|a, b| a.1.total_cmp(&b.1))?;
    (worst > 1.0 || !is_close).then_some(index)
}

/// Each integer division loses up to 1, which later steps multiply.
fn share_of_allowance((integer, float): (i32, f64)) -> f64 {
    (float - f64::from(integer)).abs() / (8.0 + 0.02 * float.abs())
}

struct Check<G: Game> {
    stack: Box<dyn Model<G>>,
    /// The same, without the steps that favour a side on purpose.
    even: Box<dyn Model<G>>,
    /// For each member: what is wrong with it, whether it has fired, and the channels that it read.
    faults: Vec<Vec<Fault>>,
    fired: Vec<bool>,
    read: Vec<u32>,
    audit: Audit,
}

impl<G: Game> Check<G> {
    fn new(original: &dyn Model<G>) -> Self {
        let (layout, mut values) = (original.layout(), original.values());
        for field in layout.fields() {
            if values[field.indices()].iter().all(|&pair| pair == [0; 2]) {
                let (low, high) = field.range().into_inner();
                let sign = if high > 0 { 1 } else { -1 };
                for index in field.indices() {
                    values[index] =
                        [7, 5].map(|n| (sign * (3 + index as i32 % n)).clamp(low, high));
                }
            }
        }
        let mut stack = original.boxed_clone();
        stack.set_clock_scaling(true);
        stack.set_weights(&layout.weights(&values)).expect("the values keep to their ranges");
        let mut even = stack.clone();
        for (number, member) in layout.members.iter().enumerate() {
            if member.step.is_some_and(|step| step.favors_a_side) {
                even.remove_member(number);
            }
        }
        let len = layout.members.len();
        let (faults, fired, read) = (vec![vec![]; len], vec![false; len], vec![0; len]);
        Self { audit: Audit::new(stack.layout()), stack, even, faults, fired, read }
    }

    /// Keeps the first position for each cause.
    fn blame(&mut self, member: usize, cause: Cause, position: Option<&G>) {
        if self.faults[member].iter().all(|fault| fault.cause != cause) {
            let term = self.stack.layout().members[member].name;
            let position = position.map(ToString::to_string);
            self.faults[member].push(Fault { term, cause, position });
        }
    }

    fn has_found(&self, causes: &[Cause]) -> bool {
        self.faults.iter().flatten().any(|fault| causes.contains(&fault.cause))
    }

    fn look_at(&mut self, position: &G) {
        let record = self.stack.record(position, Keys::Found);
        self.note(&record, position);

        let restless = differing(&record, &self.stack.record(position, Keys::Found), Expect::Same);
        let rebuilt = self.stack.record(position, Keys::Rebuilt);
        let leaky = differing(&record, &rebuilt, Expect::Same);
        let lopsided = position.with_sides_exchanged().map_or(Vec::new(), |image| {
            let [ours, theirs] = [position, &image].map(|at| self.even.record(at, Keys::Found));
            differing(&ours, &theirs, Expect::Opposite)
        });
        for (cause, members) in [
            (Cause::KeepsState, restless),
            (Cause::BeyondKey, leaky),
            (Cause::Asymmetric, lopsided),
        ] {
            members
                .into_iter()
                .for_each(|member| self.blame(member, cause.clone(), Some(position)));
        }

        // The caches still hold the earlier positions, as they would in a search.
        let score = self.stack.evaluate_for(position, Color::White);
        if score != record.score() && !self.has_found(&UNSTEADY) {
            let member = self.best_to_drop(|stack| {
                let explained = stack.record(position, Keys::Found).score().centipawns();
                (stack.evaluate_for(position, Color::White).centipawns() - explained).abs().into()
            });
            self.blame(member, Cause::Inconsistent, Some(position));
        }
    }

    /// Takes in what one record shows by itself.
    fn note(&mut self, record: &Record, position: &G) {
        let refuted =
            self.audit.note(record).into_iter().map(|trade| (trade.member, trade.from[0]));
        for (member, index) in Vec::from_iter(refuted) {
            let table = self.stack.layout().field_at(index).name().into();
            self.blame(member, Cause::FalseOverlap(table), Some(position));
        }
        for (member, said) in record.statements.iter().enumerate() {
            let has_stepped = said.read_weight || said.totals[0] != said.totals[1];
            self.fired[member] =
                self.fired[member] || has_stepped || !net(said, Expect::Same).is_empty();
            said.gauges.iter().for_each(|channel| self.read[member] |= 1 << channel);
            if said.lacks == [true; 2] {
                self.blame(member, Cause::NoRead, None);
            }
            if let Some(index) = said.negative_index {
                let table = self.stack.layout().field_at(index).name().into();
                self.blame(member, Cause::NegativeIndex(table), Some(position));
            }
        }
    }

    fn compare_floats(&mut self, positions: &[G]) {
        if self.has_found(&UNSTEADY) {
            return;
        }
        let both = |stack: &mut dyn Model<G>, positions: &[G]| -> Vec<(i32, f64)> {
            let floats: Vec<_> = stack.values().iter().map(|pair| pair.map(f64::from)).collect();
            let mut tape = Tape::new();
            let read = |position: &G| {
                let integer = stack.evaluate_for(position, Color::White).centipawns();
                (integer, stack.trace(&position.pack(), &floats, &mut tape))
            };
            positions.iter().map(read).collect()
        };
        if let Some(worst) = beyond_rounding(&both(&mut *self.stack, positions)) {
            let member = self.best_to_drop(|stack| {
                both(stack, positions)
                    .into_iter()
                    .map(|(int, float)| (float - f64::from(int)).abs())
                    .sum()
            });
            self.blame(member, Cause::LosesPrecision, Some(&positions[worst]));
        }
    }

    /// The member without which `error` is least. A user's own come last, and so win a tie.
    fn best_to_drop(&self, error: impl Fn(&mut dyn Model<G>) -> f64) -> usize {
        let error_without = |member: usize| {
            let mut stack = self.stack.clone();
            stack.remove_member(member);
            (member, error(&mut *stack))
        };
        let errors = (0..self.faults.len()).rev().map(error_without);
        errors.min_by(|a, b| a.1.total_cmp(&b.1)).map_or(0, |(member, _)| member)
    }

    fn finish(mut self) -> Vec<Fault> {
        let layout = self.stack.layout().clone();
        for (number, member) in layout.members.iter().enumerate() {
            let read_later = self.read[number + 1..].iter().fold(0, |all, read| all | read);
            let fields = layout.fields_of(member).iter().filter(|field| !field.is_dropped());
            for gauge in fields.filter_map(|field| field.gauge()) {
                if Color::ALL.iter().all(|&side| read_later & 1 << channel(Some(gauge), side) == 0)
                {
                    self.blame(number, Cause::UnreadGauge(gauge), None);
                }
            }
            // A step that reads a gauge is not to blame if nothing feeds it.
            if !self.fired[number] && self.read[number] == 0 && self.faults[number].is_empty() {
                self.blame(number, Cause::NeverFires, None);
            }
            let faults = &mut self.faults[number];
            if layout.lacks(member) {
                faults.clear();
            } else if faults.iter().any(|fault| fault.cause == Cause::KeepsState) {
                // Every other comparison fails with it.
                faults.retain(|fault| fault.cause == Cause::KeepsState);
            }
        }
        self.faults.concat()
    }
}

/// The causes after which the score is no measure for the other readings.
const UNSTEADY: [Cause; 3] = [Cause::KeepsState, Cause::BeyondKey, Cause::Inconsistent];
