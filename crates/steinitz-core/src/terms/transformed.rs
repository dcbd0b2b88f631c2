//! A group of terms with a step of its own.

use crate::{
    Layout, Shows, Step, Steps, Terms,
    cache::Cache,
    place::{Needs, Place},
    reading::Reader,
    sums::SCORE,
};

/// A named group of terms whose tapered sum passes through a step of its own. That step sees the
/// gauges as far as they have been fed.
#[derive(Clone, Debug)]
pub struct Transformed<T, S> {
    name: &'static str,
    terms: T,
    step: S,
}

impl<T, S> Transformed<T, S> {
    /// In an explanation, `name` holds the terms and then the step.
    ///
    /// ```
    #[doc = include_str!("../stones.txt")]
    /// weights! { struct Mine as "my_step" {} }
    /// impl Step for Mine {
    ///     type Facts = ();
    ///     fn apply<R: Tapered>(&self, _: &(), total: R::Number, _: &mut R) -> R::Number {
    ///         total / 2
    ///     }
    /// }
    /// let half = Transformed::new("half", Count, Mine);
    /// assert_eq!(score(Stack::<Toy, _>::new("mine", half, ()), [1, 0]), 50);
    /// ```
    pub const fn new(name: &'static str, terms: T, step: S) -> Self {
        Self { name, terms, step }
    }
}

impl<F: Shows<S::Facts>, T: Terms<F>, S: Step> Terms<F> for Transformed<T, S> {
    const NEEDS: Needs =
        Needs { channels: SCORE, ..<S as Steps<F>>::NEEDS }.and(<T as Terms<F>>::NEEDS);

    fn declare(&self, layout: &mut Layout) {
        const { assert!(!S::READS_CLOCK, "a step that reads the clock belongs after the terms") };
        let first = layout.members.len();
        self.terms.declare(layout);
        <S as Steps<F>>::declare(layout);
        layout.group_from(first, self.name);
    }

    #[inline(always)]
    fn read<R: Reader>(&self, facts: &F, r: &mut R, place: Place) {
        let outer = r.open();
        // Nothing in here was read during the walk, since it has a sum of its own.
        self.terms.read(facts, r, Place { in_walk: 0, ..place });
        let sum = r.total();
        let total = self.step.run(facts, sum, r, place.after(T::NEEDS));
        r.close(outer, total);
    }

    #[inline(always)]
    fn prefetch(facts: &F, caches: &[Cache], place: Place) {
        T::prefetch(facts, caches, place);
    }
}
