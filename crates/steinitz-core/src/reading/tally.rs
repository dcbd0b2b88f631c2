//! The fast reading's hook for a processor that counts squares best in vector registers.

/// White's middlegame and endgame value, and then Black's. Each fits 16 bits.
pub type Lanes = [i32; 4];

/// Sums of weights times the sizes of sets, one for each side.
pub trait Tally: Copy {
    /// Whether it is of use. If not, the fast reading counts with plain integers.
    const VECTORS: bool = true;

    /// Adds each side's weight once for each bit of its set.
    fn add(&mut self, weights: Lanes, sets: [u64; 2]);

    /// The sums. It then starts again from zero.
    fn take(&mut self) -> Lanes;

    /// Does rare work in a function of its own, if this path can do so with its processor features.
    /// Inlined, it would hold on to registers that the rest needs.
    #[inline(always)]
    fn aside<T>(&self, work: impl FnOnce() -> T) -> T {
        work()
    }
}

/// No vectors.
impl Tally for () {
    const VECTORS: bool = false;

    #[inline(always)]
    fn add(&mut self, _: Lanes, _: [u64; 2]) {}

    #[inline(always)]
    fn take(&mut self) -> Lanes {
        [0; 4]
    }
}
