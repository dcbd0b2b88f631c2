//! A tune under way.

use std::fmt;

use rayon::{ThreadPool, ThreadPoolBuilder};
use steinitz_core::{Game, Model};

use crate::{
    Error, Losses, Options, Rare, Tuned, Tuner,
    adam::Update,
    agreement::{self, Readings},
    freedom::Freedom,
    objective::{Batch, Lane, Objective},
    rounded,
    schedule::Schedule,
    scorer::Scorer,
    state::{Fingerprint, State},
    whole,
};

/// [`Run::advance`] returns after about this many positions.
const STRETCH: usize = 1 << 17;

/// A tune that its caller drives: [`advance`](Self::advance) until that gives `false`, then
/// [`finish`](Self::finish).
pub struct Run<'a, G: Game> {
    pool: ThreadPool,
    work: Work<'a, G>,
}

/// How far a [`Run`] has come.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Progress {
    /// Epochs finished.
    pub epochs: usize,
    /// Epochs planned, unless the tune stops early.
    pub planned_epochs: usize,
    /// The share of all the planned epochs that is done, from 0 to 1.
    pub done: f64,
    /// The current epoch's training loss so far, and the last epoch's validation loss.
    pub losses: Losses,
}

struct Work<'a, G: Game> {
    sample: Vec<G::Packed>,
    model: &'a dyn Model<G>,
    regularization: f64,
    k: f64,
    training: Objective<G>,
    validation: Objective<G>,
    freedom: Freedom,
    schedule: Schedule,
    lanes: Vec<Lane>,
    fingerprint: Fingerprint,
    state: State,
}

impl<'a, G: Game> Run<'a, G> {
    pub(crate) fn new(
        tuner: Tuner<G>,
        model: &'a dyn Model<G>,
        options: &Options,
    ) -> Result<Self, Error> {
        let pool = ThreadPoolBuilder::new().num_threads(options.threads).build();
        let pool = pool.map_err(|error| Error::Threads(error.to_string()))?;
        Ok(Self { work: pool.install(|| Work::new(tuner, model, options))?, pool })
    }

    /// Works for a moment, at most to the end of an epoch. Gives `false` once there was nothing
    /// left to do.
    pub fn advance(&mut self) -> bool {
        let busy = !self.work.is_over();
        if busy {
            self.pool.install(|| self.work.advance());
        }
        busy
    }

    /// How far the tune has come.
    pub fn progress(&self) -> Progress {
        let Work { state, schedule, .. } = &self.work;
        let epochs = state.history.len() - 1;
        let mut losses = state.history[epochs];
        if state.positions > 0 {
            losses.training = state.errors / state.positions as f64;
        }
        let done = epochs as f64 + state.batch as f64 / schedule.batches as f64;
        Progress {
            epochs,
            planned_epochs: schedule.epochs,
            done: done / schedule.epochs.max(1) as f64,
            losses,
        }
    }

    /// The tune's whole state, for [`resume`](Self::resume).
    pub fn checkpoint(&self) -> Vec<u8> {
        self.work.state.to_bytes(self.work.fingerprint)
    }

    /// Goes on from a checkpoint, to the very result that its tune would have reached.
    ///
    /// # Errors
    /// If it is damaged, or was made with other data, starting weights or options. The number of
    /// threads may differ.
    pub fn resume(&mut self, checkpoint: &[u8]) -> Result<(), Error> {
        let work = &mut self.work;
        work.state = State::from_bytes(checkpoint, work.fingerprint, work.freedom.start.len())?;
        Ok(())
    }

    /// Rounds the best weights so far, and measures them.
    pub fn finish(self) -> Tuned {
        self.pool.install(|| self.work.finish())
    }
}

impl<'a, G: Game> Work<'a, G> {
    fn new(tuner: Tuner<G>, model: &'a dyn Model<G>, options: &Options) -> Result<Self, Error> {
        let freedom = Freedom::new(model.layout(), &model.values(), options);
        let start = &freedom.start;
        let sample = agreement::sample(&tuner.training);
        let readings = Readings::new(model, start, &sample);
        readings.check::<G>(&sample)?;
        let scorer = Scorer::new(model, start, readings.shortfall());
        let [mut training, mut validation] =
            [tuner.training, tuner.validation].map(|data| Objective::new(data, scorer));
        let k = match options.k {
            Some(k) => k,
            None => Some(training.calibrate(scorer))
                .filter(|calibration| calibration.positions() > 0)
                .ok_or(Error::NoResults)?
                .best_k(),
        };
        training.aim(k, options.score_share);
        validation.aim(k, options.score_share);
        let losses = Losses {
            training: training.loss(scorer).unwrap_or_default(),
            validation: validation.loss(scorer),
        };
        let schedule = Schedule::new(training.len, training.is_linear(), options);
        // The starting losses stand for the positions and the terms' code, which have no hash.
        let numbers = [losses.training, losses.validation.unwrap_or_default()];
        let numbers = numbers.iter().chain(start).chain(&freedom.stride);
        let fingerprint = Fingerprint::default()
            .text(&format!("{:?}", Options { threads: 0, ..options.clone() }))
            .words(numbers.map(|number| number.to_bits()))
            .words(training.labels().map(|label| label.bits()));
        Ok(Self {
            lanes: (0..schedule.lanes).map(|_| Lane::new(start.len() / 2)).collect(),
            state: State::new(start, losses, readings.shortfall()),
            regularization: options.regularization,
            sample,
            model,
            k,
            training,
            validation,
            freedom,
            schedule,
            fingerprint,
        })
    }

    fn is_over(&self) -> bool {
        let (epochs, patience) = (self.state.history.len() - 1, self.schedule.patience);
        epochs >= self.schedule.epochs
            || (patience > 0 && epochs - self.state.best_epoch >= patience)
    }

    fn advance(&mut self) {
        let order = self.schedule.deal(self.state.history.len());
        let until = self.state.positions + STRETCH;
        while self.state.batch < self.schedule.batches && self.state.positions < until {
            self.update(self.schedule.batch(&order, self.state.batch));
        }
        if self.state.batch >= self.schedule.batches {
            self.end_epoch();
        }
    }

    fn update(&mut self, pieces: &[u32]) {
        let Self { state, schedule, lanes, .. } = self;
        let batch = Batch { pieces, piece_size: schedule.piece_size };
        let scorer = Scorer::new(self.model, &state.adam.weights, state.shortfall);
        let (errors, count) = self.training.gradient(scorer, batch, lanes);
        let number = ((state.history.len() - 1) * schedule.batches + state.batch) as u64;
        let update = Update::new(
            number,
            schedule.rate(number),
            errors / count as f64,
            self.regularization / schedule.batches as f64,
        );
        state.adam.update(lanes[0].gradient.as_flattened_mut(), &self.freedom, update);
        if state.batch >= schedule.batches / 2 {
            state.sum.iter_mut().zip(&state.adam.weights).for_each(|(sum, weight)| *sum += weight);
        }
        state.batch += 1;
        state.errors += errors;
        state.positions += count;
    }

    fn end_epoch(&mut self) {
        let Self { state, schedule, .. } = self;
        let epoch = state.history.len();
        // Until the rate has fallen the weights jitter, and their mean is the better guess.
        let summed = (schedule.batches - schedule.batches / 2) as f64;
        let weights = match epoch == schedule.epochs {
            true => state.adam.weights.clone(),
            false => state.sum.iter().map(|sum| sum / summed).collect(),
        };
        state.shortfall = Readings::new(self.model, &weights, &self.sample).shortfall();
        let validation = self.validation.loss(Scorer::new(self.model, &weights, state.shortfall));
        state.history.push(Losses { training: state.errors / state.positions as f64, validation });
        let is_judged = schedule.patience > 0 && validation.is_some() && state.best_epoch > 0;
        if !is_judged || validation < state.history[state.best_epoch].validation {
            (state.best_epoch, state.best) = (epoch, weights);
        }
        (state.batch, state.errors, state.positions) = (0, 0.0, 0);
        state.sum.fill(0.0);
    }

    fn finish(self) -> Tuned {
        let Self { sample, model, freedom, state, .. } = self;
        let mut best_epoch = state.best_epoch;
        let mut values = rounded(&state.best);
        let mut readings = Readings::new(model, &values, &sample);
        let mut validation =
            self.validation.loss(Scorer::new(model, &values, readings.shortfall()));
        if self.schedule.patience > 0 && validation > state.history[0].validation {
            (best_epoch, validation) = (0, state.history[0].validation);
            values.clone_from(&freedom.start);
            readings = Readings::new(model, &values, &sample);
        }
        let scorer = Scorer::new(model, &values, readings.shortfall());
        let (training, uses) = self.training.loss_and_uses(scorer);
        let mut calibration = self.validation.calibrate(scorer);
        if calibration.positions() == 0 {
            calibration = self.training.calibrate(scorer);
        }
        Tuned {
            weights: model.layout().weights(&whole(&values)),
            start: model.layout().weights(&whole(&freedom.start)),
            losses: Losses { training: training.unwrap_or_default(), validation },
            history: state.history,
            best_epoch,
            k: self.k,
            training_positions: self.training.len,
            validation_positions: self.validation.len,
            calibration,
            rare: Rare::find(model.layout(), &uses, |index| freedom.moves(index)),
            disagreement: readings.check::<G>(&sample).err(),
        }
    }
}

impl<G: Game> fmt::Debug for Run<'_, G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Run").field("progress", &self.progress()).finish_non_exhaustive()
    }
}
