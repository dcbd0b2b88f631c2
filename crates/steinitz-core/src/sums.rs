//! The running sums of an evaluation: the score, and each side's gauges.

use crate::{
    Color, Gauge,
    pair::{Pair, Phase},
};

/// How many sums there are. Each is a *channel*.
pub(crate) const CHANNELS: usize = 5;

/// In a set of channels, which has a bit for each: the score alone.
pub(crate) const SCORE: u32 = 1;

/// The channel of a side's gauge, or of the score.
#[inline(always)]
pub(crate) const fn channel(gauge: Option<Gauge>, side: Color) -> usize {
    match gauge {
        None => 0,
        Some(gauge) => 1 + 2 * gauge as usize + side.index(),
    }
}

/// The channel that takes the place of this one when the sides are exchanged.
pub(crate) const fn opposite(channel: usize) -> usize {
    if channel == 0 { 0 } else { ((channel - 1) ^ 1) + 1 }
}

/// The sign with which a side's weight enters its channel: only the score is White's less Black's.
#[inline(always)]
pub(crate) const fn sign(gauge: Option<Gauge>, side: Color) -> i32 {
    if gauge.is_none() { side.sign() } else { 1 }
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Sums(pub(crate) [Pair; CHANNELS]);

impl Sums {
    /// A score, with empty gauges.
    #[inline(always)]
    pub(crate) fn of_score(score: Pair) -> Self {
        let none = Pair::default();
        Self([score, none, none, none, none])
    }

    #[inline(always)]
    pub(crate) fn credit(&mut self, gauge: Option<Gauge>, side: Color, value: Pair) {
        let sum = &mut self.0[channel(gauge, side)];
        *sum = if sign(gauge, side) > 0 { *sum + value } else { *sum - value }.now();
    }

    /// Adds these channels of `other`.
    #[inline(always)]
    pub(crate) fn join(&mut self, other: Self, channels: u32) {
        // Written out, since a loop would keep the sums in memory.
        macro_rules! add {
            ($($channel:literal)*) => {$(
                if channels & 1 << $channel != 0 {
                    self.0[$channel] = (self.0[$channel] + other.0[$channel]).now();
                }
            )*};
        }
        add!(0 1 2 3 4);
    }

    #[inline(always)]
    pub(crate) fn score(&self, phase: Phase) -> i32 {
        self.0[0].taper(phase)
    }

    #[inline(always)]
    pub(crate) fn gauge(&self, gauge: Gauge, side: Color, phase: Phase) -> i32 {
        self.0[channel(Some(gauge), side)].nearest(phase)
    }

    /// Starts the score again from zero for a group of terms, and gives what it was.
    #[inline(always)]
    pub(crate) fn open_group(&mut self) -> Pair {
        core::mem::take(&mut self.0[0])
    }

    /// Returns to the `outer` score, with the group's `total` added in every phase.
    #[inline(always)]
    pub(crate) fn close_group(&mut self, outer: Pair, total: i32) {
        self.0[0] = outer + Pair::new([1, 1]) * total;
    }
}
