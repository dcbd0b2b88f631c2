//! A middlegame and an endgame value in one integer.

use core::ops::{Add, Mul, Sub};

/// `endgame * 2^32 + middlegame`, so that one addition or multiplication serves both.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pair(i64);

impl Pair {
    #[inline(always)]
    pub(crate) const fn new([middlegame, endgame]: [i32; 2]) -> Self {
        Self(((endgame as i64) << 32).wrapping_add(middlegame as i64))
    }

    /// The same value, hidden from the optimiser at no cost. It would otherwise put off every
    /// addition to the end of the evaluation, and spill hundreds of addends to memory meanwhile.
    #[inline(always)]
    #[allow(unsafe_code, unused_mut)]
    pub(crate) fn now(mut self) -> Self {
        // Miri runs no assembly.
        #[cfg(all(target_arch = "x86_64", not(miri)))]
        // SAFETY: the assembly is empty.
        unsafe {
            core::arch::asm!("/* {} */", inout(reg) self.0, options(pure, nomem, nostack, preserves_flags));
        }
        self
    }

    #[inline(always)]
    pub(crate) const fn halves(self) -> [i32; 2] {
        [self.0 as i32, upper_half(self.0)]
    }

    /// `middlegame * phase + endgame * (full - phase)`, which is the upper half of one product.
    #[inline(always)]
    pub(crate) const fn blend(self, phase: Phase) -> i32 {
        upper_half(self.0.wrapping_mul(phase.shares().0))
    }

    /// The value at this phase, rounded to the nearest. That is cheaper than
    /// [`taper`](Self::taper), but would not be symmetric for a score.
    #[inline(always)]
    pub(crate) const fn nearest(self, phase: Phase) -> i32 {
        let half = Self::new([0, phase.full / 2]).0;
        let blend = upper_half(self.0.wrapping_mul(phase.shares().0).wrapping_add(half));
        if phase.full.count_ones() == 1 {
            blend >> phase.full.ilog2()
        } else {
            blend.div_euclid(phase.full)
        }
    }

    /// What each half adds to the value at this phase.
    pub(crate) fn shares_at(self, Phase { now, full }: Phase) -> [f64; 2] {
        let [middlegame, endgame] = self.halves().map(|half| f64::from(half) / f64::from(full));
        [middlegame * f64::from(now), endgame * f64::from(full - now)]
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

/// How much of the middlegame is left: `now` out of `full`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Phase {
    pub(crate) now: i32,
    pub(crate) full: i32,
}

impl Phase {
    #[inline(always)]
    const fn shares(self) -> Pair {
        Pair::new([self.full - self.now, self.now])
    }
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
