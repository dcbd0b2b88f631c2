//! A stack: terms and steps, with the weights and caches that they use.

use alloc::{boxed::Box, vec::Vec};
use core::fmt;

use crate::{
    CacheStats, Color, Domain, Evaluator, Explanation, Layout, Migration, Reads, Score, Steps,
    Tape, Terms, UnknownCache, Weights, WeightsError, WeightsWarning,
    cache::Cache,
    pair::Pair,
    passes::{Explaining, Formula, Prefetching, Scoring, Tracing},
    reading::processor::Lanes,
};

/// An evaluation for the game `D`: the terms `T` are added up and tapered, and the total passes
/// through the steps `S`. It owns its weights and caches, so keep one per thread.
#[derive(Clone)]
pub struct Stack<D, T, S = ()> {
    domain: D,
    pub(crate) formula: Formula<T, S>,
    pub(crate) packed: Box<[Pair]>,
    /// The same weights, as a vector multiplication takes them.
    pub(crate) lanes: Box<[Lanes]>,
    pub(crate) caches: Box<[Cache]>,
    defaults: Box<[[i32; 2]]>,
    layout: Layout,
    retired: Vec<Migration>,
}

impl<D: Domain, T: Terms<D::Facts>, S: Steps<D::Facts>> Stack<D, T, S> {
    /// A stack with its terms' starting weights. Weight files carry `name`.
    ///
    /// # Panics
    /// If two terms or steps share a name.
    pub fn new(name: &'static str, terms: T, steps: S) -> Self {
        let mut layout = Layout::new(D::GAME, name);
        T::declare(&mut layout);
        S::declare(&mut layout);
        let defaults = layout.starting_values().into_boxed_slice();
        Self {
            domain: D::default(),
            formula: Formula { terms, steps, clock: true },
            packed: pack(&defaults),
            lanes: spread(&pack(&defaults)),
            caches: layout
                .tables
                .iter()
                .map(|table| Cache::new(table.name, table.bytes, table.wide))
                .collect(),
            defaults,
            layout,
            retired: Vec::new(),
        }
    }

    /// Makes `weights` the current weights, and the defaults for what a later file leaves out.
    ///
    /// # Errors
    /// As [`set_weights`](Self::set_weights).
    pub fn with_defaults(mut self, weights: &Weights) -> Result<Self, WeightsError> {
        self.layout.load(weights, &mut self.defaults)?;
        self.adopt(pack(&self.defaults));
        Ok(self)
    }

    /// Lets files load that name a term which this stack once had.
    #[must_use]
    pub fn with_migration(mut self, migration: Migration) -> Self {
        self.retired.push(migration);
        // Ahead of the terms' own, which may then carry the result further.
        self.layout.migrations.insert(self.retired.len() - 1, migration);
        self
    }

    /// Runs on this processor path instead of the best one.
    #[must_use]
    pub fn with_path(self, path: D) -> Self {
        Self { domain: path, ..self }
    }

    /// Adds terms, inside the taper and the steps. The other weights stay as they are.
    ///
    /// # Panics
    /// If a name is taken.
    pub fn with<U: Terms<D::Facts>>(self, terms: U) -> Stack<D, (T, U), S> {
        let Formula { terms: ours, steps, .. } = self.formula.clone();
        Stack::new(self.layout.stack, (ours, terms), steps).inherit(&self)
    }

    /// Adds steps after the others. The other weights stay as they are.
    ///
    /// # Panics
    /// If a name is taken.
    pub fn then<U: Steps<D::Facts>>(self, steps: U) -> Stack<D, T, (S, U)> {
        let Formula { terms, steps: ours, .. } = self.formula.clone();
        Stack::new(self.layout.stack, terms, (ours, steps)).inherit(&self)
    }

    fn inherit<T0, S0>(mut self, old: &Stack<D, T0, S0>) -> Self {
        for field in old.layout.fields() {
            let new = self.layout.field(field.name()).expect("a stack only grows").indices();
            self.packed[new.clone()].copy_from_slice(&old.packed[field.indices()]);
            self.defaults[new].copy_from_slice(&old.defaults[field.indices()]);
        }
        self.lanes = spread(&self.packed);
        for (cache, old) in self.caches.iter_mut().zip(&old.caches) {
            cache.resize(old.stats().bytes);
        }
        (self.domain, self.formula.clock) = (old.domain, old.formula.clock);
        old.retired.iter().fold(self, |stack, &migration| stack.with_migration(migration))
    }

    /// The names, shapes and ranges of the weights.
    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    /// The current weights as the [`layout`](Self::layout)'s flat array.
    pub fn values(&self) -> Vec<[i32; 2]> {
        self.packed.iter().map(|pair| pair.halves()).collect()
    }

    /// The current weights by name.
    pub fn weights(&self) -> Weights {
        self.layout.weights(&self.values())
    }

    /// Replaces the weights and clears the caches. What `weights` leaves out takes its default,
    /// with a warning.
    ///
    /// # Errors
    /// For another game or stack, an unknown name, a wrong shape or a value out of range. The
    /// stack is then unchanged.
    pub fn set_weights(&mut self, weights: &Weights) -> Result<Vec<WeightsWarning>, WeightsError> {
        let mut values = self.defaults.clone();
        let warnings = self.layout.load(weights, &mut values)?;
        self.adopt(pack(&values));
        Ok(warnings)
    }

    fn adopt(&mut self, packed: Box<[Pair]>) {
        self.lanes = spread(&packed);
        self.packed = packed;
        self.clear_caches();
    }

    /// Each cache's name, size and hit count.
    pub fn caches(&self) -> Vec<CacheStats> {
        let mut all: Vec<CacheStats> = self.caches.iter().map(Cache::stats).collect();
        for (outer, table) in self.layout.tables.iter().enumerate().rev() {
            let hits = self.caches[outer].stats().hits;
            for inner in &mut all[outer + 1..][..table.inner] {
                (inner.probes, inner.hits) = (inner.probes + hits, inner.hits + hits);
            }
        }
        all
    }

    /// Empties the cache called `name` and gives it about this size, from 128 bytes to 1 GiB.
    /// Scores never depend on it.
    ///
    /// # Errors
    /// If there is no such cache.
    pub fn set_cache_size(&mut self, name: &str, bytes: usize) -> Result<(), UnknownCache> {
        let mut found = Err(UnknownCache(name.into()));
        for cache in self.caches.iter_mut().filter(|cache| cache.stats().name == name) {
            cache.resize(bytes);
            found = Ok(());
        }
        found
    }

    /// Empties the caches and restarts their counts.
    pub fn clear_caches(&mut self) {
        self.caches.iter_mut().for_each(Cache::clear);
    }

    /// Whether scores fade as the move clock runs out, as they do by default. Switch it off if
    /// your transposition table stores static scores under a key without the clock.
    pub fn set_clock_scaling(&mut self, on: bool) {
        self.formula.clock = on;
    }

    /// The name of the processor path in use.
    pub fn path(&self) -> &'static str {
        self.domain.path()
    }

    /// The score for White, taken apart.
    pub fn explain<B: ?Sized>(&self, board: &B) -> Explanation
    where
        D: Reads<B>,
    {
        self.domain.visit(board, Explaining(self))
    }

    /// The unrounded score for White under `weights`, a flat array of the
    /// [`layout`](Self::layout). Its gradient is left on `tape`.
    ///
    /// # Panics
    /// If `weights` is shorter than the layout.
    pub fn trace<B: ?Sized>(&self, board: &B, weights: &[[f64; 2]], tape: &mut Tape) -> f64
    where
        D: Reads<B>,
    {
        loop {
            let score = self.domain.visit(board, Tracing { stack: self, weights, tape });
            if !tape.grow() {
                return score;
            }
        }
    }
}

fn spread(packed: &[Pair]) -> Box<[Lanes]> {
    packed.iter().map(|pair| pair.halves()).map(|[mg, eg]| [mg, eg, mg, eg]).collect()
}

fn pack(values: &[[i32; 2]]) -> Box<[Pair]> {
    values.iter().copied().map(Pair::new).collect()
}

impl<B: ?Sized, D: Reads<B>, T: Terms<D::Facts>, S: Steps<D::Facts>> Evaluator<B>
    for Stack<D, T, S>
{
    #[inline]
    fn evaluate(&mut self, board: &B) -> Score {
        self.evaluate_for(board, D::side_to_move(board))
    }

    #[inline]
    fn evaluate_for(&mut self, board: &B, side: Color) -> Score {
        let domain = self.domain;
        domain.visit(board, Scoring(self)).for_side(side)
    }

    #[inline]
    fn prefetch(&self, board: &B) {
        self.domain.visit(board, Prefetching(self));
    }
}

impl<D, T, S> fmt::Debug for Stack<D, T, S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Stack")
            .field("game", &self.layout.game)
            .field("name", &self.layout.stack)
            .field("caches", &self.caches)
            .finish_non_exhaustive()
    }
}
