//! Rounding the weights one after another, so that the rest can make up for each.
//!
//! A weight that counts twenty times in a position is up to ten centipawns off once it is rounded,
//! and a position uses hundreds of weights.

use crate::{adam::Adam, freedom::Freedom};

/// The values that are still to be rounded.
pub(crate) struct Settling {
    /// Each value's index, with the share of the phase after which it is due; the first is last.
    waiting: Vec<(usize, f64)>,
    pub(crate) freedom: Freedom,
}

impl Settling {
    /// The values with the steepest gradients go first and get the most time, since their
    /// rounding does the most harm.
    pub(crate) fn new(adam: &Adam, freedom: &Freedom) -> Self {
        let steepness = adam.square.iter().zip(&freedom.per_stride).map(|(v, per)| v.sqrt() * per);
        let mut waiting: Vec<(usize, f64)> = steepness.enumerate().collect();
        waiting.sort_by(|a, b| a.1.total_cmp(&b.1));
        let total = waiting.iter().map(|value| value.1).sum::<f64>().max(f64::MIN_POSITIVE);
        let mut due = 1.0;
        for (_, steepness) in &mut waiting {
            due -= *steepness / total;
            *steepness = due;
        }
        Self { waiting, freedom: freedom.clone() }
    }

    /// Rounds and freezes each value that is due when this share of the phase is done.
    pub(crate) fn advance(&mut self, done: f64, adam: &mut Adam) {
        while let Some((index, _)) = self.waiting.pop_if(|(_, due)| *due <= done) {
            adam.weights[index] = adam.weights[index].round();
            (adam.mean[index], adam.square[index]) = (0.0, 0.0);
            (self.freedom.stride[index], self.freedom.per_stride[index]) = (0.0, 0.0);
        }
    }
}
