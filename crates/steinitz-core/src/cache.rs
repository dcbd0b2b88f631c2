//! Hash tables that remember what a group of terms said of a key.

use alloc::{boxed::Box, vec};
use core::fmt;

use crate::reading::Sums;

/// The part of a position that a [`Cached`](crate::Cached) term may see.
pub trait Key {
    /// The table's name, such as `"pawns"`.
    const TABLE: &'static str;
    /// The table's default size in bytes.
    const BYTES: usize;

    /// The whole key, without loss: keys with equal words must be equal, so that a hit is exact.
    /// Words that are always zero cost nothing to hash.
    fn words(&self) -> [u64; 3];
}

/// A cache's size, and its use since it was last cleared.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct CacheStats {
    /// The table's name.
    pub name: &'static str,
    /// Its size.
    pub bytes: usize,
    /// How often it was asked.
    pub probes: u64,
    /// How often it knew.
    pub hits: u64,
}

impl CacheStats {
    /// Hits per probe, or 0 before the first probe.
    pub fn hit_rate(&self) -> f64 {
        self.hits as f64 / self.probes.max(1) as f64
    }
}

/// The stack has no cache of this name.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the stack has no cache called `{0}`")]
pub struct UnknownCache(pub(crate) alloc::string::String);

/// One cache line.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
pub(crate) struct Slot {
    pub(crate) key: [u64; 3],
    pub(crate) sums: Sums,
}

#[derive(Clone)]
pub struct Cache {
    pub(crate) slots: Box<[Slot]>,
    pub(crate) probes: u64,
    pub(crate) misses: u64,
    name: &'static str,
}

const MULTIPLIERS: [u64; 3] = [0x9e37_79b9_7f4a_7c15, 0xc2b2_ae3d_27d4_eb4f, 0xd6e8_feb8_6659_fd93];

impl Cache {
    pub(crate) fn new(name: &'static str, bytes: usize) -> Self {
        let slots = vec![Slot::default(); bytes.clamp(128, 1 << 30) / size_of::<Slot>()].into();
        let mut cache = Self { slots, probes: 0, misses: 0, name };
        cache.clear();
        cache
    }

    /// An empty slot holds a key that belongs elsewhere, so no probe can match it: zero belongs in
    /// the first slot, and one in the upper half.
    pub(crate) fn clear(&mut self) {
        self.slots.fill(Slot::default());
        self.slots[0].key = [1, 0, 0];
        (self.probes, self.misses) = (0, 0);
    }

    #[inline(always)]
    pub(crate) fn index(&self, [a, b, c]: [u64; 3]) -> usize {
        let [x, y, z] = MULTIPLIERS;
        let hash =
            a.wrapping_mul(x).wrapping_add(b.wrapping_mul(y)).wrapping_add(c.wrapping_mul(z));
        ((u128::from(hash) * self.slots.len() as u128) >> 64) as usize
    }

    #[inline(always)]
    pub(crate) fn prefetch(&self, key: [u64; 3]) {
        let _slot = self.slots.as_ptr().wrapping_add(self.index(key));
        #[cfg(all(target_arch = "x86_64", target_feature = "sse"))]
        #[allow(unsafe_code, unused_unsafe, reason = "the intrinsic is unsafe in older Rust")]
        // SAFETY: the build has SSE, and a prefetch never faults, whatever the address.
        unsafe {
            use core::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
            _mm_prefetch::<_MM_HINT_T0>(_slot.cast());
        }
    }

    pub(crate) fn stats(&self) -> CacheStats {
        let (bytes, hits) = (size_of_val(&*self.slots), self.probes - self.misses);
        CacheStats { name: self.name, bytes, probes: self.probes, hits }
    }
}

impl fmt::Debug for Cache {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.stats().fmt(f)
    }
}
