//! Terms behind a hash table.

use core::marker::PhantomData;

use crate::{
    Key, KeyOf, Layout, Terms,
    cache::{Cache, Plan},
    place::{Needs, Place},
    reading::{Behind, Reader},
    sums::SCORE,
};

/// Terms behind a hash table. They see only the key `K`, so a hit is always right.
///
/// They may include tables with narrower keys, which are asked only when this one misses. For a
/// key of your own making, see [`KeyOf`].
#[derive(Debug)]
pub struct Cached<K, T>(T, PhantomData<fn(K)>);

impl<K: Key, T: Terms<K>> Cached<K, T> {
    /// Whether a slot must hold the gauges beside the score.
    const WIDE: bool = T::NEEDS.channels != SCORE;

    /// Puts `terms` behind the table that `K` names.
    pub const fn new(terms: T) -> Self {
        const {
            assert!(!T::NEEDS.has_step, "apply a step outside the cache: no key holds the phase");
        }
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

impl<F, K: KeyOf<F> + 'static, T: Terms<K>> Terms<F> for Cached<K, T> {
    const NEEDS: Needs = Needs { caches: 1 + T::NEEDS.caches, whole: K::WHOLE, ..T::NEEDS };

    fn declare(&self, layout: &mut Layout) {
        let inner = T::NEEDS.caches;
        layout.caches.push(Plan { name: K::TABLE, bytes: K::BYTES, wide: Self::WIDE, inner });
        self.0.declare(layout);
    }

    #[inline(always)]
    fn read<R: Reader>(&self, facts: &F, r: &mut R, place: Place) {
        let made;
        let key = if let Some(shown) = K::shown(facts) {
            shown
        } else {
            made = K::of(facts);
            &made
        };
        r.cached(key, self, Place { in_walk: 0, ..place });
    }

    #[inline(always)]
    fn prefetch(facts: &F, caches: &[Cache], place: Place) {
        // A key of the whole facts is not known before the walk.
        if let (Some(cache), false) = (caches.get(place.cache), K::WHOLE) {
            cache.prefetch(Self::WIDE, K::of(facts).words());
        }
    }
}

impl<K, T: Terms<K>> Behind<K> for Cached<K, T> {
    const INNER: Needs = T::NEEDS;

    #[inline(always)]
    fn read_through<R: Reader>(&self, key: &K, r: &mut R, place: Place) {
        T::prefetch(key, r.caches(), place);
        self.0.read(key, r, place);
    }
}
