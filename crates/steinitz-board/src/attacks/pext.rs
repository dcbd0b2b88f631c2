//! Slider attacks by the BMI2 instructions PEXT and PDEP.
#![allow(unsafe_code)]

use core::arch::x86_64::{__cpuid, _pdep_u64, _pext_u64};

use super::{
    BLOCKER_SETS, Sliders,
    geometry::{blockers, slide, steps_of},
};
use crate::{Bitboard, Square};

/// Looks up slider attacks with PEXT. Holding one proves that the processor has BMI2.
///
/// Its methods are fast only when inlined into code that is compiled for BMI2, by the build's
/// target features or by `#[target_feature(enable = "bmi2")]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pext(());

#[repr(align(64))]
struct Table([u8; 2 * BLOCKER_SETS]);

/// Each entry holds one bit per square of the slider's rays: a quarter of the magic table's size.
static TABLE: Table = Table(*include_bytes!(concat!(env!("OUT_DIR"), "/pext.bin")));

/// One slider's, by square. Arrays of words can be indexed without a shift.
struct Slots {
    masks: [u64; 64],
    rays: [u64; 64],
    entries: [*const [u8; 2]; 64],
}

// SAFETY: the pointers lead into `TABLE`, which never changes.
unsafe impl Sync for Slots {}

/// The bishop's and the rook's.
static SLOTS: [Slots; 2] = {
    let mut all =
        [const { Slots { masks: [0; 64], rays: [0; 64], entries: [core::ptr::null(); 64] } }; 2];
    let (mut i, mut rest) = (0, TABLE.0.as_chunks().0);
    while i < 128 {
        let (slots, square) = (&mut all[i / 64], i % 64);
        slots.masks[square] = blockers(square, steps_of(i));
        slots.rays[square] = slide(square, steps_of(i), 0);
        let (entries, after) = rest.split_at(1 << slots.masks[square].count_ones());
        slots.entries[square] = entries.as_ptr();
        (i, rest) = (i + 1, after);
    }
    all
};

impl Pext {
    /// `Some` if the processor has BMI2 and runs PEXT fast.
    ///
    /// Without the `std` feature, the build's target features must promise BMI2. Asking the
    /// processor can take microseconds, so keep the answer.
    pub fn detect() -> Option<Self> {
        #[cfg(feature = "std")]
        let present = std::arch::is_x86_feature_detected!("bmi2");
        #[cfg(not(feature = "std"))]
        let present = cfg!(target_feature = "bmi2");
        // Miri cannot ask the processor for its name.
        if !present || cfg!(miri) {
            return None;
        }
        // SAFETY: every x86-64 processor has CPUID with leaves 0 and 1.
        #[allow(unused_unsafe, reason = "newer compilers know that too")]
        let (vendor, signature) = unsafe { (__cpuid(0).ebx, __cpuid(1).eax) };
        (!is_microcoded(vendor.to_le_bytes(), signature)).then_some(Self(()))
    }

    #[inline(always)]
    fn look_up(self, slots: &Slots, square: Square, occupied: Bitboard) -> Bitboard {
        // SAFETY: `self` proves BMI2. PEXT leaves as many bits as the mask has, and `SLOTS` gives
        // the square an entry for each such number.
        unsafe {
            let entry = slots.entries[square.index()]
                .add(_pext_u64(occupied.0, slots.masks[square.index()]) as usize);
            Bitboard(_pdep_u64(u16::from_le_bytes(*entry).into(), slots.rays[square.index()]))
        }
    }
}

/// AMD before Zen 3 (family 0x19) takes hundreds of cycles over PEXT, as does Hygon's Zen 1.
fn is_microcoded(vendor: [u8; 4], signature: u32) -> bool {
    let family = (signature >> 8 & 0xf) + (signature >> 20 & 0xff);
    matches!(&vendor, b"Auth" | b"Hygo") && family < 0x19
}

impl Sliders for Pext {
    #[inline(always)]
    fn bishop(self, square: Square, occupied: Bitboard) -> Bitboard {
        self.look_up(&SLOTS[0], square, occupied)
    }

    #[inline(always)]
    fn rook(self, square: Square, occupied: Bitboard) -> Bitboard {
        self.look_up(&SLOTS[1], square, occupied)
    }
}

#[cfg(test)]
mod tests {
    use super::is_microcoded;

    #[test]
    fn pext_is_avoided_only_where_it_is_slow() {
        for (name, vendor, signature, slow) in [
            ("Excavator", b"Auth", 0x0066_0f01, true),
            ("Zen 2", b"Auth", 0x0087_0f10, true),
            ("Dhyana", b"Hygo", 0x0090_0f01, true),
            ("Zen 3", b"Auth", 0x00a2_0f10, false),
            ("Zen 5", b"Auth", 0x00b4_0f40, false),
            ("Haswell", b"Genu", 0x0003_06c3, false),
        ] {
            assert_eq!(is_microcoded(*vendor, signature), slow, "{name}");
        }
    }
}
