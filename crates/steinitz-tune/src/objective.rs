//! The loss over a set of positions, and its gradient.

use rayon::{ThreadPool, prelude::*};
use steinitz_core::{Game, Score};

use crate::{
    Calibration, Dataset,
    dataset::{Label, PAGE, Page},
    gradient::Gradient,
    linear::Traces,
    scorer::Scorer,
    sheet::{Desk, Prices, Sheet},
    sigmoid::Sigmoid,
};

/// A pass over all the sheets is split so many ways, whatever the number of threads.
const SHARES: usize = 32;

/// A set of positions, with the expected result that each should get.
pub(crate) struct Objective<G: Game> {
    sheets: Vec<Sheet<G>>,
    pub(crate) len: usize,
    sigmoid: Sigmoid,
    prices: Prices,
}

/// One fixed share of every batch. The number of lanes depends on the batch alone, and they are
/// summed in a fixed order, so no result depends on which thread took which.
pub(crate) struct Lane {
    desk: Desk,
    pub(crate) gradient: Gradient,
}

impl Lane {
    pub(crate) fn new(weights: usize) -> Self {
        Self { desk: Desk::default(), gradient: Gradient::new(weights) }
    }
}

/// Some of a set's positions: those in these pieces of `piece_size`, which divides a page.
#[derive(Clone, Copy)]
pub(crate) struct Batch<'a> {
    pub(crate) pieces: &'a [u32],
    pub(crate) piece_size: usize,
}

impl<G: Game> Objective<G> {
    /// It has no loss until it is given its targets by [`aim`](Self::aim).
    pub(crate) fn new(
        data: Dataset<G>,
        scorer: Scorer<'_, G>,
        prices: Prices,
        pool: &ThreadPool,
    ) -> Self {
        let (len, mut sheets) = (data.len(), Vec::new());
        let mut pages = data.into_pages().into_iter().peekable();
        while pages.peek().is_some() {
            let some: Vec<_> = pages.by_ref().take(8).collect();
            // Stored traces are too plain to give a score's parts, or to take a gift.
            let trace = |page: &Page<G>| match prices {
                Prices { restraint: None, gifts: None } => Traces::new(scorer, &page.positions),
                _ => None,
            };
            let traces: Vec<_> = pool.install(|| some.par_iter().map(trace).collect());
            // Allocators keep a heap for each thread. Only copies that are made on this one can
            // reuse the memory that the pages give back.
            sheets
                .extend(some.into_iter().zip(&traces).map(|(page, t)| Sheet::new(page, t.clone())));
        }
        Self { sheets, len, sigmoid: Sigmoid::new(1.0), prices }
    }

    pub(crate) fn aim(&mut self, k: f64, score_share: f64) {
        let sigmoid = Sigmoid::new(k);
        let target = |label: &Label| {
            let target = match (label.score().map(|score| sigmoid.at(score)), label.result()) {
                (Some(score), Some(result)) => result + score_share * (score - result),
                (score, result) => score.or(result).expect("a label has one or the other"),
            };
            target as f32
        };
        let aim = |sheet: &mut Sheet<G>| sheet.targets = sheet.labels.iter().map(target).collect();
        self.sheets.par_iter_mut().for_each(aim);
        self.sigmoid = sigmoid;
    }

    pub(crate) fn is_linear(&self) -> bool {
        self.sheets.iter().all(Sheet::is_linear)
    }

    pub(crate) fn labels(&self) -> impl Iterator<Item = &Label> {
        self.sheets.iter().flat_map(|sheet| &sheet.labels)
    }

    /// The mean squared error, unless the set is empty.
    pub(crate) fn loss(&self, scorer: Scorer<'_, G>) -> Option<f64> {
        self.survey(scorer, || (), |(), _| {}).0
    }

    /// The mean squared error, and for each weight the number of positions that use it.
    pub(crate) fn loss_and_uses(&self, scorer: Scorer<'_, G>) -> (Option<f64>, Vec<u64>) {
        let len = scorer.weights.len();
        let fresh = || (0, vec![(0u64, 0u64); len]);
        let (loss, tallies) = self.survey(scorer, fresh, |(position, tally), used| {
            *position += 1;
            for weight in used {
                let (count, last) = tally[weight];
                tally[weight] = (count + u64::from(last != *position), *position);
            }
        });
        let uses = |weight: usize| tallies.iter().map(|(_, tally)| tally[weight].0).sum();
        (loss, (0..len).map(uses).collect())
    }

    /// Scores every position, and lets `watch` see the weights that each uses.
    fn survey<T: Send>(
        &self,
        scorer: Scorer<'_, G>,
        fresh: impl Fn() -> T + Sync,
        watch: impl Fn(&mut T, &mut dyn Iterator<Item = usize>) + Sync,
    ) -> (Option<f64>, Vec<T>) {
        let share = |share: usize| {
            let (mut sum, mut state, mut desk) = (0.0, fresh(), Desk::default());
            for sheet in self.sheets[share..].iter().step_by(SHARES) {
                let scores = sheet.scores(scorer, &mut desk, |used| watch(&mut state, used));
                for (score, &target) in scores.into_iter().zip(&sheet.targets) {
                    sum += (self.sigmoid.at(score) - f64::from(target)).powi(2);
                }
            }
            (sum, state)
        };
        let shares = (0..SHARES.min(self.sheets.len())).into_par_iter().with_max_len(1);
        let (sums, states): (Vec<f64>, _) = shares.map(share).unzip();
        ((self.len > 0).then(|| sums.iter().sum::<f64>() / self.len as f64), states)
    }

    /// Tallies the game results by score.
    pub(crate) fn calibrate(&self, scorer: Scorer<'_, G>) -> Calibration {
        let mut calibration = Calibration::new();
        for sheets in self.sheets.chunks(SHARES) {
            let scores = |sheet: &Sheet<G>| sheet.scores(scorer, &mut Desk::default(), |_| {});
            let scores: Vec<Vec<f64>> = sheets.par_iter().map(scores).collect();
            for (score, label) in scores.iter().flatten().zip(sheets.iter().flat_map(|s| &s.labels))
            {
                if let Some(result) = label.result() {
                    calibration.add(Score::new(score.round() as i32), result);
                }
            }
        }
        calibration
    }

    /// Gives a batch's summed squared error and its size, and leaves half the gradient of that sum
    /// in the first lane. The lanes must be empty.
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
        right[0].gradient.drain(|weight, sum| left[0].gradient.add(weight, sum));
        (a.0 + b.0, a.1 + b.1)
    }

    fn fill(&self, scorer: Scorer<'_, G>, batch: Batch<'_>, lane: &mut Lane) -> (f64, usize) {
        let Lane { desk, gradient } = lane;
        let (mut sum, mut count) = (0.0, 0);
        for &piece in batch.pieces {
            let first = piece as usize * batch.piece_size;
            let (sheet, start) = (&self.sheets[first / PAGE], first % PAGE);
            let piece = start..(start + batch.piece_size).min(sheet.labels.len());
            count += piece.len();
            sum += sheet.learn(piece, (scorer, self.sigmoid, &self.prices), desk, gradient);
        }
        desk.clear(gradient);
        (sum, count)
    }
}
