//! Terms, and how they compose.

pub(crate) mod curves;
pub(crate) mod each;
pub(crate) mod step;
pub(crate) mod wrappers;

use crate::{
    BothReading, Color, Layout, Migration, Reading, Shows, Weighted,
    cache::Cache,
    reading::{Place, Walk, both::Together, channel},
    weights::declare::{Declared, total_len},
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
///     struct Corners as "corners" {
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

    /// The old terms whose weights it inherits when it finds them in a file.
    const REPLACES: &'static [Migration] = &[];

    /// Says which weights apply for `us`. It is called for each side; mark it `#[inline(always)]`
    /// so that the side becomes a constant. A term needs this or [`read_both`](Self::read_both).
    #[inline(always)]
    fn read(&self, facts: &Self::Facts, us: Color, r: &mut impl Reading) {
        let _ = (facts, us, r);
    }

    /// The same for both sides in one call, which is faster for a term that only counts squares.
    /// A term may say some things here and others in [`read`](Self::read).
    #[inline(always)]
    fn read_both(&self, facts: &Self::Facts, r: &mut impl BothReading) {
        let _ = (facts, r);
    }
}

/// Terms that add up on the facts `F`: a [`Term`], a tuple of up to twelve, or a wrapper such as
/// [`Cached`](crate::Cached). Only this crate implements it.
pub trait Terms<F>: Clone + Send + Sync + 'static {
    #[doc(hidden)]
    const WEIGHTS: usize;
    #[doc(hidden)]
    const TABLES: usize;
    /// A bit for each channel that may be fed.
    #[doc(hidden)]
    const CHANNELS: u32;
    #[doc(hidden)]
    const WHOLE: bool;
    /// Whether a step inside sees the phase, which no cache key holds.
    #[doc(hidden)]
    const TAPERS: bool;

    #[doc(hidden)]
    fn declare(layout: &mut Layout);

    #[doc(hidden)]
    fn read<R: Walk>(&self, facts: &F, r: &mut R, place: Place);

    /// Reads the terms about this kind of item, while the facts are still being found.
    #[doc(hidden)]
    #[inline(always)]
    fn read_early<V: 'static, R: Walk>(&self, _: &V, _: Color, _: &mut R, _: Place) {}

    #[doc(hidden)]
    #[inline(always)]
    fn prefetch(_facts: &F, _caches: &[Cache]) {}
}

const fn channels(declared: &[Declared]) -> u32 {
    match declared {
        [] => 1,
        [first, rest @ ..] => {
            1 << channel(first.gauge, Color::White)
                | 1 << channel(first.gauge, Color::Black)
                | channels(rest)
        }
    }
}

impl<F: Shows<T::Facts>, T: Term> Terms<F> for T {
    const WEIGHTS: usize = total_len(T::DECLARED);
    const TABLES: usize = 0;
    const CHANNELS: u32 = channels(T::DECLARED);
    const WHOLE: bool = F::WHOLE;
    const TAPERS: bool = false;

    fn declare(layout: &mut Layout) {
        layout.declare::<T>(T::REPLACES);
    }

    #[inline(always)]
    fn read<R: Walk>(&self, facts: &F, r: &mut R, place: Place) {
        r.enter(T::NAME, T::DECLARED, place);
        r.turn_to(Color::White);
        Term::read(self, facts.show(), Color::White, r);
        r.turn_to(Color::Black);
        Term::read(self, facts.show(), Color::Black, r);
        self.read_both(facts.show(), &mut Together(r));
        r.leave_term();
    }
}

/// Calls `$each!` with every list of up to twelve type names.
macro_rules! for_tuples {
    ($each:ident) => {
        $crate::terms::for_tuples!($each: A B C D E G H I J K L M);
    };
    ($each:ident:) => {
        $each!();
    };
    ($each:ident: $first:ident $($rest:ident)*) => {
        $each!($first $($rest)*);
        $crate::terms::for_tuples!($each: $($rest)*);
    };
}
pub(crate) use for_tuples;

macro_rules! add_up {
    ($($T:ident)*) => {
        #[allow(non_snake_case, unused, reason = "type names serve as variables, of which there may be none")]
        impl<F, $($T: Terms<F>),*> Terms<F> for ($($T,)*) {
            const WEIGHTS: usize = 0 $(+ $T::WEIGHTS)*;
            const TABLES: usize = 0 $(+ $T::TABLES)*;
            const CHANNELS: u32 = 0 $(| $T::CHANNELS)*;
            const WHOLE: bool = false $(|| $T::WHOLE)*;
            const TAPERS: bool = false $(|| $T::TAPERS)*;

            fn declare(layout: &mut Layout) {
                $($T::declare(layout);)*
            }

            #[inline(always)]
            fn read<R: Walk>(&self, facts: &F, r: &mut R, mut place: Place) {
                let ($($T,)*) = self;
                $(
                    $T.read(facts, r, place);
                    place = place.after($T::WEIGHTS, $T::TABLES);
                )*
            }

            #[inline(always)]
            fn read_early<V: 'static, R: Walk>(&self, item: &V, side: Color, r: &mut R, mut place: Place) {
                let ($($T,)*) = self;
                $(
                    $T.read_early(item, side, r, place);
                    place = place.after($T::WEIGHTS, $T::TABLES);
                )*
            }

            #[inline(always)]
            fn prefetch(facts: &F, mut caches: &[Cache]) {
                $(
                    $T::prefetch(facts, caches);
                    caches = &caches[$T::TABLES..];
                )*
            }
        }
    };
}

for_tuples!(add_up);
