//! The weights, names and caches of a stack. They are the same for any terms, so the code that
//! changes them is compiled once.

use alloc::{boxed::Box, format, vec::Vec};

use crate::{
    CacheError, CacheStats, Layout, Shared, Weights, WeightsError, WeightsWarning,
    cache::Cache,
    pair::Pair,
    place::{MOST_MEMBERS, Presence},
    weights::load::{Defaults, are_older, load},
};

#[derive(Clone)]
pub(crate) struct Contents {
    /// Boxed, since the counts in front of a shared slice would cost the hot path a register.
    pub(crate) weights: Shared<Box<[Pair]>>,
    /// In place, so that the hot path needs no pointer to it and no test of its length.
    pub(crate) presence: [Presence; MOST_MEMBERS],
    pub(crate) caches: Box<[Cache]>,
    pub(crate) layout: Shared<Layout>,
    defaults: Shared<Defaults>,
    clock: bool,
}

impl Contents {
    pub(crate) fn new(layout: Layout) -> Self {
        let values = layout.starting_values();
        Self {
            weights: pack(&values),
            presence: layout.presence(&values, true),
            caches: layout.caches.iter().map(|c| Cache::new(c.name, c.bytes, c.wide)).collect(),
            layout: layout.into(),
            defaults: Defaults { values, earlier: Vec::new() }.into(),
            clock: true,
        }
    }

    /// Takes over all that was set in a stack whose members it has too.
    #[inline]
    pub(crate) fn inherit(&mut self, old: &Self) {
        let (mut layout, mut values) = ((*self.layout).clone(), self.values());
        let mut defaults =
            Defaults { values: values.clone(), earlier: old.defaults.earlier.clone() };
        layout.inherit(&old.layout);
        for field in old.layout.fields() {
            let new = layout.field(field.name()).expect("a stack only grows").indices();
            for (new, was) in new.zip(field.indices()) {
                values[new] = old.weights[was].halves();
                defaults.values[new] = old.defaults.values[was];
            }
        }
        for (cache, old) in self.caches.iter_mut().zip(&old.caches) {
            _ = cache.resize(old.stats().bytes);
        }
        (self.defaults, self.clock) = (defaults.into(), old.clock);
        self.adopt(layout, values);
    }

    pub(crate) fn values(&self) -> Vec<[i32; 2]> {
        self.weights.iter().map(|pair| pair.halves()).collect()
    }

    pub(crate) fn load(&mut self, weights: &Weights) -> Result<Vec<WeightsWarning>, WeightsError> {
        let loaded = load(&self.layout, &self.defaults, weights)?;
        self.adopt(loaded.layout, loaded.values);
        Ok(loaded.warnings)
    }

    pub(crate) fn load_defaults(&mut self, weights: &Weights) -> Result<(), WeightsError> {
        self.load(weights)?;
        let mut earlier = self.defaults.earlier.clone();
        earlier.extend(are_older(&self.layout, weights).then(|| weights.clone()));
        self.defaults = Defaults { values: self.values(), earlier }.into();
        Ok(())
    }

    pub(crate) fn change_layout(&mut self, change: &mut dyn FnMut(&mut Layout)) {
        let mut layout = (*self.layout).clone();
        change(&mut layout);
        self.adopt(layout, self.values());
    }

    fn adopt(&mut self, layout: Layout, mut values: Vec<[i32; 2]>) {
        for field in layout.fields().iter().filter(|field| field.is_dropped()) {
            values[field.indices()].fill([0; 2]);
        }
        self.presence = layout.presence(&values, self.clock);
        self.weights = pack(&values);
        self.layout = layout.into();
        self.clear_caches();
    }

    pub(crate) fn set_clock_scaling(&mut self, on: bool) {
        self.clock = on;
        self.presence = self.layout.presence(&self.values(), on);
    }

    pub(crate) fn cache_stats(&self) -> Vec<CacheStats> {
        let mut all: Vec<CacheStats> = self.caches.iter().map(Cache::stats).collect();
        for (outer, plan) in self.layout.caches.iter().enumerate().rev() {
            let hits = self.caches[outer].stats().hits;
            for inner in &mut all[outer + 1..][..plan.inner] {
                (inner.probes, inner.hits) = (inner.probes + hits, inner.hits + hits);
            }
        }
        all
    }

    pub(crate) fn set_cache_size(&mut self, name: &str, bytes: usize) -> Result<(), CacheError> {
        let mut found = Err(CacheError(format!("the stack has no cache called `{name}`")));
        for cache in self.caches.iter_mut().filter(|cache| cache.stats().name == name) {
            let refusal =
                || CacheError(format!("no memory for {bytes} bytes of the cache `{name}`"));
            cache.resize(bytes).ok_or_else(refusal)?;
            found = Ok(());
        }
        found
    }

    pub(crate) fn clear_caches(&mut self) {
        self.caches.iter_mut().for_each(Cache::clear);
    }
}

fn pack(values: &[[i32; 2]]) -> Shared<Box<[Pair]>> {
    Shared::new(values.iter().copied().map(Pair::new).collect())
}
