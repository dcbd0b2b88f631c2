//! The stages of a tune: its start, each update and epoch, and the rounding at its end.

use rayon::ThreadPool;
use steinitz_core::{Fault, Game, Model};

use crate::{
    Error, Losses, Options, Rare, Tuned, Tuner, Warning,
    adam::Update,
    agreement::{self, Readings},
    freedom::Freedom,
    gifts::Gifts,
    objective::{Batch, Lane, Objective},
    purify::{self, purify},
    restraint::Restraint,
    rounded,
    schedule::Schedule,
    scorer::Scorer,
    settle::Settling,
    sheet::Prices,
    state::State,
    warning::idle_terms,
    whole,
};

/// [`Work::advance`] returns after about this many positions.
const STRETCH: usize = 1 << 17;
/// The rate at which settling begins, in strides per update.
const SETTLING_RATE: f64 = 0.1;

pub(crate) struct Work<'a, G: Game> {
    sample: Vec<G::Packed>,
    /// The larger sample by which the weights are purified.
    census: Vec<G::Packed>,
    purify: Option<bool>,
    model: &'a dyn Model<G>,
    /// One batch's share.
    regularization: f64,
    k: f64,
    training: Objective<G>,
    validation: Objective<G>,
    pub(crate) freedom: Freedom,
    pub(crate) schedule: Schedule,
    lanes: Vec<Lane>,
    pub(crate) fingerprint: u32,
    pub(crate) state: State,
    pub(crate) faults: Vec<Fault>,
}

impl<'a, G: Game> Work<'a, G> {
    pub(crate) fn new(
        tuner: Tuner<G>,
        model: &'a dyn Model<G>,
        options: &Options,
        pool: &ThreadPool,
    ) -> Result<Self, Error> {
        let freedom = Freedom::new(model.layout(), &model.values(), options);
        let start = &freedom.start;
        let sample = agreement::sample(&tuner.training);
        let census = purify::sample(&tuner.training);
        let readings = Readings::new(model, start, &sample);
        readings.check::<G>(&sample)?;
        let faults = agreement::faults(model, &sample);
        let scorer = Scorer::new(model, start, readings.shortfall());
        let restraint = pool.install(|| Restraint::new(model, &census, options.restraint));
        let prices = Prices { restraint, gifts: Gifts::new(options.gifts) };
        let mut training = Objective::new(tuner.training, scorer, prices, pool);
        let mut validation = Objective::new(tuner.validation, scorer, Prices::default(), pool);
        let k = match options.k {
            Some(k) => k,
            None => Some(pool.install(|| training.calibrate(scorer)))
                .filter(|calibration| calibration.positions() > 0)
                .ok_or(Error::NoResults)?
                .best_k(),
        };
        let [training_loss, validation_loss] = [&mut training, &mut validation].map(|objective| {
            pool.install(|| {
                objective.aim(k, options.score_share);
                objective.loss(scorer)
            })
        });
        let losses =
            Losses { training: training_loss.unwrap_or_default(), validation: validation_loss };
        let schedule = Schedule::new(training.len, training.is_linear(), options);
        // The starting losses stand for the positions and the terms' code, which have no hash.
        let numbers = [losses.training, losses.validation.unwrap_or_default()];
        let numbers = numbers.iter().chain(start).chain(&freedom.stride);
        let mut fingerprint = crc32fast::Hasher::new();
        fingerprint.update(format!("{:?}", Options { threads: 0, ..options.clone() }).as_bytes());
        for word in
            numbers.map(|number| number.to_bits()).chain(training.labels().map(|l| l.bits()))
        {
            fingerprint.update(&word.to_le_bytes());
        }
        Ok(Self {
            lanes: (0..schedule.lanes).map(|_| Lane::new(start.len() / 2)).collect(),
            state: State::new(start, losses, readings.shortfall()),
            regularization: options.regularization / schedule.batches as f64,
            sample,
            census,
            purify: options.purify,
            model,
            k,
            training,
            validation,
            freedom,
            schedule,
            fingerprint: fingerprint.finalize(),
            faults,
        })
    }

    pub(crate) fn is_over(&self) -> bool {
        let (epochs, patience) = (self.state.history.len() - 1, self.schedule.patience);
        epochs >= self.schedule.epochs
            || (patience > 0 && epochs - self.state.best_epoch >= patience)
    }

    pub(crate) fn advance(&mut self) {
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
        let update =
            Update::new(number, schedule.rate(number), errors / count as f64, self.regularization);
        let earlier = state.batch.saturating_sub(schedule.batches / 2) as f64;
        let moved = |value: usize, change: f64| state.drift[value] += earlier * change;
        state.adam.update(&mut lanes[0].gradient, &self.freedom, update, moved);
        state.batch += 1;
        state.errors += errors;
        state.positions += count;
    }

    fn end_epoch(&mut self) {
        let Self { state, schedule, .. } = self;
        let epoch = state.history.len();
        // Until the rate has fallen the weights jitter, and their mean is the better guess.
        let summed = (schedule.batches - schedule.batches / 2) as f64;
        let mut weights = state.adam.weights.clone();
        if epoch < schedule.epochs {
            weights
                .iter_mut()
                .zip(&state.drift)
                .for_each(|(weight, drift)| *weight -= drift / summed);
        }
        state.shortfall = Readings::new(self.model, &weights, &self.sample).shortfall();
        let validation = self.validation.loss(Scorer::new(self.model, &weights, state.shortfall));
        state.history.push(Losses { training: state.errors / state.positions as f64, validation });
        let is_judged = schedule.patience > 0 && validation.is_some() && state.best_epoch > 0;
        if !is_judged || validation < state.history[state.best_epoch].validation {
            (state.best_epoch, state.best) = (epoch, weights);
        }
        (state.batch, state.errors, state.positions) = (0, 0.0, 0);
        state.drift.fill(0.0);
    }

    /// The best weights as whole numbers: settled, or plainly rounded if that does as well.
    fn round(&mut self) -> Vec<f64> {
        let Self { state, schedule, lanes, .. } = self;
        let (plain, updates) = (rounded(&state.best), schedule.settling_updates());
        if state.best_epoch == 0 || updates == 0 {
            return plain;
        }
        let mut settling = Settling::new(&state.adam, &self.freedom);
        let (adam, mut order) = (&mut state.adam, Vec::new());
        adam.weights.clone_from(&state.best);
        let made = (state.history.len() - 1) * schedule.batches;
        for number in made..made + updates {
            if number % schedule.batches == 0 {
                order = schedule.deal(number / schedule.batches + 1);
            }
            let done = (number - made) as f64 / updates as f64;
            settling.advance(done, adam);
            let pieces = schedule.batch(&order, number % schedule.batches);
            let batch = Batch { pieces, piece_size: schedule.piece_size };
            let scorer = Scorer::new(self.model, &adam.weights, state.shortfall);
            let (errors, count) = self.training.gradient(scorer, batch, lanes);
            let rate = SETTLING_RATE * (1.0 - done);
            let update =
                Update::new(number as u64, rate, errors / count as f64, self.regularization);
            adam.update(&mut lanes[0].gradient, &settling.freedom, update, |_, _| {});
        }
        let judge = if self.validation.len > 0 { &self.validation } else { &self.training };
        let loss = |values| judge.loss(Scorer::new(self.model, values, state.shortfall));
        let settled = rounded(&adam.weights);
        if loss(&settled) < loss(&plain) { settled } else { plain }
    }

    pub(crate) fn finish(mut self) -> Tuned {
        let mut values = self.round();
        let Self { sample, model, freedom, state, mut faults, .. } = self;
        let mut best_epoch = state.best_epoch;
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
        let losses = Losses { training: training.unwrap_or_default(), validation };
        let disagreement = readings.check::<G>(&sample).err();
        faults.extend(idle_terms(model.layout(), &uses, |index| freedom.moves(index), &faults));
        let mut warnings: Vec<_> = faults.into_iter().map(Warning::Fault).collect();
        warnings.extend(Warning::of_progress(&state.history, best_epoch, losses));
        warnings.extend(disagreement.clone().map(Warning::Disagreement));
        let mut values = whole(&values);
        if self.purify.unwrap_or(best_epoch > 0) {
            purify(model, &mut values, &self.census, &freedom);
        }
        Tuned {
            weights: model.layout().weights(&values),
            start: model.layout().weights(&whole(&freedom.start)),
            losses,
            history: state.history,
            best_epoch,
            k: self.k,
            training_positions: self.training.len,
            validation_positions: self.validation.len,
            calibration,
            rare: Rare::find(model.layout(), &uses, |index| freedom.moves(index)),
            disagreement,
            warnings,
        }
    }
}
