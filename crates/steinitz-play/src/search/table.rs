//! The transposition table.

use std::collections::TryReserveError;

use super::{filled, value::is_decisive};

/// How a stored value relates to the true one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Bound {
    /// The entry holds a static score and nothing else.
    None,
    Lower,
    Upper,
    Exact,
}

/// What an earlier visit found.
#[derive(Clone, Copy, Debug)]
pub(super) struct Entry<M> {
    pub best: Option<M>,
    pub value: i16,
    /// The static score, or anything when in check.
    pub score: i16,
    pub depth: u8,
    pub bound: Bound,
}

impl<M> Entry<M> {
    /// Whether the stored value shows on which side of `threshold` the true one lies.
    pub(super) fn settles(&self, threshold: i32) -> bool {
        let side = if i32::from(self.value) >= threshold { Bound::Lower } else { Bound::Upper };
        self.bound == side || self.bound == Bound::Exact
    }

    /// Moves a forced result `plies` nearer. The table counts from the position, a search from its root.
    fn nearer(mut self, plies: i16) -> Self {
        if is_decisive(self.value.into()) {
            self.value += self.value.signum() * plies;
        }
        self
    }
}

#[derive(Clone, Copy, Debug)]
struct Slot<M> {
    key: u64,
    age: u8,
    entry: Entry<M>,
}

/// Two slots to a bucket: the first keeps the deepest entry and the second the newest.
type Bucket<M> = [Option<Slot<M>>; 2];

#[derive(Clone, Debug)]
pub(super) struct Table<M> {
    buckets: Vec<Bucket<M>>,
    age: u8,
}

impl<M: Copy> Table<M> {
    pub(super) fn new(megabytes: usize) -> Result<Self, TryReserveError> {
        // A fixed divisor, so that node counts do not depend on how a compiler lays out a slot.
        const BUCKET_BYTES: usize = 48;
        let buckets = (megabytes.saturating_mul(1 << 20) / BUCKET_BYTES).max(1);
        Ok(Self { buckets: filled([None; 2], buckets)?, age: 0 })
    }

    pub(super) fn clear(&mut self) {
        self.buckets.fill([None; 2]);
        self.age = 0;
    }

    /// Lets the entries of earlier searches give way to new ones.
    pub(super) fn age(&mut self) {
        self.age = self.age.wrapping_add(1);
    }

    fn index(&self, key: u64) -> usize {
        ((u128::from(key) * self.buckets.len() as u128) >> 64) as usize
    }

    pub(super) fn get(&self, key: u64, ply: usize) -> Option<Entry<M>> {
        let slot = self.buckets[self.index(key)].iter().flatten().find(|slot| slot.key == key)?;
        Some(slot.entry.nearer(-(ply as i16)))
    }

    pub(super) fn put(&mut self, key: u64, ply: usize, entry: Entry<M>) {
        let (index, age) = (self.index(key), self.age);
        let bucket = &mut self.buckets[index];
        let mut new = Slot { key, age, entry: entry.nearer(ply as i16) };
        if let Some(old) = bucket.iter_mut().flatten().find(|slot| slot.key == key) {
            new.entry.best = entry.best.or(old.entry.best);
            if entry.bound == Bound::Exact || old.age != age || entry.depth + 3 > old.entry.depth {
                *old = new;
            }
        } else if bucket[0].is_none_or(|old| old.age != age || old.entry.depth <= entry.depth) {
            *bucket = [Some(new), bucket[0]];
        } else {
            bucket[1] = Some(new);
        }
    }
}
