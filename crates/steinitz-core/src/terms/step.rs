//! Steps, which transform a tapered total.

use super::tuples::for_tuples;
use crate::{
    Color, Layout, Migration, Shows, Tapered, Theme, Weighted, Words,
    place::{Needs, Place},
    reading::{Reader, Total},
    weights::{
        declare::total_len,
        layout::{StepKind, Voice},
    },
};

/// A non-linear change to the total, such as a scale factor or an exact verdict.
///
/// ```
/// use steinitz_core::{Number, Step, Tapered, weights};
///
/// weights! {
///     /// A lead counts for less beyond three pawns.
///     struct Modesty as "my_modesty" {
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

    /// The old steps or fields whose weights it inherits when it finds them in a file.
    const REPLACES: &'static [Migration] = &[];

    /// Whether it scales by the move clock, and so is left out when a user switches that off.
    const READS_CLOCK: bool = false;

    /// Whether it makes up for a side's handicap under the rules, as Janggi does for the second
    /// player. A [check](crate::check_with) then expects no symmetry of it.
    const FAVORS_A_SIDE: bool = false;

    /// The heading in an [`Assessment`](crate::Assessment) for its change of the total.
    const THEME: Theme = Theme::Other;

    /// Whether its change is a factor on the total. An assessment then folds it into all the
    /// themes, and keeps under its own only what a sentence explains.
    const SCALES: bool = false;

    /// As [`Term::GLOSSARY`](crate::Term::GLOSSARY).
    const GLOSSARY: &'static [(&'static str, &'static str)] = &[];

    /// The new total for White. Negating the total and exchanging the sides must negate it.
    fn apply<R: Tapered>(&self, facts: &Self::Facts, total: R::Number, r: &mut R) -> R::Number;

    /// As [`Term::tell`](crate::Term::tell). The first sentence that the step's change bears out
    /// takes it up. What came of a gauge is told by the terms that fed it.
    fn tell(&self, facts: &Self::Facts, us: Color, words: &mut Words<'_>) {
        let _ = (facts, us);
        words.by_name();
    }
}

/// Steps that follow each other on the facts `F`: a [`Step`] or a tuple of up to twelve. Only this
/// crate implements it.
#[diagnostic::on_unimplemented(
    message = "implement `Step` for `{Self}`, or add it through `with` if it is a term",
    label = "not a step, or a tuple of up to twelve steps"
)]
pub trait Steps<F>: Clone + Send + Sync + 'static {
    #[doc(hidden)]
    const NEEDS: Needs;

    #[doc(hidden)]
    fn declare(layout: &mut Layout);

    /// Passes `total` through the steps.
    #[doc(hidden)]
    fn run<R: Reader>(&self, facts: &F, total: Total<R>, r: &mut R, place: Place) -> Total<R>;
}

impl<F: Shows<S::Facts>, S: Step> Steps<F> for S {
    const NEEDS: Needs = Needs {
        members: 1,
        weights: total_len(S::DECLARED),
        whole: F::WHOLE,
        has_step: true,
        ..Needs::NOTHING
    };

    fn declare(layout: &mut Layout) {
        let kind = StepKind {
            reads_clock: S::READS_CLOCK,
            favors_a_side: S::FAVORS_A_SIDE,
            scales: S::SCALES,
        };
        let voice = Voice { themes: [S::THEME; 2], glossary: S::GLOSSARY };
        layout.declare(S::NAME, S::DECLARED, S::REPLACES, Some(kind), voice, &[]);
    }

    #[inline(always)]
    fn run<R: Reader>(&self, facts: &F, total: Total<R>, r: &mut R, place: Place) -> Total<R> {
        r.enter(place);
        let after = if r.skips(place, <Self as Steps<F>>::NEEDS) {
            crate::seldom();
            total
        } else {
            if const { R::STUDIES } {
                r.study(total, &|total, probe| self.apply(facts.show(), total, probe));
            }
            if const { R::TAKES_WORDS } {
                r.listen(&Color::ALL, &|us, words| self.tell(facts.show(), us, words));
            }
            self.apply(facts.show(), total, r)
        };
        r.stepped(total, after);
        after
    }
}

macro_rules! in_turn {
    ($($S:ident)*) => {
        #[allow(non_snake_case, unused, reason = "type names serve as variables, of which there may be none")]
        impl<F, $($S: Steps<F>),*> Steps<F> for ($($S,)*) {
            const NEEDS: Needs = Needs::NOTHING$(.and($S::NEEDS))*;

            fn declare(layout: &mut Layout) {
                $($S::declare(layout);)*
            }

            #[inline(always)]
            fn run<R: Reader>(
                &self,
                facts: &F,
                mut total: Total<R>,
                r: &mut R,
                mut place: Place,
            ) -> Total<R> {
                let ($($S,)*) = self;
                $(total = $S.run(facts, total, r, place); place = place.after($S::NEEDS);)*
                total
            }
        }
    };
}

for_tuples!(in_turn);
