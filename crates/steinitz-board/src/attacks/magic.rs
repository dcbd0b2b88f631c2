//! Slider attacks by multiplication, for any processor.

use super::{
    BLOCKER_SETS, Sliders,
    geometry::{blockers, slide, steps_of},
    magics::MAGICS,
};
use crate::{Bitboard, Square};

/// Looks up slider attacks with magic multipliers, on any processor.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Magic;

#[repr(align(64))]
struct Table([u8; 8 * BLOCKER_SETS]);

static TABLE: Table = Table(*include_bytes!(concat!(env!("OUT_DIR"), "/magic.bin")));

#[derive(Clone, Copy)]
#[repr(align(32))]
struct Slot {
    mask: u64,
    magic: u64,
    start: usize,
    shift: u32,
}

static SLOTS: [Slot; 128] = {
    let mut slots = [Slot { mask: 0, magic: 0, start: 0, shift: 0 }; 128];
    let (mut i, mut start) = (0, 0);
    while i < 128 {
        let mask = blockers(i % 64, steps_of(i));
        slots[i] = Slot { mask, magic: MAGICS[i], start, shift: mask.count_zeros() };
        start += 1 << mask.count_ones();
        i += 1;
    }
    assert!(start == BLOCKER_SETS);
    slots
};

#[inline(always)]
#[allow(unsafe_code)]
fn look_up(number: usize, occupied: Bitboard) -> Bitboard {
    // The build for the browser walks the rays, since the table would be a twelfth of its download.
    if cfg!(steinitz_small) {
        return Bitboard(slide(number % 64, steps_of(number), occupied.0));
    }
    let slot = &SLOTS[number];
    let index = ((occupied.0 & slot.mask).wrapping_mul(slot.magic) >> slot.shift) as usize;
    // SAFETY: the shift leaves as many bits as the mask has, and `SLOTS` sets aside that many
    // entries from `start`. It asserts that they all lie within the table.
    let entry = unsafe { TABLE.0.as_chunks().0.get_unchecked(slot.start + index) };
    Bitboard(u64::from_le_bytes(*entry))
}

impl Sliders for Magic {
    #[inline(always)]
    fn bishop(self, square: Square, occupied: Bitboard) -> Bitboard {
        look_up(square.index(), occupied)
    }

    #[inline(always)]
    fn rook(self, square: Square, occupied: Bitboard) -> Bitboard {
        look_up(64 + square.index(), occupied)
    }
}
