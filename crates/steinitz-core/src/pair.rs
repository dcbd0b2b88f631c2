//! A middlegame and an endgame value in one integer.

use core::ops::{Add, Mul, Sub};

use crate::Color;

/// Hides a running sum from the optimiser, at no cost. It would otherwise put off every addition
/// to the end of the evaluation, and spill hundreds of addends to memory meanwhile.
#[cfg(target_arch = "x86_64")]
macro_rules! keep_in_place {
    ($class:ident, $sum:expr) => {
        #[allow(unsafe_code)]
        // SAFETY: the assembly is empty.
        unsafe {
            core::arch::asm!("/* {} */", inout($class) $sum, options(pure, nomem, nostack, preserves_flags));
        }
    };
}

#[cfg(not(target_arch = "x86_64"))]
macro_rules! keep_in_place {
    ($class:ident, $sum:expr) => {
        let _ = &mut $sum;
    };
}

/// `endgame * 2^32 + middlegame`, so that one addition or multiplication serves both.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Pair(i64);

impl Pair {
    #[inline(always)]
    pub(crate) const fn new([middlegame, endgame]: [i32; 2]) -> Self {
        Self(((endgame as i64) << 32).wrapping_add(middlegame as i64))
    }

    /// The same value, computed here and now.
    #[inline(always)]
    pub(crate) fn now(mut self) -> Self {
        keep_in_place!(reg, self.0);
        self
    }

    #[inline(always)]
    pub(crate) const fn halves(self) -> [i32; 2] {
        [self.0 as i32, upper_half(self.0)]
    }

    /// `middlegame * phase + endgame * (full - phase)`, which is the upper half of one product.
    #[inline(always)]
    pub(crate) const fn blend(self, Phase { now, full }: Phase) -> i32 {
        upper_half(self.0.wrapping_mul(Self::new([full - now, now]).0))
    }

    /// The value at this phase, rounded to the nearest. That is cheaper than
    /// [`taper`](Self::taper), but would not be symmetric for a score.
    #[inline(always)]
    pub(crate) const fn nearest(self, phase: Phase) -> i32 {
        self.blend(phase).wrapping_add(phase.full / 2).div_euclid(phase.full)
    }

    /// The value at this phase, rounded toward zero.
    #[inline(always)]
    pub(crate) const fn taper(self, phase: Phase) -> i32 {
        self.blend(phase) / phase.full
    }
}

/// A negative lower half has borrowed one from the upper; the addition pays it back.
#[inline(always)]
const fn upper_half(packed: i64) -> i32 {
    (packed.wrapping_add(1 << 31) >> 32) as i32
}

#[cfg(target_feature = "sse2")]
type Vector = safe_arch::m128i;
#[cfg(not(target_feature = "sse2"))]
type Vector = [i64; 2];

#[inline(always)]
fn plus(sum: Vector, [white, black]: [i64; 2]) -> Vector {
    #[cfg(target_feature = "sse2")]
    return safe_arch::add_i64_m128i(sum, safe_arch::set_i64_m128i(black, white));
    #[cfg(not(target_feature = "sse2"))]
    return [sum[0].wrapping_add(white), sum[1].wrapping_add(black)];
}

/// A pair for each side, kept in vector registers so that the compiler vectorises what feeds it.
/// Two sums take turns, so that an addition need not wait for the one before.
#[derive(Clone, Copy, Default)]
pub(crate) struct Lanes(Vector, Vector);

impl Lanes {
    /// Adds each side's value so many times.
    #[inline(always)]
    pub(crate) fn add(&mut self, [white, black]: [Pair; 2], counts: [i64; 2]) {
        let products = [white.0.wrapping_mul(counts[0]), black.0.wrapping_mul(counts[1])];
        *self = Self(self.1, plus(self.0, products));
        #[cfg(target_feature = "sse2")]
        keep_in_place!(xmm_reg, self.1.0);
    }

    #[inline(always)]
    pub(crate) fn of(self, side: Color) -> Pair {
        Pair(<[i64; 2]>::from(plus(self.0, self.1.into()))[side.index()])
    }
}

/// How much of the middlegame is left: `now` out of `full`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Phase {
    pub(crate) now: i32,
    pub(crate) full: i32,
}

impl Add for Pair {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self(self.0.wrapping_add(other.0))
    }
}

impl Sub for Pair {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self(self.0.wrapping_sub(other.0))
    }
}

impl Mul<i32> for Pair {
    type Output = Self;

    #[inline(always)]
    fn mul(self, times: i32) -> Self {
        Self(self.0.wrapping_mul(times.into()))
    }
}

#[cfg(test)]
mod tests {
    use proptest::{prelude::*, test_runner::RngSeed};

    use super::*;

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn packed_arithmetic_matches_the_two_halves(
            a in [-100_000..100_000, -100_000..100_000],
            b in [-4000..4000, -4000..4000],
            times in -64..64,
            now in 0..=128,
        ) {
            let sum = Pair::new(a) - Pair::new(b) * times;
            let [middlegame, endgame] = [a[0] - b[0] * times, a[1] - b[1] * times];
            prop_assert_eq!(sum.halves(), [middlegame, endgame]);
            prop_assert_eq!(
                sum.taper(Phase { now, full: 128 }),
                (middlegame * now + endgame * (128 - now)) / 128
            );
        }
    }
}
