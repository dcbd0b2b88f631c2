//! A small number whose bound the compiler knows, so that it indexes a table without a check.

/// A number below `N`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Below<const N: usize>(u8);

impl<const N: usize> Below<N> {
    pub(crate) const ZERO: Self = Self::new(0);

    #[inline(always)]
    pub(crate) const fn new(number: usize) -> Self {
        assert!(number < N && N <= 256);
        Self(number as u8)
    }

    #[inline(always)]
    #[allow(unsafe_code)]
    pub(crate) const fn get(self) -> usize {
        let number = self.0 as usize;
        // SAFETY: `new` is the only way to make one, and checks this. So does a debug build, here.
        unsafe { core::hint::assert_unchecked(number < N) };
        number
    }
}
