//! Wrappers around a group of terms.

use core::marker::PhantomData;

use super::Terms;
use crate::{
    Key, Layout, Shows, Step, Steps,
    cache::{Cache, Plan},
    reading::{Place, Walk},
};

/// Terms behind a hash table. They see only the key `K`, so a hit is always right.
///
/// They may include tables with narrower keys, which are asked only when this one misses.
#[derive(Debug)]
pub struct Cached<K, T>(T, PhantomData<fn(K)>);

impl<K: Key, T: Terms<K>> Cached<K, T> {
    /// Puts `terms` behind the table that `K` names.
    pub const fn new(terms: T) -> Self {
        const { assert!(!T::TAPERS, "apply a step outside the cache, since no key holds the phase") };
        Self(terms, PhantomData)
    }
}

impl<K, T: Clone> Clone for Cached<K, T> {
    fn clone(&self) -> Self {
        Self(self.0.clone(), PhantomData)
    }
}

impl<K: Key, T: Terms<K> + Default> Default for Cached<K, T> {
    fn default() -> Self {
        Self::new(T::default())
    }
}

impl<F: Shows<K>, K: Key + 'static, T: Terms<K>> Terms<F> for Cached<K, T> {
    const WEIGHTS: usize = T::WEIGHTS;
    const TABLES: usize = 1 + T::TABLES;
    const CHANNELS: u32 = T::CHANNELS;
    const WHOLE: bool = F::WHOLE;
    const TAPERS: bool = false;

    fn declare(layout: &mut Layout) {
        let wide = T::CHANNELS != 1;
        layout.tables.push(Plan { name: K::TABLE, bytes: K::BYTES, wide, inner: T::TABLES });
        T::declare(layout);
    }

    #[inline(always)]
    fn read<R: Walk>(&self, facts: &F, r: &mut R, place: Place) {
        r.cached(&self.0, facts.show(), Place { walked: None, ..place });
    }

    #[inline(always)]
    fn prefetch(facts: &F, caches: &[Cache]) {
        caches[0].prefetch(T::CHANNELS != 1, facts.show().words());
    }
}

/// A named group of terms whose tapered sum passes through a step of its own. That step sees the
/// gauges as far as they have been fed.
#[derive(Clone, Debug)]
pub struct Transformed<T, S> {
    name: &'static str,
    terms: T,
    step: S,
}

impl<T, S> Transformed<T, S> {
    /// In an explanation, `name` holds the terms and then the step.
    pub const fn new(name: &'static str, terms: T, step: S) -> Self {
        Self { name, terms, step }
    }
}

impl<F: Shows<S::Facts>, T: Terms<F>, S: Step> Terms<F> for Transformed<T, S> {
    const WEIGHTS: usize = T::WEIGHTS + <S as Steps<F>>::WEIGHTS;
    const TABLES: usize = T::TABLES;
    const CHANNELS: u32 = T::CHANNELS | 1;
    const WHOLE: bool = T::WHOLE || F::WHOLE;
    const TAPERS: bool = true;

    fn declare(layout: &mut Layout) {
        const { assert!(!S::READS_CLOCK, "a step that reads the clock belongs after the terms") };
        T::declare(layout);
        <S as Steps<F>>::declare(layout);
    }

    #[inline(always)]
    fn read<R: Walk>(&self, facts: &F, r: &mut R, place: Place) {
        let outer = r.open(self.name);
        // Nothing in here was read during the walk, since it has a sum of its own.
        self.terms.read(facts, r, Place { walked: None, ..place });
        let sum = r.total();
        let total = self.step.run(facts, sum, r, place.after(T::WEIGHTS, 0), false);
        r.close(outer, total);
    }

    #[inline(always)]
    fn prefetch(facts: &F, caches: &[Cache]) {
        T::prefetch(facts, caches);
    }
}
