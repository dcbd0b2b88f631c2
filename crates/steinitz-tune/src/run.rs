//! A tune under way.

use std::fmt;

use rayon::{ThreadPool, ThreadPoolBuilder};
use steinitz_core::{Fault, Game, Model};

use crate::{Error, Losses, Options, Tuned, Tuner, state::State, work::Work};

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

impl<'a, G: Game> Run<'a, G> {
    pub(crate) fn new(
        tuner: Tuner<G>,
        model: &'a dyn Model<G>,
        options: &Options,
    ) -> Result<Self, Error> {
        let pool = ThreadPoolBuilder::new().num_threads(options.threads).build();
        let pool = pool.map_err(|error| Error::Threads(error.to_string()))?;
        Ok(Self { work: Work::new(tuner, model, options, &pool)?, pool })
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

    /// What a check of the stack found at the start. [`Tuned::warnings`] has them too.
    pub fn faults(&self) -> &[Fault] {
        &self.work.faults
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

impl<G: Game> fmt::Debug for Run<'_, G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Run").field("progress", &self.progress()).finish_non_exhaustive()
    }
}
