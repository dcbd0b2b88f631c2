//! Steps, which transform a tapered total.

use super::for_tuples;
use crate::{
    Layout, Migration, Shows, Tapered, Weighted,
    reading::{Place, Total, Walk},
    weights::declare::total_len,
};

/// A non-linear change to the total, such as a scale factor or an exact verdict.
///
/// ```
/// use steinitz_core::{Number, Step, Tapered, weights};
///
/// weights! {
///     /// A lead counts for less beyond three pawns.
///     struct Modesty as "modesty" {
///         /// In 256ths.
///         CUT = (64, 0), range(0, 255);
///     }
/// }
///
/// impl Step for Modesty {
///     type Facts = ();
///
///     fn apply<R: Tapered>(&self, _: &(), total: R::Number, r: &mut R) -> R::Number {
///         let excess = total - total.at_least(-300).at_most(300);
///         total - excess * r.weight(Self::CUT) / 256
///     }
/// }
/// ```
pub trait Step: Weighted {
    /// What it looks at; `()` for nothing.
    type Facts;

    /// The old steps whose weights it inherits when it finds them in a file.
    const REPLACES: &'static [Migration] = &[];

    /// Whether it scales by the move clock, and so is left out when a user switches that off.
    const READS_CLOCK: bool = false;

    /// The new total for White. Negating the total and exchanging the sides must negate it.
    fn apply<R: Tapered>(&self, facts: &Self::Facts, total: R::Number, r: &mut R) -> R::Number;
}

/// Steps that follow each other on the facts `F`: a [`Step`] or a tuple of up to twelve. Only this
/// crate implements it.
pub trait Steps<F>: Clone + Send + Sync + 'static {
    #[doc(hidden)]
    const WEIGHTS: usize;
    #[doc(hidden)]
    const WHOLE: bool;

    #[doc(hidden)]
    fn declare(layout: &mut Layout);

    #[doc(hidden)]
    fn run<R: Walk>(
        &self,
        facts: &F,
        total: Total<R>,
        r: &mut R,
        at: Place,
        clock: bool,
    ) -> Total<R>;
}

impl<F: Shows<S::Facts>, S: Step> Steps<F> for S {
    const WEIGHTS: usize = total_len(S::DECLARED);
    const WHOLE: bool = F::WHOLE;

    fn declare(layout: &mut Layout) {
        layout.declare::<S>(S::REPLACES);
    }

    #[inline(always)]
    fn run<R: Walk>(
        &self,
        facts: &F,
        total: Total<R>,
        r: &mut R,
        at: Place,
        clock: bool,
    ) -> Total<R> {
        if S::READS_CLOCK && !clock {
            return total;
        }
        r.enter(S::NAME, S::DECLARED, at);
        let after = self.apply(facts.show(), total, r);
        r.leave_step(total, after);
        after
    }
}

macro_rules! in_turn {
    ($($S:ident)*) => {
        #[allow(non_snake_case, unused, reason = "type names serve as variables, of which there may be none")]
        impl<F, $($S: Steps<F>),*> Steps<F> for ($($S,)*) {
            const WEIGHTS: usize = 0 $(+ $S::WEIGHTS)*;
            const WHOLE: bool = false $(|| $S::WHOLE)*;

            fn declare(layout: &mut Layout) {
                $($S::declare(layout);)*
            }

            #[inline(always)]
            fn run<R: Walk>(
                &self,
                facts: &F,
                mut total: Total<R>,
                r: &mut R,
                mut at: Place,
                clock: bool,
            ) -> Total<R> {
                let ($($S,)*) = self;
                $(
                    total = $S.run(facts, total, r, at, clock);
                    at = at.after($S::WEIGHTS, 0);
                )*
                total
            }
        }
    };
}

for_tuples!(in_turn);
