//! The ways of the x86-64 paths. Holding a value proves that the processor has its features.
#![allow(unsafe_code)]

use core::arch::x86_64::*;

use steinitz_core::__private::{Lanes, Processor};

/// Counts with plain integers, which beats AVX2's table of nibbles.
#[derive(Clone, Copy)]
pub(crate) struct Avx2(());

impl Avx2 {
    #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
    #[inline]
    pub(crate) fn new() -> Self {
        Self(())
    }
}

impl Processor for Avx2 {
    #[inline(always)]
    fn aside<T>(&self, work: impl FnOnce() -> T) -> T {
        #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
        #[inline(never)]
        fn apart<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        // SAFETY: `self` proves the features.
        unsafe { apart(work) }
    }
}

/// Counts four sets at a time. Registers of 256 bits spare older processors a drop in their clock.
#[derive(Clone, Copy)]
pub(crate) struct Avx512 {
    avx2: Avx2,
    /// The middlegame and endgame sums of White, Black, White and Black.
    sums: __m256i,
    sets: __m128i,
    weights: __m128i,
    /// Whether `sets` and `weights` wait for two more to fill a register. Constant once inlined.
    waiting: bool,
}

impl Avx512 {
    #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt,avx512vl,avx512vpopcntdq")]
    #[inline]
    pub(crate) fn new() -> Self {
        let (sums, none) = (_mm256_setzero_si256(), _mm_setzero_si128());
        Self { avx2: Avx2::new(), sums, sets: none, weights: none, waiting: false }
    }
}

impl Processor for Avx512 {
    const TALLIES: bool = true;

    #[inline(always)]
    fn tally(&mut self, [a, b, c, d]: Lanes, [white, black]: [u64; 2]) {
        // SAFETY: `self` proves the features, and nothing here touches memory.
        unsafe {
            let weights = _mm_setr_epi32(a, b, c, d);
            let sets = _mm_set_epi64x(black as i64, white as i64);
            if self.waiting {
                let counts = _mm256_popcnt_epi64(_mm256_set_m128i(sets, self.sets));
                // Each count goes under both halves of its weight.
                let counts = _mm256_shuffle_epi32::<0b10_10_00_00>(counts);
                let products = _mm256_madd_epi16(counts, _mm256_set_m128i(weights, self.weights));
                self.sums = _mm256_add_epi32(self.sums, products);
            }
            (self.weights, self.sets, self.waiting) = (weights, sets, !self.waiting);
        }
    }

    #[inline(always)]
    fn take(&mut self) -> Lanes {
        if self.waiting {
            self.tally([0; 4], [0; 2]);
        }
        // SAFETY: `self` proves the features.
        let sums = unsafe {
            let sums = core::mem::replace(&mut self.sums, _mm256_setzero_si256());
            _mm_add_epi32(_mm256_castsi256_si128(sums), _mm256_extracti128_si256::<1>(sums))
        };
        safe_arch::m128i(sums).into()
    }

    #[inline(always)]
    fn aside<T>(&self, work: impl FnOnce() -> T) -> T {
        self.avx2.aside(work)
    }
}
