//! A term whose values are worked out when its weights load.

use alloc::{boxed::Box, vec};

use crate::{
    Color, Layout, Reading, Shows, Term, Terms,
    pair::Pair,
    place::{Needs, Place},
    reading::{Reader, fast::Fast},
};

/// A term that is a sum over entries of a table, each of which takes several weights to make.
pub trait Tabulates: Term {
    /// How many entries there are.
    const ENTRIES: usize;

    /// Calls `visit` with the entry and the square of each of a side's men.
    fn entries(facts: &Self::Facts, us: Color, visit: impl FnMut(usize, u128));

    /// Says which weights make an entry. They may feed no gauge, and compute no value.
    fn read_entry(entry: usize, square: u128, r: &mut impl Reading);
}

/// Scores a term with one lookup an entry. Explanations and gradients still read the term itself.
///
/// Only tuples pass new weights on to it, so it must stand in no other wrapper.
#[derive(Clone, Debug)]
pub struct Tabled<T>(T, Box<[Pair]>);

impl<T: Tabulates + Default> Default for Tabled<T> {
    fn default() -> Self {
        Self(T::default(), vec![Pair::default(); T::ENTRIES].into())
    }
}

impl<F: Shows<T::Facts>, T: Tabulates> Terms<F> for Tabled<T> {
    const NEEDS: Needs = <T as Terms<F>>::NEEDS;

    fn declare(&self, layout: &mut Layout) {
        <T as Terms<F>>::declare(&self.0, layout);
    }

    fn prepare(&mut self, weights: &[Pair], place: Place) {
        let needs = Needs { members: 0, ..<T as Terms<F>>::NEEDS };
        for (entry, value) in self.1.iter_mut().enumerate() {
            let mut r = Fast::<()>::new(&(), needs, &weights[place.weight..], &[], &mut []);
            T::read_entry(entry, 0, &mut r);
            *value = r.score();
        }
    }

    #[inline(always)]
    fn read<R: Reader>(&self, facts: &F, r: &mut R, place: Place) {
        let Some(score) = r.bare_score() else { return Terms::read(&self.0, facts, r, place) };
        let table = &self.1[..T::ENTRIES];
        T::entries(facts.show(), Color::White, |entry, _| *score = *score + table[entry]);
        T::entries(facts.show(), Color::Black, |entry, _| *score = *score - table[entry]);
    }
}
