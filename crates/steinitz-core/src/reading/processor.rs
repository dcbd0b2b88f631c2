//! What the fast reading may ask of a processor path.

/// White's middlegame and endgame value, and then Black's. Each fits 16 bits.
pub type Lanes = [i32; 4];

/// A processor path's ways. The defaults need no processor features.
pub trait Processor: Copy {
    /// Whether it counts squares best in vector registers, through [`tally`](Self::tally).
    const TALLIES: bool = false;

    /// Adds each side's weight to a sum that it keeps, once for each bit of that side's set.
    #[inline(always)]
    fn tally(&mut self, _weights: Lanes, _sets: [u64; 2]) {}

    /// That sum. It then starts again from zero.
    #[inline(always)]
    fn take(&mut self) -> Lanes {
        [0; 4]
    }

    /// Does rare work in a function of its own, if that can have the path's features. Inlined, the
    /// work would hold on to registers that the rest needs.
    #[inline(always)]
    fn aside<T>(&self, work: impl FnOnce() -> T) -> T {
        work()
    }
}

impl Processor for () {}
