//! Terms, and how they add up.

use super::tuples::for_tuples;
use crate::{
    BothReading, Color, Layout, Migration, Overlap, Reading, Shows, Theme, Weighted, Words,
    cache::Cache,
    pair::Pair,
    place::{Needs, Place},
    reading::{OneSide, Reader, Together},
    sums::{SCORE, channel},
    weights::{
        declare::{Declared, total_len},
        layout::Voice,
    },
};

/// One piece of knowledge, written once for one side and read for the score, the explanation and
/// the gradient.
///
/// ```
/// use steinitz_core::{Color, Reading, Term, weights};
///
/// /// Each side's stones, as bitboards.
/// struct Stones([u64; 2]);
///
/// weights! {
///     struct Corners as "my_corners" {
///         STONE = (30, 10);
///     }
/// }
///
/// impl Term for Corners {
///     type Facts = Stones;
///
///     fn read(&self, stones: &Stones, us: Color, r: &mut impl Reading) {
///         r.on(Self::STONE, stones.0[us.index()] & 0x8100_0000_0000_0081);
///     }
/// }
/// ```
pub trait Term: Weighted {
    /// What it looks at. Narrower facts are cheaper, and those that are a [`Key`](crate::Key) can
    /// be cached.
    type Facts;

    /// The old terms or fields whose weights it inherits when it finds them in a file.
    const REPLACES: &'static [Migration] = &[];

    /// Its heading in an [`Assessment`](crate::Assessment). What it puts on a gauge comes under the
    /// theme of the step that reads the gauge, unless this is left at [`Theme::Other`].
    const THEME: Theme = Theme::Other;

    /// The heading for its endgame values. A king's place is a matter of safety in the middlegame,
    /// but of activity in the ending.
    const ENDGAME_THEME: Theme = Self::THEME;

    /// The words of its sentences that a beginner may not know, each with its meaning.
    const GLOSSARY: &'static [(&'static str, &'static str)] = &[];

    /// Where its tables count what a plainer weight counts too.
    const OVERLAPS: &'static [Overlap] = &[];

    /// Says which weights apply for `us`. It is called for each side; mark it `#[inline(always)]`
    /// so that the side becomes a constant. A term needs this or [`read_both`](Self::read_both).
    #[inline(always)]
    fn read(&self, facts: &Self::Facts, us: Color, r: &mut impl Reading) {
        let _ = (facts, us);
        r.lacks_read();
    }

    /// The same for both sides in one call, which is faster for a term that only counts squares.
    /// A term may say some things here and others in [`read`](Self::read).
    #[inline(always)]
    fn read_both(&self, facts: &Self::Facts, r: &mut impl BothReading) {
        let _ = facts;
        r.lacks_read_both();
    }

    /// Puts what it found for `us` into a player's [`Words`]. Only an assessment calls this, so it
    /// may be slow. Without it, the term's name stands as the reason.
    fn tell(&self, facts: &Self::Facts, us: Color, words: &mut Words<'_>) {
        let _ = (facts, us);
        words.by_name();
    }
}

/// Terms that add up on the facts `F`: a [`Term`], a tuple of up to twelve, or a wrapper such as
/// [`Cached`](crate::Cached). Only this crate implements it.
// The compiler does not look inside a tuple or a wrapper for the cause, so this names all of them.
#[diagnostic::on_unimplemented(
    message = "wrap a term about one piece in `Each`, cache a term only on a key that holds its \
               facts, implement `KeyOf` for a key of your own, and add a step with `then`",
    label = "something here is not a term that can be read from `{F}`",
    note = "add the terms one at a time to find which; a tuple holds up to twelve"
)]
pub trait Terms<F>: Clone + Send + Sync + 'static {
    #[doc(hidden)]
    const NEEDS: Needs;

    #[doc(hidden)]
    fn declare(&self, layout: &mut Layout);

    /// Takes note of the stack's new weights.
    #[doc(hidden)]
    fn prepare(&mut self, _: &[Pair], _: Place) {}

    /// Reads the terms, for both sides.
    #[doc(hidden)]
    fn read<R: Reader>(&self, facts: &F, r: &mut R, place: Place);

    /// Reads the terms for the one side that `facts` belong to, as `Each` does with a piece.
    #[doc(hidden)]
    #[inline(always)]
    fn read_item<R: Reader>(&self, _: &F, _: Color, _: &mut R, _: Place) {
        const { panic!("only terms and tuples of terms can stand inside `Each`") }
    }

    /// Lets each `Each` among the terms read the piece that the walk has just found.
    #[doc(hidden)]
    #[inline(always)]
    fn read_in_walk<R: Reader>(&self, _: &F, _: Color, _: &mut R, _: Place) {}

    /// Starts to fetch the slots that the outermost caches will be asked for.
    #[doc(hidden)]
    #[inline(always)]
    fn prefetch(_: &F, _: &[Cache], _: Place) {}
}

const fn channels(declared: &[Declared]) -> u32 {
    match declared {
        [] => SCORE,
        [first, rest @ ..] => {
            1 << channel(first.gauge, Color::White)
                | 1 << channel(first.gauge, Color::Black)
                | channels(rest)
        }
    }
}

impl<F: Shows<T::Facts>, T: Term> Terms<F> for T {
    const NEEDS: Needs = Needs {
        members: 1,
        weights: total_len(T::DECLARED),
        channels: channels(T::DECLARED),
        whole: F::WHOLE,
        ..Needs::NOTHING
    };

    fn declare(&self, layout: &mut Layout) {
        let voice = Voice { themes: [T::THEME, T::ENDGAME_THEME], glossary: T::GLOSSARY };
        layout.declare(T::NAME, T::DECLARED, T::REPLACES, None, voice, T::OVERLAPS);
    }

    #[inline(always)]
    fn read<R: Reader>(&self, facts: &F, r: &mut R, place: Place) {
        r.enter(place);
        if r.listens() {
            r.turn_to(Color::White);
            Term::read(self, facts.show(), Color::White, r);
            r.turn_to(Color::Black);
            Term::read(self, facts.show(), Color::Black, r);
            self.read_both(facts.show(), &mut Together(r));
            if const { R::TAKES_WORDS } {
                r.listen(&Color::ALL, &|us, words| self.tell(facts.show(), us, words));
            }
            r.leave();
        }
    }

    #[inline(always)]
    fn read_item<R: Reader>(&self, item: &F, side: Color, r: &mut R, place: Place) {
        r.enter(place);
        if r.listens() {
            r.turn_to(side);
            Term::read(self, item.show(), side, r);
            self.read_both(item.show(), &mut OneSide(r, side));
            if const { R::TAKES_WORDS } {
                r.listen(&[side], &|us, words| self.tell(item.show(), us, words));
            }
            r.leave();
        }
    }
}

macro_rules! add_up {
    ($($T:ident)*) => {
        #[allow(non_snake_case, unused, reason = "type names serve as variables, of which there may be none")]
        impl<F, $($T: Terms<F>),*> Terms<F> for ($($T,)*) {
            const NEEDS: Needs = Needs::NOTHING$(.and($T::NEEDS))*;

            fn declare(&self, layout: &mut Layout) {
                let ($($T,)*) = self;
                $($T.declare(layout);)*
            }

            fn prepare(&mut self, weights: &[Pair], mut place: Place) {
                let ($($T,)*) = self;
                $($T.prepare(weights, place); place = place.after($T::NEEDS);)*
            }

            #[inline(always)]
            fn read<R: Reader>(&self, facts: &F, r: &mut R, mut place: Place) {
                let ($($T,)*) = self;
                $($T.read(facts, r, place); place = place.after($T::NEEDS);)*
            }

            #[inline(always)]
            fn read_item<R: Reader>(&self, item: &F, side: Color, r: &mut R, mut place: Place) {
                let ($($T,)*) = self;
                $($T.read_item(item, side, r, place); place = place.after($T::NEEDS);)*
            }

            #[inline(always)]
            fn read_in_walk<R: Reader>(&self, facts: &F, side: Color, r: &mut R, mut place: Place) {
                let ($($T,)*) = self;
                $($T.read_in_walk(facts, side, r, place); place = place.after($T::NEEDS);)*
            }

            #[inline(always)]
            fn prefetch(facts: &F, caches: &[Cache], mut place: Place) {
                $($T::prefetch(facts, caches, place); place = place.after($T::NEEDS);)*
            }
        }
    };
}

for_tuples!(add_up);
