//! Terms about one piece at a time, which share a single loop.

use core::{
    any::{Any, TypeId},
    marker::PhantomData,
};

use super::{Term, Terms, for_tuples};
use crate::{
    Color, Layout,
    reading::{Place, Walk},
};

/// Facts that hold a list of `V` for each side, such as its pieces.
pub trait Lists<V> {
    /// Calls `visit` on each of a side's items.
    fn each(&self, side: Color, visit: impl FnMut(&V));
}

/// Terms whose facts are one item `V` of a list. They are read for every item, all in one loop,
/// which costs less than a loop each. An item has one side, so [`Term::read_both`] is not called.
#[derive(Debug)]
pub struct Each<V, T>(T, PhantomData<fn(V)>);

impl<V, T: ItemTerms<V>> Each<V, T> {
    /// Takes a term, or a tuple of terms.
    pub const fn new(terms: T) -> Self {
        Self(terms, PhantomData)
    }

    #[inline(always)]
    fn must_wait(place: Place) -> bool {
        place.gauges_in_order && T::CHANNELS != 1
    }
}

impl<V, T: Clone> Clone for Each<V, T> {
    fn clone(&self) -> Self {
        Self(self.0.clone(), PhantomData)
    }
}

impl<V, T: ItemTerms<V> + Default> Default for Each<V, T> {
    fn default() -> Self {
        Self::new(T::default())
    }
}

impl<F: Lists<V>, V: 'static, T: ItemTerms<V>> Terms<F> for Each<V, T> {
    const WEIGHTS: usize = T::WEIGHTS;
    const TABLES: usize = 0;
    const CHANNELS: u32 = T::CHANNELS;
    const WHOLE: bool = true;
    const TAPERS: bool = false;

    fn declare(layout: &mut Layout) {
        T::declare(layout);
    }

    #[inline(always)]
    fn read<R: Walk>(&self, facts: &F, r: &mut R, place: Place) {
        if R::TERM_BY_TERM {
            self.0.read_apart(facts, r, place);
        } else if place.walked != Some(TypeId::of::<V>()) || Self::must_wait(place) {
            read_side(&self.0, facts, Color::White, r, place);
            read_side(&self.0, facts, Color::Black, r, place);
        }
    }

    #[inline(always)]
    fn read_early<W: 'static, R: Walk>(&self, item: &W, side: Color, r: &mut R, place: Place) {
        if let Some(item) = (item as &dyn Any).downcast_ref::<V>()
            && !Self::must_wait(place)
        {
            r.turn_to(side);
            self.0.read_item(item, side, r, place);
        }
    }
}

#[inline(always)]
fn read_side<V, R: Walk>(
    terms: &impl ItemTerms<V>,
    facts: &impl Lists<V>,
    side: Color,
    r: &mut R,
    place: Place,
) {
    r.turn_to(side);
    facts.each(
        side,
        #[inline(always)]
        |item| terms.read_item(item, side, r, place),
    );
}

pub trait ItemTerms<V>: Terms<V> {
    fn read_item<R: Walk>(&self, item: &V, side: Color, r: &mut R, place: Place);

    fn read_apart<R: Walk>(&self, facts: &impl Lists<V>, r: &mut R, place: Place);
}

impl<V, T: Term<Facts = V>> ItemTerms<V> for T {
    #[inline(always)]
    fn read_item<R: Walk>(&self, item: &V, side: Color, r: &mut R, place: Place) {
        r.enter(T::NAME, T::DECLARED, place);
        Term::read(self, item, side, r);
    }

    fn read_apart<R: Walk>(&self, facts: &impl Lists<V>, r: &mut R, place: Place) {
        r.enter(T::NAME, T::DECLARED, place);
        for side in Color::ALL {
            r.turn_to(side);
            facts.each(side, |item| Term::read(self, item, side, r));
        }
        r.leave_term();
    }
}

macro_rules! share_loop {
    ($($T:ident)*) => {
        #[allow(non_snake_case, unused, reason = "type names serve as variables, of which there may be none")]
        impl<V, $($T: ItemTerms<V>),*> ItemTerms<V> for ($($T,)*) {
            #[inline(always)]
            fn read_item<R: Walk>(&self, item: &V, side: Color, r: &mut R, mut place: Place) {
                let ($($T,)*) = self;
                $(
                    $T.read_item(item, side, r, place);
                    place = place.after($T::WEIGHTS, 0);
                )*
            }

            fn read_apart<R: Walk>(&self, facts: &impl Lists<V>, r: &mut R, mut place: Place) {
                let ($($T,)*) = self;
                $(
                    $T.read_apart(facts, r, place);
                    place = place.after($T::WEIGHTS, 0);
                )*
            }
        }
    };
}

for_tuples!(share_loop);
