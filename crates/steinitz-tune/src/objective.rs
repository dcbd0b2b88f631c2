//! The loss over a set of positions, and its gradient.

use rayon::prelude::*;
use steinitz_core::{Game, Score, Tape};

use crate::{Calibration, Dataset, dataset::PAGE, scorer::Scorer, sigmoid::Sigmoid};

/// A set of positions, with the expected result that each should get.
pub(crate) struct Objective<'a, G: Game> {
    data: &'a Dataset<G>,
    targets: Vec<f32>,
    sigmoid: Sigmoid,
}

/// One fixed share of every batch. The number of lanes depends on the batch alone, and they are
/// summed in a fixed order, so no result depends on which thread took which.
pub(crate) struct Lane {
    tape: Tape,
    pub(crate) gradient: Vec<[f64; 2]>,
}

impl Lane {
    pub(crate) fn new(weights: usize) -> Self {
        Self { tape: Tape::new(), gradient: vec![[0.0; 2]; weights] }
    }
}

/// Some of a set's positions: those in these pieces of `piece_size`.
#[derive(Clone, Copy)]
pub(crate) struct Batch<'a> {
    pub(crate) pieces: &'a [u32],
    pub(crate) piece_size: usize,
}

impl<'a, G: Game> Objective<'a, G> {
    pub(crate) fn new(data: &'a Dataset<G>, k: f64, score_share: f64) -> Self {
        let sigmoid = Sigmoid::new(k);
        let target = |index| {
            let label = data.get(index).1;
            let target = match (label.score().map(|score| sigmoid.at(score)), label.result()) {
                (Some(score), Some(result)) => result + score_share * (score - result),
                (score, result) => score.or(result).expect("a label has one or the other"),
            };
            target as f32
        };
        Self { data, targets: (0..data.len()).into_par_iter().map(target).collect(), sigmoid }
    }

    /// The mean squared error, unless the set is empty.
    pub(crate) fn loss(&self, scorer: Scorer<'_, G>) -> Option<f64> {
        self.survey(scorer, || (), |(), _| {}).0
    }

    /// The mean squared error, and for each weight the number of positions that use it.
    pub(crate) fn loss_and_uses(&self, scorer: Scorer<'_, G>) -> (Option<f64>, Vec<u64>) {
        let len = scorer.weights.len();
        let fresh = || (0, vec![(0u64, 0u64); len]);
        let (loss, tallies) = self.survey(scorer, fresh, |(position, tally), tape| {
            *position += 1;
            for weight in tape.weights_used() {
                let (count, last) = tally[weight];
                tally[weight] = (count + u64::from(last != *position), *position);
            }
        });
        let uses = |weight: usize| tallies.iter().map(|(_, tally)| tally[weight].0).sum();
        (loss, (0..len).map(uses).collect())
    }

    /// Traces every position, and lets `watch` see each tape.
    fn survey<T: Send>(
        &self,
        scorer: Scorer<'_, G>,
        fresh: impl Fn() -> T + Sync,
        watch: impl Fn(&mut T, &Tape) + Sync,
    ) -> (Option<f64>, Vec<T>) {
        const SHARES: usize = 32;
        let pages = self.data.len().div_ceil(PAGE);
        let share = |share: usize| {
            let (mut sum, mut state, mut tape) = (0.0, fresh(), Tape::new());
            for page in (share..pages).step_by(SHARES) {
                for (position, target) in self.piece(page, PAGE) {
                    let score = scorer.score(position, &mut tape);
                    sum += (self.sigmoid.at(score) - target).powi(2);
                    watch(&mut state, &tape);
                }
            }
            (sum, state)
        };
        let (sums, states): (Vec<f64>, _) =
            (0..SHARES.min(pages)).into_par_iter().with_max_len(1).map(share).unzip();
        ((pages > 0).then(|| sums.iter().sum::<f64>() / self.data.len() as f64), states)
    }

    /// Gives a batch's summed squared error and its size, and leaves half the gradient of that sum
    /// in the first lane.
    pub(crate) fn gradient(
        &self,
        scorer: Scorer<'_, G>,
        batch: Batch<'_>,
        lanes: &mut [Lane],
    ) -> (f64, usize) {
        if let [lane] = lanes {
            return self.fill(scorer, batch, lane);
        }
        let middle = lanes.len() / 2;
        let (first, second) = batch.pieces.split_at(batch.pieces.len() * middle / lanes.len());
        let (left, right) = lanes.split_at_mut(middle);
        let (a, b) = rayon::join(
            || self.gradient(scorer, Batch { pieces: first, ..batch }, left),
            || self.gradient(scorer, Batch { pieces: second, ..batch }, right),
        );
        let sums = left[0].gradient.as_flattened_mut();
        sums.iter_mut().zip(right[0].gradient.as_flattened()).for_each(|(sum, add)| *sum += add);
        (a.0 + b.0, a.1 + b.1)
    }

    fn fill(&self, scorer: Scorer<'_, G>, batch: Batch<'_>, lane: &mut Lane) -> (f64, usize) {
        lane.gradient.fill([0.0; 2]);
        let (mut sum, mut count) = (0.0, 0);
        for &piece in batch.pieces {
            for (position, target) in self.piece(piece as usize, batch.piece_size) {
                let expected = self.sigmoid.at(scorer.score(position, &mut lane.tape));
                let error = expected - target;
                lane.tape.add_gradient(error * self.sigmoid.slope(expected), &mut lane.gradient);
                sum += error * error;
                count += 1;
            }
        }
        (sum, count)
    }

    fn piece(&self, index: usize, size: usize) -> impl Iterator<Item = (&G::Packed, f64)> {
        let targets = self.targets[index * size..].iter().map(|&target| f64::from(target));
        self.data.piece(index, size).0.iter().zip(targets)
    }
}

/// Tallies the results in `data` by their scores.
pub(crate) fn calibrate<G: Game>(data: &Dataset<G>, scorer: Scorer<'_, G>) -> Calibration {
    let mut calibration = Calibration::new();
    for page in 0..data.len().div_ceil(PAGE) {
        let (positions, labels) = data.piece(page, PAGE);
        let score = |tape: &mut Tape, position| scorer.score(position, tape);
        let scores: Vec<f64> = positions.par_iter().map_init(Tape::new, score).collect();
        for (score, label) in scores.into_iter().zip(labels) {
            if let Some(result) = label.result() {
                calibration.add(Score::new(score.round() as i32), result);
            }
        }
    }
    calibration
}
