//! The entry point: data that is ready to tune on.

use std::fmt;

use steinitz_core::{Game, Model};

use crate::{Dataset, Error, Options, Run, Tuned};

/// Training and validation positions. A tune uses them up, so clone them for several.
#[derive(Clone)]
pub struct Tuner<G: Game> {
    pub(crate) training: Dataset<G>,
    pub(crate) validation: Dataset<G>,
}

impl<G: Game> Tuner<G> {
    /// Holds out 5% of `data` for validation, as [`holding_out`](Self::holding_out) does.
    pub fn new(data: Dataset<G>) -> Self {
        Self::holding_out(data, 0.05)
    }

    /// Holds out a share of `data`, at most half, in scattered blocks of up to 500 neighbors.
    /// With a share of 0 there is no validation, and no early stop.
    pub fn holding_out(mut data: Dataset<G>, share: f64) -> Self {
        let validation = data.take_blocks(share.clamp(0.0, 0.5));
        Self::with_validation(data, validation)
    }

    /// Trains on all of `training`, and judges each epoch on `validation`.
    pub fn with_validation(mut training: Dataset<G>, validation: Dataset<G>) -> Self {
        training.shuffle();
        Self { training, validation }
    }

    /// Tunes a stack's weights, and leaves the result in the stack.
    ///
    /// # Errors
    /// As [`start`](Self::start). The stack is then unchanged.
    pub fn tune(self, stack: &mut dyn Model<G>, options: &Options) -> Result<Tuned, Error> {
        let mut run = self.start(stack, options)?;
        while run.advance() {}
        let tuned = run.finish();
        stack.set_weights(&tuned.weights).expect("tuned weights fit their own stack");
        Ok(tuned)
    }

    /// Begins a tune that the caller drives, so as to show progress or keep checkpoints.
    ///
    /// # Errors
    /// If there are no positions, an option or a name is wrong, or the stack's float and integer
    /// readings disagree beyond rounding.
    pub fn start<'a>(
        self,
        stack: &'a dyn Model<G>,
        options: &Options,
    ) -> Result<Run<'a, G>, Error> {
        options.check(stack.layout())?;
        if self.training.is_empty() {
            return Err(Error::NoPositions);
        }
        Run::new(self, stack, options)
    }
}

impl<G: Game> fmt::Debug for Tuner<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { training, validation } = self;
        f.debug_struct("Tuner").field("training", training).field("validation", validation).finish()
    }
}
