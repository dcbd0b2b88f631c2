//! Terms about one piece at a time, in a loop apart from the walk.

use core::marker::PhantomData;

use crate::{
    Color, Layout, ListsApart, Terms,
    place::{Needs, Place},
    reading::Reader,
};

/// As [`Each`](crate::Each), for the items of [`ListsApart`]. Its terms share one loop, which is never the walk's.
#[derive(Debug)]
pub struct EachApart<V, T>(T, PhantomData<fn(V)>);

impl<V, T: Terms<V>> EachApart<V, T> {
    /// Takes a term, or a tuple of terms.
    ///
    /// ```
    #[doc = include_str!("../stones.txt")]
    /// /// How far a stone has come.
    /// struct Rank(usize);
    /// impl ListsApart<Rank> for Stones {
    ///     fn each_apart(&self, side: Color, mut visit: impl FnMut(&Rank)) {
    ///         self.each(side, |&square| visit(&Rank(square as usize / 8)));
    ///     }
    /// }
    /// weights! { struct Advance as "my_advance" { RANK[8] = |rank| (10 * rank, 0); } }
    /// impl Term for Advance {
    ///     type Facts = Rank;
    ///     fn read(&self, rank: &Rank, _: Color, r: &mut impl Reading) {
    ///         r.times(Self::RANK.at(rank.0), 1);
    ///     }
    /// }
    /// assert_eq!(score(count().with(EachApart::new(Advance)), [1 << 17, 0]), 100 + 20);
    /// ```
    pub const fn new(terms: T) -> Self {
        Self(terms, PhantomData)
    }

    #[inline(always)]
    fn read_side<R: Reader>(
        &self,
        facts: &impl ListsApart<V>,
        side: Color,
        r: &mut R,
        place: Place,
    ) {
        facts.each_apart(
            side,
            #[inline(always)]
            |item| self.0.read_item(item, side, r, place),
        );
    }
}

impl<V, T: Clone> Clone for EachApart<V, T> {
    fn clone(&self) -> Self {
        Self(self.0.clone(), PhantomData)
    }
}

impl<V, T: Terms<V> + Default> Default for EachApart<V, T> {
    fn default() -> Self {
        Self::new(T::default())
    }
}

impl<F: ListsApart<V>, V: 'static, T: Terms<V>> Terms<F> for EachApart<V, T> {
    const NEEDS: Needs = Needs { whole: true, ..T::NEEDS };

    fn declare(&self, layout: &mut Layout) {
        self.0.declare(layout);
    }

    #[inline(always)]
    fn read<R: Reader>(&self, facts: &F, r: &mut R, place: Place) {
        self.read_side(facts, Color::White, r, place);
        self.read_side(facts, Color::Black, r, place);
    }
}
