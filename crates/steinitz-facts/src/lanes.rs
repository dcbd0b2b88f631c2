//! Two bitboards in one vector register, and the same in plain integers for other processors and Miri.

#[cfg(any(miri, not(target_feature = "sse2")))]
pub(crate) use plain::Lanes;
#[cfg(all(target_feature = "sse2", not(miri)))]
pub(crate) use sse2::Lanes;

/// Only SSE2 is named. Inlined into a faster path, it compiles to that path's instructions.
#[cfg(all(target_feature = "sse2", not(miri)))]
mod sse2 {
    use safe_arch::*;

    #[derive(Clone, Copy)]
    pub(crate) struct Lanes(m128i);

    impl Lanes {
        #[inline(always)]
        pub(crate) fn new(first: u64, second: u64) -> Self {
            Self(set_i64_m128i(second as i64, first as i64))
        }

        #[inline(always)]
        pub(crate) fn get(self) -> [u64; 2] {
            self.0.into()
        }

        /// The same lanes, which the optimiser must find here and once. It would otherwise work each
        /// out again in plain integers, for every term that takes one side's set.
        #[inline(always)]
        #[allow(unsafe_code)]
        pub(crate) fn now(mut self) -> Self {
            // SAFETY: the assembly is empty.
            unsafe {
                core::arch::asm!("/* {} */", inout(xmm_reg) self.0.0, options(pure, nomem, nostack, preserves_flags));
            }
            self
        }

        /// One bit of each of eight lanes, the first lane's lowest.
        #[inline(always)]
        pub(crate) fn bits_at([a, b, c, d]: [Self; 4], bit: u32) -> u8 {
            let count = set_i32_m128i_s(63 - bit as i32);
            let raised = |lanes: Self| cast_to_m128_from_m128i(shl_all_u64_m128i(lanes.0, count));
            let tops = |first, second| {
                move_mask_m128(shuffle_abi_f32_all_m128::<0b11_01_11_01>(
                    raised(first),
                    raised(second),
                ))
            };
            (tops(a, b) + 16 * tops(c, d)) as u8
        }

        #[inline(always)]
        pub(crate) fn and(self, other: Self) -> Self {
            Self(bitand_m128i(self.0, other.0))
        }

        #[inline(always)]
        pub(crate) fn or(self, other: Self) -> Self {
            Self(bitor_m128i(self.0, other.0))
        }

        #[inline(always)]
        pub(crate) fn xor(self, other: Self) -> Self {
            Self(bitxor_m128i(self.0, other.0))
        }

        #[inline(always)]
        pub(crate) fn plus(self, other: Self) -> Self {
            Self(add_i64_m128i(self.0, other.0))
        }

        #[inline(always)]
        pub(crate) fn minus(self, other: Self) -> Self {
            Self(sub_i64_m128i(self.0, other.0))
        }

        #[inline(always)]
        pub(crate) fn left<const BITS: i32>(self) -> Self {
            Self(shl_imm_u64_m128i::<BITS>(self.0))
        }

        #[inline(always)]
        pub(crate) fn right<const BITS: i32>(self) -> Self {
            Self(shr_imm_u64_m128i::<BITS>(self.0))
        }

        /// All ones in each lane that is zero.
        #[inline]
        pub(crate) fn is_zero(self) -> Self {
            // Not by comparing 32-bit halves, as SSE2 would: LLVM 22 miscompiles that for AVX-512.
            let [first, second] = self.get();
            Self::new(u64::from(first == 0) * !0, u64::from(second == 0) * !0)
        }

        /// The first lane shifted left, and the second right. By whole bytes, that is one shuffle
        /// on the faster paths.
        #[inline]
        pub(crate) fn up_and_down<const BITS: i32>(self) -> Self {
            self.left::<BITS>().with_second(self.right::<BITS>())
        }

        #[inline]
        pub(crate) fn down_and_up<const BITS: i32>(self) -> Self {
            self.right::<BITS>().with_second(self.left::<BITS>())
        }

        #[inline(always)]
        fn with_second(self, other: Self) -> Self {
            let (first, second) =
                (cast_to_m128d_from_m128i(self.0), cast_to_m128d_from_m128i(other.0));
            Self(cast_to_m128i_from_m128d(copy_replace_low_f64_m128d(second, first)))
        }

        #[inline(always)]
        pub(crate) fn swapped(self) -> Self {
            Self(shuffle_ai_f32_all_m128i::<0b01_00_11_10>(self.0))
        }
    }
}

#[cfg(any(test, miri, not(target_feature = "sse2")))]
mod plain {
    #[derive(Clone, Copy)]
    pub(crate) struct Lanes(u64, u64);

    macro_rules! methods {
        ($($name:ident$(<$bits:ident>)?($lanes:ident $(, $other:ident)?) $result:expr;)*) => {$(
            #[inline(always)]
            pub(crate) fn $name$(<const $bits: i32>)?($lanes $(, $other: Self)?) -> Self {
                let (first, second) = $result;
                Self(first, second)
            }
        )*};
    }

    impl Lanes {
        #[inline(always)]
        pub(crate) fn new(first: u64, second: u64) -> Self {
            Self(first, second)
        }

        #[inline(always)]
        pub(crate) fn get(self) -> [u64; 2] {
            [self.0, self.1]
        }

        #[inline(always)]
        pub(crate) fn bits_at(all: [Self; 4], bit: u32) -> u8 {
            let pair = |lanes: &Self| (lanes.0 >> bit & 1) + 2 * (lanes.1 >> bit & 1);
            all.iter().rev().fold(0, |bits, lanes| 4 * bits + pair(lanes)) as u8
        }

        methods! {
            now(self) (self.0, self.1);
            and(self, other) (self.0 & other.0, self.1 & other.1);
            or(self, other) (self.0 | other.0, self.1 | other.1);
            xor(self, other) (self.0 ^ other.0, self.1 ^ other.1);
            plus(self, other) (self.0.wrapping_add(other.0), self.1.wrapping_add(other.1));
            minus(self, other) (self.0.wrapping_sub(other.0), self.1.wrapping_sub(other.1));
            left<BITS>(self) (self.0 << BITS, self.1 << BITS);
            right<BITS>(self) (self.0 >> BITS, self.1 >> BITS);
            is_zero(self) (u64::from(self.0 == 0) * !0, u64::from(self.1 == 0) * !0);
            up_and_down<BITS>(self) (self.0 << BITS, self.1 >> BITS);
            down_and_up<BITS>(self) (self.0 >> BITS, self.1 << BITS);
            swapped(self) (self.1, self.0);
        }
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_vector_lanes_agree_with_the_plain_ones() {
        macro_rules! results {
            ($lanes:ty, $a:expr, $b:expr) => {{
                let (x, y) = (<$lanes>::new($a, $b), <$lanes>::new($b ^ 0xf0f0, $a >> 3));
                let binary = [x.and(y), x.or(y), x.xor(y), x.plus(y), x.minus(y)];
                let shifted = [x.left::<9>(), x.right::<32>(), x.now()];
                let moved = [x.is_zero(), x.swapped(), x.up_and_down::<8>(), x.down_and_up::<16>()];
                let bits = [0, 5, 31, 32, 63]
                    .map(|bit| <$lanes>::bits_at([x, y, x.xor(y), x.plus(y)], bit));
                (
                    binary.map(<$lanes>::get),
                    shifted.map(<$lanes>::get),
                    moved.map(<$lanes>::get),
                    bits,
                )
            }};
        }
        let samples = [0, 1, 1 << 32, 1 << 63, !0, 0x0123_4567_89ab_cdef, 0xfedc_0000_7654_3210];
        for a in samples {
            for b in samples {
                assert_eq!(results!(super::Lanes, a, b), results!(super::plain::Lanes, a, b));
            }
        }
    }
}
