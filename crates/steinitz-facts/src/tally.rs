//! Weighted counts of squares, four sets at a time.
#![allow(unsafe_code)]

use core::arch::x86_64::*;

use steinitz_core::__private::{Lanes, Tally};

/// A tally in 256-bit registers. Holding one proves that the processor has all that the AVX2 path needs, and with
/// `POPCOUNT` the vector population count of AVX-512.
#[derive(Clone, Copy)]
pub(crate) struct Wide<const POPCOUNT: bool> {
    /// The middlegame and endgame sums of White, Black, White and Black.
    sums: __m256i,
    sets: __m128i,
    weights: __m128i,
    /// Whether `sets` and `weights` wait for two more to fill a register. Constant once inlined.
    waiting: bool,
}

impl Wide<false> {
    #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
    #[inline]
    pub(crate) fn avx2() -> Self {
        Self {
            sums: _mm256_setzero_si256(),
            sets: _mm_setzero_si128(),
            weights: _mm_setzero_si128(),
            waiting: false,
        }
    }
}

impl Wide<true> {
    #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt,avx512vl,avx512vpopcntdq")]
    #[inline]
    pub(crate) fn avx512() -> Self {
        Self {
            sums: _mm256_setzero_si256(),
            sets: _mm_setzero_si128(),
            weights: _mm_setzero_si128(),
            waiting: false,
        }
    }
}

impl<const POPCOUNT: bool> Wide<POPCOUNT> {
    #[inline(always)]
    fn add_four(&mut self, weights: __m128i, sets: __m128i) {
        // SAFETY: `self` proves the features, and nothing here touches memory.
        unsafe {
            let sets = _mm256_set_m128i(sets, self.sets);
            let counts = if POPCOUNT {
                _mm256_popcnt_epi64(sets)
            } else {
                // A table gives 4 plus each low nibble's bits and another 4 less each high one's,
                // so that one sum of differences adds them all.
                let more = _mm256_broadcastsi128_si256(_mm_setr_epi8(
                    4, 5, 5, 6, 5, 6, 6, 7, 5, 6, 6, 7, 6, 7, 7, 8,
                ));
                let less = _mm256_broadcastsi128_si256(_mm_setr_epi8(
                    4, 3, 3, 2, 3, 2, 2, 1, 3, 2, 2, 1, 2, 1, 1, 0,
                ));
                let nibble = _mm256_set1_epi8(15);
                let low = _mm256_and_si256(sets, nibble);
                let high = _mm256_and_si256(_mm256_srli_epi16::<4>(sets), nibble);
                _mm256_sad_epu8(_mm256_shuffle_epi8(more, low), _mm256_shuffle_epi8(less, high))
            };
            let twice = _mm256_shuffle_epi32::<0b10_10_00_00>(counts);
            let weights = _mm256_set_m128i(weights, self.weights);
            self.sums = _mm256_add_epi32(self.sums, _mm256_madd_epi16(twice, weights));
        }
    }
}

impl<const POPCOUNT: bool> Tally for Wide<POPCOUNT> {
    #[inline(always)]
    fn add(&mut self, [a, b, c, d]: Lanes, [white, black]: [u64; 2]) {
        // SAFETY: x86-64 always has SSE2.
        let (weights, sets) =
            unsafe { (_mm_setr_epi32(a, b, c, d), _mm_set_epi64x(black as i64, white as i64)) };
        if self.waiting {
            self.add_four(weights, sets);
        }
        (self.weights, self.sets, self.waiting) = (weights, sets, !self.waiting);
    }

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

    #[inline(always)]
    fn take(&mut self) -> Lanes {
        if self.waiting {
            self.add([0; 4], [0; 2]);
        }
        // SAFETY: `self` proves the features, and any bits are valid integers.
        unsafe {
            let sums = core::mem::replace(&mut self.sums, _mm256_setzero_si256());
            let upper = _mm256_extracti128_si256::<1>(sums);
            core::mem::transmute(_mm_add_epi32(_mm256_castsi256_si128(sums), upper))
        }
    }
}
