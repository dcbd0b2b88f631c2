//! What a game gives its terms to read.

use crate::{Color, Scene};

/// Facts that contain the narrower facts `V`. A term names the narrowest that it needs.
#[diagnostic::on_unimplemented(
    message = "cache this term on a key that holds `{V}`, or add it outside `Cached` and `Each`",
    label = "a term here reads `{V}`, which `{Self}` does not hold",
    note = "a cached term sees only its key, and a term inside `Each` only its piece"
)]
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

/// Facts that hold a list of `V` for each side, such as its pieces.
pub trait Lists<V> {
    /// Calls `visit` on each of a side's items.
    fn each(&self, side: Color, visit: impl FnMut(&V));

    /// The item that the game's [`Walker`] has just found. Give one always or never: terms inside
    /// [`Each`](crate::Each) are then read during the walk, or else in a loop of their own.
    #[inline(always)]
    fn in_hand(&self) -> Option<&V> {
        None
    }
}

/// Facts that can list a second kind of item, which the walk does not find.
///
/// It is a trait of its own so that a game implements [`Lists`] once, and the compiler can tell
/// which items an [`Each`](crate::Each) means.
pub trait ListsApart<V> {
    /// Calls `visit` on each of a side's items.
    fn each_apart(&self, side: Color, visit: impl FnMut(&V));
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

    /// The board as an [`Assessment`](crate::Assessment) speaks of it. It may use only the facts
    /// that are found without a walk.
    fn scene(facts: &Self::Facts) -> Scene {
        let _ = facts;
        Scene::default()
    }

    /// Does the work of reading cached terms. A game may move it to a function of its own, with
    /// the path's processor features, where it holds no registers that the rest needs.
    #[inline(always)]
    fn aside<T>(&self, work: impl FnOnce() -> T) -> T {
        work()
    }

    /// As [`Reads::visit`], for a board that [`Reads::flat`] has copied.
    #[doc(hidden)]
    fn visit_flat<V: Visitor<Self::Facts>>(&self, _words: &[u64], _visitor: V) -> V::Output {
        unreachable!("no board of this domain can be made flat")
    }
}

/// A [`Domain`] that can find the facts of a board of type `B`.
pub trait Reads<B: ?Sized>: Domain {
    /// Who moves next.
    fn side_to_move(board: &B) -> Color;

    /// Finds the facts and hands them to `visitor`. It is a call and not a return, so that the
    /// terms are compiled for the same processor features as the facts.
    fn visit<V: Visitor<Self::Facts>>(&self, board: &B, visitor: V) -> V::Output;

    /// Whether [`flat`](Self::flat) serves this board.
    #[doc(hidden)]
    const CAN_BE_FLAT: bool = false;

    /// The board in words, which are alike for all boards of the domain.
    #[doc(hidden)]
    fn flat(_board: &B) -> impl AsRef<[u64]> {
        [0; 0]
    }
}

/// The work that a stack wants done on a position's facts.
pub trait Visitor<F>: Sized {
    /// Whether any term needs the whole facts. If not, the costly ones may be left out.
    const WHOLE: bool;
    /// Whether speed matters. If not, the portable path saves compiling the others.
    const HOT: bool;

    /// What the work gives.
    type Output;

    /// Does the work.
    fn visit(self, facts: &F) -> Self::Output;

    /// The same, on facts that `walker` has yet to complete. It walks only if the work needs the
    /// whole facts.
    #[inline(always)]
    fn visit_walking(self, facts: &mut F, walker: impl Walker<F>) -> Self::Output {
        if Self::WHOLE {
            walker.walk(facts, |_, _| {});
        }
        self.visit(facts)
    }
}

/// A walk over the pieces that completes the facts `F`. It leaves alone the phase, and the cache
/// keys that the facts show.
pub trait Walker<F> {
    /// Calls `found` once for each item that [`Lists::each`] would give, in any order, with that
    /// item [in hand](Lists::in_hand) and with its side.
    fn walk(self, facts: &mut F, found: impl FnMut(&F, Color));
}
