//! A stack under trial weights.

use steinitz_core::{Game, Model, Tape};

/// The float reading, moved toward zero by as much as the integer reading falls short of it.
pub(crate) struct Scorer<'a, G: Game> {
    model: &'a dyn Model<G>,
    pub(crate) weights: &'a [[f64; 2]],
    shortfall: f64,
}

impl<'a, G: Game> Scorer<'a, G> {
    pub(crate) fn new(model: &'a dyn Model<G>, values: &'a [f64], shortfall: f64) -> Self {
        Self { model, weights: values.as_chunks().0, shortfall }
    }

    /// The score for White. Its gradient is left on `tape`.
    #[inline(always)]
    pub(crate) fn score(self, position: &G::Packed, tape: &mut Tape) -> f64 {
        self.shortened(self.model.trace(position, self.weights, tape))
    }

    #[inline(always)]
    pub(crate) fn shortened(self, score: f64) -> f64 {
        // The sign is smoothed, so that the loss has no step at zero.
        score - self.shortfall * (score / 16.0).clamp(-1.0, 1.0)
    }
}

impl<G: Game> Clone for Scorer<'_, G> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<G: Game> Copy for Scorer<'_, G> {}
