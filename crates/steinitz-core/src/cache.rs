//! Hash tables that remember what a group of terms said of a key.

use alloc::{boxed::Box, string::String, vec, vec::Vec};
use core::fmt;

use crate::{Shows, pair::Pair, sums::Sums};

/// The part of a position that a [`Cached`](crate::Cached) term may see.
pub trait Key: Sized {
    /// The table's name, such as `"pawns"`.
    const TABLE: &'static str;
    /// The table's default size in bytes.
    const BYTES: usize;

    /// The whole key, without loss, so that a hit is exact. Words that are always zero cost nothing
    /// to hash.
    fn words(&self) -> [u64; 3];

    /// The key with these [`words`](Self::words), which is what the terms see when the table misses.
    fn from_words(words: [u64; 3]) -> Self;
}

/// A [`Key`] that can be found in the facts `F`.
///
/// A key that the facts [show](Shows) has this already. Implement it for a key of your own making.
///
/// ```
#[doc = include_str!("stones.txt")]
/// struct Counts([u64; 2]);
///
/// impl Key for Counts {
///     const TABLE: &str = "my_counts";
///     const BYTES: usize = 4096;
///     fn words(&self) -> [u64; 3] { [self.0[0], self.0[1], 0] }
///     fn from_words([white, black, _]: [u64; 3]) -> Self { Self([white, black]) }
/// }
///
/// impl KeyOf<Stones> for Counts {
///     fn of(stones: &Stones) -> Self { Self(stones.0.map(|set| set.count_ones().into())) }
/// }
///
/// weights! { struct Crowd as "my_crowd" { STONES[9] = |n| (n * n, 0); } }
/// impl Term for Crowd {
///     type Facts = Counts;
///     fn read(&self, counts: &Counts, us: Color, r: &mut impl Reading) {
///         r.times(Self::STONES.at(counts.0[us.index()] as usize), 1);
///     }
/// }
///
/// let mut stack = count().with(Cached::<Counts, _>::new(Crowd));
/// assert_eq!(score(&mut stack, [0b011, 0]), 204);
/// assert_eq!(score(&mut stack, [0b110, 0]), 204);
/// assert_eq!(stack.caches()[0].hits, 1);
/// ```
pub trait KeyOf<F>: Key {
    /// Whether finding it needs the whole facts, the costly ones included.
    const WHOLE: bool = true;

    /// The key of this position.
    fn of(facts: &F) -> Self;

    /// The key, if the facts hold it ready. Its slot can then be fetched early.
    #[doc(hidden)]
    #[inline(always)]
    fn shown(_: &F) -> Option<&Self> {
        None
    }
}

impl<F: Shows<K>, K: Key> KeyOf<F> for K {
    const WHOLE: bool = F::WHOLE;

    #[inline(always)]
    fn of(facts: &F) -> Self {
        Self::from_words(facts.show().words())
    }

    #[inline(always)]
    fn shown(facts: &F) -> Option<&Self> {
        Some(facts.show())
    }
}

/// A cache's size, and its use since it was last cleared. A table behind another counts that one's
/// hits as its own, so that its misses per probe tell how often its terms are read.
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

/// The stack has no cache of this name, or there is no memory for the size that was asked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CacheError(pub(crate) String);

impl fmt::Display for CacheError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl core::error::Error for CacheError {}

/// A table that a stack needs.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Plan {
    pub(crate) name: &'static str,
    pub(crate) bytes: usize,
    pub(crate) wide: bool,
    /// How many of the next tables stand behind this one.
    pub(crate) inner: usize,
}

/// Half a cache line, for terms that feed only the score.
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
struct Narrow([u64; 3], Pair);

/// A whole one, for terms that feed gauges too.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Wide([u64; 3], Sums);

/// A table with slots of one kind. Its methods take that kind as `wide`, a constant once inlined.
pub struct Cache {
    narrow: Box<[Narrow]>,
    wide: Box<[Wide]>,
    probes: u64,
    misses: u64,
    name: &'static str,
}

const MULTIPLIERS: [u64; 3] = [0x9e37_79b9_7f4a_7c15, 0xc2b2_ae3d_27d4_eb4f, 0xd6e8_feb8_6659_fd93];

/// The least size of a table.
pub const LEAST_CACHE_BYTES: usize = 128;

impl Cache {
    /// Without the memory it has the least size, which changes no score.
    pub(crate) fn new(name: &'static str, bytes: usize, wide: bool) -> Self {
        let mut cache = Self {
            narrow: vec![Narrow::default(); if wide { 0 } else { 4 }].into(),
            wide: vec![Wide::default(); if wide { 2 } else { 0 }].into(),
            probes: 0,
            misses: 0,
            name,
        };
        if cache.resize(bytes).is_none() {
            cache.clear();
        }
        cache
    }

    /// Without the memory it gives `None`, and stays as it was.
    pub(crate) fn resize(&mut self, bytes: usize) -> Option<()> {
        fn slots<T: Clone + Default>(count: usize) -> Option<Box<[T]>> {
            let mut slots = Vec::new();
            slots.try_reserve_exact(count).ok()?;
            slots.resize(count, T::default());
            Some(slots.into())
        }
        let lines = bytes.clamp(LEAST_CACHE_BYTES, 1 << 30) / size_of::<Wide>();
        match self.narrow.is_empty() {
            true => self.wide = slots(lines)?,
            false => self.narrow = slots(2 * lines)?,
        }
        self.clear();
        Some(())
    }

    /// An empty slot holds a key that belongs elsewhere, so no probe can match it: zero belongs in
    /// the first slot, and one in the upper half.
    pub(crate) fn clear(&mut self) {
        self.narrow.fill(Narrow::default());
        self.wide.fill(Wide::default());
        self.store(self.narrow.is_empty(), 0, [1, 0, 0], Sums::default());
        (self.probes, self.misses) = (0, 0);
    }

    #[inline(always)]
    pub(crate) fn index(&self, wide: bool, [a, b, c]: [u64; 3]) -> usize {
        let [x, y, z] = MULTIPLIERS;
        let hash =
            a.wrapping_mul(x).wrapping_add(b.wrapping_mul(y)).wrapping_add(c.wrapping_mul(z));
        let slots = if wide { self.wide.len() } else { self.narrow.len() };
        ((u128::from(hash) * slots as u128) >> 64) as usize
    }

    #[inline(always)]
    pub(crate) fn probe(&mut self, wide: bool, index: usize, key: [u64; 3]) -> Option<Sums> {
        self.probes += 1;
        let ([a, b, c], sums) = if wide {
            (self.wide[index].0, self.wide[index].1)
        } else {
            (self.narrow[index].0, Sums::of_score(self.narrow[index].1))
        };
        ((a ^ key[0]) | (b ^ key[1]) | (c ^ key[2]) == 0).then_some(sums)
    }

    #[inline(always)]
    pub(crate) fn store(&mut self, wide: bool, index: usize, key: [u64; 3], sums: Sums) {
        self.misses += 1;
        if wide {
            self.wide[index] = Wide(key, sums);
        } else {
            self.narrow[index] = Narrow(key, sums.0[0]);
        }
    }

    #[inline(always)]
    pub(crate) fn prefetch(&self, wide: bool, key: [u64; 3]) {
        let index = self.index(wide, key);
        let _slot: *const i8 = if wide {
            self.wide.as_ptr().wrapping_add(index).cast()
        } else {
            self.narrow.as_ptr().wrapping_add(index).cast()
        };
        #[cfg(all(target_arch = "x86_64", target_feature = "sse", not(miri)))]
        #[allow(unsafe_code, unused_unsafe, reason = "the intrinsic is unsafe in older Rust")]
        // SAFETY: the build has SSE, and a prefetch never faults, whatever the address.
        unsafe {
            use core::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
            _mm_prefetch::<_MM_HINT_T0>(_slot);
        }
    }

    pub(crate) fn stats(&self) -> CacheStats {
        let bytes = size_of_val(&*self.narrow) + size_of_val(&*self.wide);
        CacheStats { name: self.name, bytes, probes: self.probes, hits: self.probes - self.misses }
    }
}

impl Clone for Cache {
    fn clone(&self) -> Self {
        let mut clone = Self::new(self.name, self.stats().bytes, self.narrow.is_empty());
        if clone.stats().bytes == self.stats().bytes {
            clone.narrow.copy_from_slice(&self.narrow);
            clone.wide.copy_from_slice(&self.wide);
            (clone.probes, clone.misses) = (self.probes, self.misses);
        }
        clone
    }
}

impl fmt::Debug for Cache {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.stats().fmt(f)
    }
}
