//! A set of points in one vector register, and the same in an integer for other processors and Miri.
//!
//! A [`Bitboard`] takes two of the few plain registers, and two instructions for anything. The
//! evaluation holds dozens of sets at once, which it mostly combines and seldom shifts or scans.

use core::ops::{BitAnd, BitOr, BitOrAssign, BitXor, Sub};

#[cfg(any(miri, not(target_feature = "sse2")))]
use plain as lanes;
#[cfg(all(target_feature = "sse2", not(miri)))]
use sse2 as lanes;

use steinitz_core::Color;

use super::Bitboard;

/// A set of points. `a - b` is the points of `a` that are not in `b`.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Wide(lanes::Bits);

impl Wide {
    /// The points of both words of a set.
    #[inline(always)]
    pub(crate) fn twice(word: u64) -> Self {
        Self(lanes::new(word, word))
    }

    /// The same set, which the optimiser must find here and once. It would otherwise work it out
    /// again in plain integers, for every term that takes it as a [`Bitboard`].
    #[inline(always)]
    pub(crate) fn now(self) -> Self {
        Self(lanes::now(self.0))
    }

    #[inline(always)]
    pub(crate) fn get(self) -> Bitboard {
        Bitboard(lanes::get(self.0))
    }

    #[inline(always)]
    pub(crate) fn any(self) -> bool {
        self.now().get().any()
    }

    #[inline(always)]
    pub(crate) fn count(self) -> usize {
        self.now().get().count() as usize
    }

    /// Every point moved one rank toward the opponent of `side`.
    #[inline(always)]
    pub(crate) fn forward(self, side: Color) -> Self {
        match side {
            Color::White => Self(lanes::up(self.0, 9)) & Bitboard::FULL.wide(),
            Color::Black => Self(lanes::down(self.0, 9)),
        }
    }

    /// The points to the left of these, and those to the right.
    #[inline(always)]
    pub(crate) fn aside(self) -> [Self; 2] {
        let (left, right) = (self - Bitboard::file(0).wide(), self - Bitboard::file(8).wide());
        [Self(lanes::down(left.0, 1)), Self(lanes::up(right.0, 1))]
    }

    /// A bit for each of these sets that has a point, the first set's lowest.
    #[inline(always)]
    pub(crate) fn which_any([a, b, c, d]: [Self; 4]) -> usize {
        lanes::which_any([a.0, b.0, c.0, d.0]) & 15
    }

    /// For each byte of a set, that byte of each of these, the first set's lowest.
    #[inline(always)]
    pub(crate) fn by_byte([a, b, c, d, e, f, g, h]: [Self; 8]) -> [u64; 16] {
        lanes::by_byte([a.0, b.0, c.0, d.0, e.0, f.0, g.0, h.0])
    }
}

impl Bitboard {
    #[inline(always)]
    pub(crate) fn wide(self) -> Wide {
        Wide(lanes::from(self.0))
    }
}

macro_rules! operators {
    ($($Op:ident $op:ident $lanes:ident;)*) => {$(
        impl $Op for Wide {
            type Output = Self;

            #[inline(always)]
            fn $op(self, other: Self) -> Self {
                Self(lanes::$lanes(self.0, other.0))
            }
        }
    )*};
}

operators! {
    BitAnd bitand and;
    BitOr bitor or;
    BitXor bitxor xor;
    Sub sub without;
}

impl BitOrAssign for Wide {
    #[inline(always)]
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

/// Only SSE2 is named. Inlined into a faster path, it compiles to that path's instructions.
#[cfg(all(target_feature = "sse2", not(miri)))]
mod sse2 {
    use safe_arch::*;
    pub(super) use safe_arch::{
        bitand_m128i as and, bitor_m128i as or, bitxor_m128i as xor, m128i as Bits,
    };

    #[inline(always)]
    pub(super) fn new(low: u64, high: u64) -> Bits {
        set_i64_m128i(high as i64, low as i64)
    }

    #[inline(always)]
    pub(super) fn from(bits: u128) -> Bits {
        bits.into()
    }

    #[inline(always)]
    pub(super) fn get(bits: Bits) -> u128 {
        bits.into()
    }

    #[inline(always)]
    #[allow(unsafe_code)]
    pub(super) fn now(mut bits: Bits) -> Bits {
        // SAFETY: the assembly is empty.
        unsafe {
            core::arch::asm!("/* {} */", inout(xmm_reg) bits.0, options(pure, nomem, nostack, preserves_flags));
        }
        bits
    }

    #[inline(always)]
    pub(super) fn without(a: Bits, b: Bits) -> Bits {
        bitandnot_m128i(b, a)
    }

    #[inline(always)]
    pub(super) fn up(bits: Bits, by: u32) -> Bits {
        let (by, back) = (set_i32_m128i_s(by as i32), set_i32_m128i_s(64 - by as i32));
        let carried = shr_all_u64_m128i(byte_shl_imm_u128_m128i::<8>(bits), back);
        or(shl_all_u64_m128i(bits, by), carried)
    }

    #[inline(always)]
    pub(super) fn down(bits: Bits, by: u32) -> Bits {
        let (by, back) = (set_i32_m128i_s(by as i32), set_i32_m128i_s(64 - by as i32));
        let carried = shl_all_u64_m128i(byte_shr_imm_u128_m128i::<8>(bits), back);
        or(shr_all_u64_m128i(bits, by), carried)
    }

    #[inline(always)]
    pub(super) fn which_any([a, b, c, d]: [Bits; 4]) -> usize {
        // Packing saturates, so it never turns something into nothing.
        let pack = pack_i16_to_i8_m128i;
        let none = cmp_eq_mask_i32_m128i(pack(pack(a, b), pack(c, d)), zeroed_m128i());
        move_mask_m128(cast_to_m128_from_m128i(none)) as usize ^ 15
    }

    #[inline(always)]
    pub(super) fn by_byte([a, b, c, d, e, f, g, h]: [Bits; 8]) -> [u64; 16] {
        #[inline(always)]
        fn fours(a: Bits, b: Bits, c: Bits, d: Bits) -> [Bits; 3] {
            let (ab, cd) = (unpack_low_i8_m128i(a, b), unpack_low_i8_m128i(c, d));
            let last = unpack_low_i16_m128i(unpack_high_i8_m128i(a, b), unpack_high_i8_m128i(c, d));
            [unpack_low_i16_m128i(ab, cd), unpack_high_i16_m128i(ab, cd), last]
        }
        let (first, second, mut rows) = (fours(a, b, c, d), fours(e, f, g, h), [0; 16]);
        for at in 0..3 {
            let low: [u64; 2] = unpack_low_i32_m128i(first[at], second[at]).into();
            let high: [u64; 2] = unpack_high_i32_m128i(first[at], second[at]).into();
            rows[4 * at..][..2].copy_from_slice(&low);
            rows[4 * at + 2..][..2].copy_from_slice(&high);
        }
        rows
    }
}

#[cfg(any(test, miri, not(target_feature = "sse2")))]
mod plain {
    pub(super) use core::convert::{identity as from, identity as get, identity as now};

    pub(super) type Bits = u128;

    macro_rules! functions {
        ($($name:ident($a:ident: $A:ty, $b:ident: $B:ty) $result:expr;)*) => {$(
            #[inline(always)]
            pub(super) fn $name($a: $A, $b: $B) -> Bits {
                $result
            }
        )*};
    }

    functions! {
        new(low: u64, high: u64) Bits::from(high) << 64 | Bits::from(low);
        and(a: Bits, b: Bits) a & b;
        or(a: Bits, b: Bits) a | b;
        xor(a: Bits, b: Bits) a ^ b;
        without(a: Bits, b: Bits) a & !b;
        up(bits: Bits, by: u32) bits << by;
        down(bits: Bits, by: u32) bits >> by;
    }

    #[inline(always)]
    pub(super) fn which_any(sets: [Bits; 4]) -> usize {
        sets.iter().rev().fold(0, |bits, &set| 2 * bits + usize::from(set != 0))
    }

    #[inline(always)]
    pub(super) fn by_byte(sets: [Bits; 8]) -> [u64; 16] {
        core::array::from_fn(|byte| u64::from_le_bytes(sets.map(|set| set.to_le_bytes()[byte])))
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_vector_sets_agree_with_the_plain_ones() {
        macro_rules! results {
            ($lanes:ident, $bits:expr) => {{
                use super::$lanes::*;
                let sets @ [a, b, c, d, ..] = $bits.map(from);
                let word = new($bits[0] as u64, $bits[1] as u64);
                let made = [and(a, b), or(a, b), xor(a, b), without(a, b), now(a), word];
                let moved = [up(a, 1), up(b, 9), down(c, 1), down(d, 9)];
                (made.map(get), moved.map(get), which_any([a, b, c, d]), by_byte(sets))
            }};
        }
        let mut rng = fastrand::Rng::with_seed(1);
        for _ in 0..500 {
            let bits =
                [(); 8].map(|()| [0, 1 << rng.u32(..90), rng.u128(..1 << 90)][rng.usize(..3)]);
            assert_eq!(results!(lanes, bits), results!(plain, bits));
        }
    }
}
