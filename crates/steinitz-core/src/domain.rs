//! What a game gives its terms to read.

use crate::{Color, reading::processor::Processor};

/// Facts that contain the narrower facts `V`. A term names the narrowest that it needs.
pub trait Shows<V> {
    /// Whether `V` needs all the facts found, the costly ones included.
    const WHOLE: bool = false;

    /// The narrower facts.
    fn show(&self) -> &V;
}

impl<V> Shows<V> for V {
    const WHOLE: bool = true;

    #[inline(always)]
    fn show(&self) -> &V {
        self
    }
}

/// A game as an evaluation sees it. A value holds the choice of processor path.
pub trait Domain: Copy + Default + Send + Sync + 'static {
    /// The game's name in weight files.
    const GAME: &'static str;
    /// The phase of the opening position, at most 256. A power of two is the fastest.
    const FULL_PHASE: i32;

    /// All that is found once per position for the terms to read.
    type Facts: Shows<()>;

    /// From [`FULL_PHASE`](Self::FULL_PHASE) in the opening down to 0 in a bare ending.
    fn phase(facts: &Self::Facts) -> i32;

    /// The name of the processor path in use.
    fn path(&self) -> &'static str;
}

/// A [`Domain`] that can find the facts of a board of type `B`.
pub trait Reads<B: ?Sized>: Domain {
    /// Who moves next.
    fn side_to_move(board: &B) -> Color;

    /// Finds the facts and hands them to `visitor`. It is a call and not a return, so that the
    /// terms are compiled for the same processor features as the facts.
    fn visit<V: Visitor<Self::Facts>>(&self, board: &B, visitor: V) -> V::Output;
}

/// The work that a stack wants done on a position's facts.
pub trait Visitor<F>: Sized {
    /// Whether any term needs the whole facts. If not, the costly ones may be left out.
    const WHOLE: bool;
    /// Whether speed matters. If not, the portable path saves compiling the others.
    const HOT: bool;
    /// Whether it gains from the fastest path, or should be compiled for just a good one.
    #[doc(hidden)]
    const HOTTEST: bool = false;

    /// What the work gives.
    type Output;

    /// Does the work.
    fn visit(self, facts: &F) -> Self::Output;

    /// The same, on facts that `walker` has yet to complete. Terms inside [`Each`](crate::Each) are
    /// then read as the walk finds each item, and need no loop of their own.
    #[doc(hidden)]
    #[inline(always)]
    fn visit_walking(self, facts: &mut F, walker: impl Walker<F>) -> Self::Output {
        if Self::WHOLE {
            walker.walk(facts, |_, _| {});
        }
        self.visit(facts)
    }
}

/// A walk over the pieces that completes the facts `F`. It leaves the phase and cache keys alone.
pub trait Walker<F>: Copy {
    /// The processor path that it runs on.
    type Processor: Processor;

    /// What it finds at each step.
    type Item: 'static;

    /// That path, with an empty tally.
    fn processor(&self) -> Self::Processor;

    /// Calls `found` on the items that [`Lists`](crate::Lists) would give, in any order.
    fn walk(self, facts: &mut F, found: impl FnMut(Color, &Self::Item));
}
