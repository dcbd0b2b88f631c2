//! The terms and steps of a stack that is compiled once, by the crate that builds it.

use crate::{
    Color, Layout, Steps, Terms,
    cache::Cache,
    place::{Needs, Place},
    reading::{Reader, Total},
};

/// If a stack's terms and its steps are both in this wrapper, its score is compiled where
/// [`Stack::new`](crate::Stack::new) is called. Each board type then only copies itself into words.
///
/// Other stacks are compiled where they evaluate, or each link in a chain of `with` would be.
#[derive(Clone, Copy, Debug, Default)]
pub struct Ready<T, const IS_ON: bool = true>(pub T);

impl<F, T: Terms<F>, const IS_ON: bool> Terms<F> for Ready<T, IS_ON> {
    const NEEDS: Needs = Needs { is_ready: IS_ON, ..T::NEEDS };

    fn declare(&self, layout: &mut Layout) {
        self.0.declare(layout);
    }

    #[inline(always)]
    fn read<R: Reader>(&self, facts: &F, r: &mut R, place: Place) {
        self.0.read(facts, r, place);
    }

    #[inline(always)]
    fn read_in_walk<R: Reader>(&self, facts: &F, side: Color, r: &mut R, place: Place) {
        self.0.read_in_walk(facts, side, r, place);
    }

    #[inline(always)]
    fn prefetch(facts: &F, caches: &[Cache], place: Place) {
        T::prefetch(facts, caches, place);
    }
}

impl<F, S: Steps<F>, const IS_ON: bool> Steps<F> for Ready<S, IS_ON> {
    const NEEDS: Needs = Needs { is_ready: IS_ON, ..S::NEEDS };

    fn declare(layout: &mut Layout) {
        S::declare(layout);
    }

    #[inline(always)]
    fn run<R: Reader>(&self, facts: &F, total: Total<R>, r: &mut R, place: Place) -> Total<R> {
        self.0.run(facts, total, r, place)
    }
}
