//! A stack with its type forgotten, for tools that pick one at run time.

use alloc::{boxed::Box, vec::Vec};
use core::fmt::Debug;

use crate::{
    Assessment, CacheError, CacheStats, Color, Evaluator, Explanation, Game, Layout, Reads, Scene,
    Score, Sealed, Stack, Steps, Tape, Terms, Weights, WeightsError, WeightsWarning,
    explain::explain,
    reading::record::{Keys, Record},
};

/// Any [`Stack`] for the game `G`, as `dyn Model<G>`. The methods are the stack's own.
pub trait Model<G: Game>: Evaluator<G> + Debug + Send + Sync + Sealed {
    /// See [`Stack::layout`].
    fn layout(&self) -> &Layout;

    /// See [`Stack::values`].
    fn values(&self) -> Vec<[i32; 2]>;

    /// See [`Stack::weights`].
    fn weights(&self) -> Weights;

    /// See [`Stack::set_weights`].
    ///
    /// # Errors
    /// If the weights do not fit the stack.
    fn set_weights(&mut self, weights: &Weights) -> Result<Vec<WeightsWarning>, WeightsError>;

    /// See [`Stack::caches`].
    fn caches(&self) -> Vec<CacheStats>;

    /// See [`Stack::set_cache_size`].
    ///
    /// # Errors
    /// If there is no such cache, or no memory for it. It then stays as it was.
    fn set_cache_size(&mut self, name: &str, bytes: usize) -> Result<(), CacheError>;

    /// See [`Stack::clear_caches`].
    fn clear_caches(&mut self);

    /// See [`Stack::set_clock_scaling`].
    fn set_clock_scaling(&mut self, on: bool);

    /// See [`Stack::path`].
    fn path(&self) -> &'static str;

    /// See [`Stack::explain`].
    fn explain(&self, position: &G) -> Explanation;

    /// See [`Stack::assess`].
    fn assess(&self, position: &G) -> Assessment;

    /// The score for White.
    fn evaluate_packed(&mut self, position: &G::Packed) -> Score;

    /// See [`Stack::trace`].
    fn trace(&self, position: &G::Packed, weights: &[[f64; 2]], tape: &mut Tape) -> f64;

    /// A copy, for another thread.
    fn boxed_clone(&self) -> Box<dyn Model<G>>;

    /// All that each term and step says, for a check.
    #[doc(hidden)]
    fn record(&self, position: &G, keys: Keys) -> Record;

    /// The same with their words, for a tuner.
    #[doc(hidden)]
    fn tell(&self, position: &G) -> (Record, Scene);

    /// Drops a term or step by its number, for a check.
    #[doc(hidden)]
    fn remove_member(&mut self, number: usize);
}

impl<G, D, T, S> Model<G> for Stack<D, T, S>
where
    G: Game,
    D: Reads<G> + Reads<G::Packed>,
    T: Terms<D::Facts>,
    S: Steps<D::Facts>,
{
    fn layout(&self) -> &Layout {
        self.layout()
    }

    fn values(&self) -> Vec<[i32; 2]> {
        self.values()
    }

    fn weights(&self) -> Weights {
        self.weights()
    }

    fn set_weights(&mut self, weights: &Weights) -> Result<Vec<WeightsWarning>, WeightsError> {
        self.set_weights(weights)
    }

    fn caches(&self) -> Vec<CacheStats> {
        self.caches()
    }

    fn set_cache_size(&mut self, name: &str, bytes: usize) -> Result<(), CacheError> {
        self.set_cache_size(name, bytes)
    }

    fn clear_caches(&mut self) {
        self.clear_caches();
    }

    fn set_clock_scaling(&mut self, on: bool) {
        self.set_clock_scaling(on);
    }

    fn path(&self) -> &'static str {
        self.path()
    }

    fn explain(&self, position: &G) -> Explanation {
        let record = self.formula.record::<true, G>(position, Keys::Found);
        explain(&record, self.layout(), &self.formula.contents.presence)
    }

    fn assess(&self, position: &G) -> Assessment {
        self.assess(position)
    }

    fn evaluate_packed(&mut self, position: &G::Packed) -> Score {
        // A second copy of the fast reading would be quicker, but doubles the time to compile.
        self.evaluate_for(&G::unpack(position), Color::White)
    }

    fn trace(&self, position: &G::Packed, weights: &[[f64; 2]], tape: &mut Tape) -> f64 {
        self.trace(position, weights, tape)
    }

    fn boxed_clone(&self) -> Box<dyn Model<G>> {
        Box::new(self.clone())
    }

    fn record(&self, position: &G, keys: Keys) -> Record {
        self.formula.record::<true, G>(position, keys)
    }

    fn tell(&self, position: &G) -> (Record, Scene) {
        self.formula.tell(position)
    }

    fn remove_member(&mut self, number: usize) {
        self.remove(number..number + 1);
    }
}

impl<G: Game> Clone for Box<dyn Model<G>> {
    fn clone(&self) -> Self {
        self.boxed_clone()
    }
}
