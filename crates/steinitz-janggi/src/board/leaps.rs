//! Where horses and elephants land, by what stands in their way.
//!
//! Sets here are folded into one word, with the piece's point as bit 0. They are then the same for
//! every point, so the tables are tiny. Leaps off the board wrap around, and are lost in unfolding.

/// A table with an entry for each way in which the points of `legs` can be occupied.
pub(super) struct Leaps<const N: usize> {
    legs: u64,
    /// Multiplying by this brings each of those points to a top bit of its own.
    gather: u64,
    landings: [u64; N],
}

/// A leap: the points that must be empty, and where it lands, by their numbers less the piece's.
type Way = ([i32; 2], i32);

impl<const N: usize> Leaps<N> {
    /// Each way also holds backward, with all its numbers negated.
    const fn new(gather: u64, ways: [Way; 4]) -> Self {
        const fn bit(offset: i32) -> u64 {
            1u64.rotate_left(offset as u32)
        }
        let (mut leaps, mut way) = (Self { legs: 0, gather, landings: [0; N] }, 0);
        let mut all = [(0, 0); 8];
        while way < 8 {
            let (([first, second], landing), sign) = (ways[way / 2], [1, -1][way % 2]);
            all[way] = (bit(sign * first) | bit(sign * second), bit(sign * landing));
            leaps.legs |= all[way].0;
            way += 1;
        }
        let (mut occupied, mut seen) = (0u64, [false; N]);
        loop {
            let (entry, mut way) = (leaps.entry(occupied), 0);
            assert!(!seen[entry], "the multiplier tells all occupations apart");
            seen[entry] = true;
            while way < 8 {
                leaps.landings[entry] |= if all[way].0 & occupied == 0 { all[way].1 } else { 0 };
                way += 1;
            }
            occupied = occupied.wrapping_sub(leaps.legs) & leaps.legs;
            if occupied == 0 {
                return leaps;
            }
        }
    }

    #[inline(always)]
    const fn entry(&self, occupied: u64) -> usize {
        ((occupied & self.legs).wrapping_mul(self.gather) >> (64 - N.ilog2())) as usize
    }

    /// The landings whose ways are free.
    #[inline(always)]
    pub(super) fn past(&self, occupied: u64) -> u64 {
        self.landings[self.entry(occupied)]
    }
}

// These are no statics, since another crate would then load each mask and multiplier.
const NEIGHBORS: u64 = 0x1008_0000_0000_0081;

pub(super) const HORSE: &Leaps<16> =
    &Leaps::new(NEIGHBORS, [([9; 2], 17), ([9; 2], 19), ([1; 2], 11), ([1; 2], -7)]);

/// An elephant must pass both its first step and its second, which is where a horse would land.
pub(super) const ELEPHANT_FIRST: &Leaps<16> =
    &Leaps::new(NEIGHBORS, [([9; 2], 25), ([9; 2], 29), ([1; 2], 21), ([1; 2], -15)]);
pub(super) const ELEPHANT_SECOND: &Leaps<256> =
    &Leaps::new(0x4_2800_0001_0042, [([17; 2], 25), ([19; 2], 29), ([11; 2], 21), ([-7; 2], -15)]);

/// The way back: from a target to the points from which it is attacked.
pub(super) const HORSE_BACK: &Leaps<16> =
    &Leaps::new(0x10_0000_0000_0080, [([8; 2], 7), ([8; 2], 17), ([10; 2], 11), ([10; 2], 19)]);
pub(super) const ELEPHANT_BACK: &Leaps<256> = &Leaps::new(
    0x20_0420_0000_1840,
    [([8, 16], 15), ([8, 16], 25), ([10, 20], 21), ([10, 20], 29)],
);
