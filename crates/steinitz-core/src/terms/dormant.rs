//! Terms that cost no time once they are dropped.

use crate::{
    Color, Layout, Terms,
    place::{Needs, Place},
    reading::Reader,
};

/// Terms that are not even looked at while all of them are dropped, by a
/// [`Revision`](crate::Revision::drops) or by [`without`](crate::Stack::without).
///
/// It changes no score. A dropped term outside it still runs, on weights of zero.
#[derive(Clone, Copy, Debug, Default)]
pub struct Dormant<T>(T);

impl<T> Dormant<T> {
    /// Takes a term, a tuple of terms or a wrapper.
    ///
    /// ```
    #[doc = include_str!("../stones.txt")]
    /// let stack = Stack::<Toy, _>::new("mine", Dormant::new(Count), ());
    /// assert_eq!(score(stack.without("count").unwrap(), [1, 0]), 0);
    /// ```
    pub const fn new(terms: T) -> Self {
        Self(terms)
    }
}

impl<F, T: Terms<F>> Terms<F> for Dormant<T> {
    const NEEDS: Needs = T::NEEDS;

    fn declare(&self, layout: &mut Layout) {
        self.0.declare(layout);
    }

    #[inline(always)]
    fn read<R: Reader>(&self, facts: &F, r: &mut R, place: Place) {
        if !r.skips(place, T::NEEDS) {
            crate::seldom();
            self.0.read(facts, r, place);
        }
    }

    #[inline(always)]
    fn read_item<R: Reader>(&self, item: &F, side: Color, r: &mut R, place: Place) {
        if !r.skips(place, T::NEEDS) {
            crate::seldom();
            self.0.read_item(item, side, r, place);
        }
    }

    #[inline(always)]
    fn read_in_walk<R: Reader>(&self, facts: &F, side: Color, r: &mut R, place: Place) {
        if !r.skips(place, T::NEEDS) {
            crate::seldom();
            self.0.read_in_walk(facts, side, r, place);
        }
    }
}
