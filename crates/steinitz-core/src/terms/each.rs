//! Terms about one piece at a time, which share a single loop.

use core::marker::PhantomData;

use crate::{
    Color, Layout, Lists, Terms,
    place::{Needs, Place},
    reading::Reader,
};

/// Terms whose facts are one item `V` of a list, such as a piece. They are read for every item,
/// all in one loop, which costs less than a loop each.
///
/// An item has one side. Of what [`read_both`](crate::Term::read_both) says, that side's half counts.
#[derive(Debug)]
pub struct Each<V, T>(T, PhantomData<fn(V)>);

impl<V, T: Terms<V>> Each<V, T> {
    /// Takes a term, or a tuple of terms.
    ///
    /// ```
    #[doc = include_str!("../stones.txt")]
    /// weights! { struct Rank as "my_rank" { RANK[8] = |rank| (10 * rank, 0); } }
    /// impl Term for Rank {
    ///     type Facts = u32; // the toy game lists each stone as its square
    ///     fn read(&self, square: &u32, _: Color, r: &mut impl Reading) {
    ///         r.on(Self::RANK.at(*square as usize / 8), 1u64 << square);
    ///     }
    /// }
    /// assert_eq!(score(count().with(Each::<u32, _>::new(Rank)), [1 << 17, 0]), 100 + 20);
    /// ```
    pub const fn new(terms: T) -> Self {
        Self(terms, PhantomData)
    }

    /// The item in hand, if these terms are read during the walk.
    #[inline(always)]
    fn walked(facts: &impl Lists<V>, place: Place) -> Option<&V> {
        if T::NEEDS.channels & !place.in_walk == 0 { facts.in_hand() } else { None }
    }

    #[inline(always)]
    fn read_side<R: Reader>(&self, facts: &impl Lists<V>, side: Color, r: &mut R, place: Place) {
        facts.each(
            side,
            #[inline(always)]
            |item| self.0.read_item(item, side, r, place),
        );
    }
}

impl<V, T: Clone> Clone for Each<V, T> {
    fn clone(&self) -> Self {
        Self(self.0.clone(), PhantomData)
    }
}

impl<V, T: Terms<V> + Default> Default for Each<V, T> {
    fn default() -> Self {
        Self::new(T::default())
    }
}

impl<F: Lists<V>, V: 'static, T: Terms<V>> Terms<F> for Each<V, T> {
    const NEEDS: Needs = Needs { whole: true, ..T::NEEDS };

    fn declare(&self, layout: &mut Layout) {
        self.0.declare(layout);
    }

    #[inline(always)]
    fn read<R: Reader>(&self, facts: &F, r: &mut R, place: Place) {
        if Self::walked(facts, place).is_none() {
            self.read_side(facts, Color::White, r, place);
            self.read_side(facts, Color::Black, r, place);
        }
    }

    #[inline(always)]
    fn read_in_walk<R: Reader>(&self, facts: &F, side: Color, r: &mut R, place: Place) {
        if let Some(item) = Self::walked(facts, place) {
            self.0.read_item(item, side, r, place);
        }
    }
}
