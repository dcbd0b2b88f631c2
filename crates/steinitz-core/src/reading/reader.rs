//! How a stack leads a reading through its terms and steps.

use super::{
    probe::Apply,
    side::{Reading, Tapered},
};
use crate::{
    Color, Key, Weight, Words,
    cache::Cache,
    pair::Pair,
    place::{Needs, Place, Presence},
};

/// The number in which a reader gives the total.
pub(crate) type Total<R> = <R as Tapered>::Number;

/// The terms behind a cache. No closure would do, since a miss has a reader of another type.
pub trait Behind<K> {
    /// What they need, without that cache.
    const INNER: Needs;

    /// Reads them, as if there were no cache.
    fn read_through<R: Reader>(&self, key: &K, r: &mut R, place: Place);
}

/// The side of a reading that only the stack sees.
pub trait Reader: Reading + Tapered + Sized {
    /// The score so far, set aside while a group is summed.
    type Outer;

    /// Whether it is to be offered [`study`](Self::study).
    const STUDIES: bool = false;

    /// The same for [`listen`](Self::listen).
    const TAKES_WORDS: bool = false;

    /// Each member's presence, from the first that this reader knows.
    fn presence(&self) -> &[Presence];

    /// Whether the terms or steps at `place` can be left out.
    #[inline(always)]
    fn skips(&self, place: Place, needs: Needs) -> bool {
        let members = &self.presence()[place.member..][..needs.members];
        // Without an early exit, the compiler tests several at once.
        members.iter().fold(0, |all, &presence| all | presence as u8) & Presence::Active as u8 == 0
    }

    /// A term or step begins.
    fn enter(&mut self, place: Place);

    /// Whether the term that was entered is to be read.
    fn listens(&self) -> bool;

    /// The term has said all.
    #[inline(always)]
    fn leave(&mut self) {}

    /// What follows is said for this side.
    fn turn_to(&mut self, side: Color);

    /// Each side's weight applies so many times, on its squares.
    #[inline(always)]
    fn both(&mut self, weights: [Weight; 2], counts: [i64; 2], squares: [u128; 2]) {
        self.turn_to(Color::White);
        self.times_on(weights[0], counts[0] as i32, squares[0]);
        self.turn_to(Color::Black);
        self.times_on(weights[1], counts[1] as i32, squares[1]);
    }

    /// The running score, if this reader does not ask which weights it came from.
    #[inline(always)]
    fn bare_score(&mut self) -> Option<&mut Pair> {
        None
    }

    /// The term has no `read_both` of its own.
    #[inline(always)]
    fn lacks_read_both(&mut self) {}

    /// Takes the member's words for these sides.
    fn listen(&mut self, _sides: &[Color], _tell: &dyn Fn(Color, &mut Words<'_>)) {}

    /// Tries the step that was entered, which is about to be given this total.
    fn study(&mut self, _total: Total<Self>, _apply: Apply<'_>) {}

    /// The step that was entered has turned one total into another.
    #[inline(always)]
    fn stepped(&mut self, _before: Total<Self>, _after: Total<Self>) {}

    /// The caches that have yet to be asked.
    #[inline(always)]
    fn caches(&self) -> &[Cache] {
        &[]
    }

    /// Takes what `terms` say of `key`, from the cache at `place` or by reading them.
    fn cached<K: Key, T: Behind<K>>(&mut self, key: &K, terms: &T, place: Place);

    /// Starts a sum of its own for a group.
    fn open(&mut self) -> Self::Outer;

    /// The current sum, tapered.
    fn total(&mut self) -> Total<Self>;

    /// Returns to the outer sum, and adds `total` to it in place of the inner one.
    fn close(&mut self, outer: Self::Outer, total: Total<Self>);
}
