//! One line of a term's weights, as it lies in a stack.

use alloc::{format, string::String};
use core::ops::{Range, RangeInclusive};

use super::{declare::Declared, handle::Gauge};
use crate::Theme;

/// A named weight, or a table of them, in a stack.
#[derive(Clone, Debug)]
pub struct Field {
    name: String,
    term: &'static str,
    offset: usize,
    declared: Declared,
    /// Whether a revision added it, so that it must be able to be zero.
    pub(crate) is_added: bool,
    /// Whether a revision dropped it, so that it counts only if a file holds it.
    pub(crate) is_dormant: bool,
    pub(crate) is_dropped: bool,
}

impl Field {
    pub(super) fn new(term: &'static str, declared: Declared, offset: usize) -> Self {
        let name = format!("{term}.{}", declared.name.to_ascii_lowercase());
        Self { name, term, offset, declared, is_added: false, is_dormant: false, is_dropped: false }
    }

    /// The full name, such as `mobility.knight`.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The name of the term or step that declares it.
    pub fn term(&self) -> &'static str {
        self.term
    }

    /// The table's dimensions, the last varying fastest. A single weight has none.
    pub fn shape(&self) -> &'static [usize] {
        self.declared.shape
    }

    /// Its place in the stack's flat array.
    pub fn indices(&self) -> Range<usize> {
        self.offset..self.offset + self.declared.len()
    }

    /// The values that it may take. They reach to zero if a revision added it, and are zero alone
    /// while it [is dropped](Self::is_dropped).
    pub fn range(&self) -> RangeInclusive<i32> {
        let (low, high) = self.declared.range;
        match (self.is_dropped, self.is_added) {
            (true, _) => 0..=0,
            (false, true) => low.min(0)..=high.max(0),
            (false, false) => low..=high,
        }
    }

    /// Whether the stack does without it. It then keeps its place, with values of zero, and is
    /// left out of the stack's [`Weights`](crate::Weights).
    pub fn is_dropped(&self) -> bool {
        self.is_dropped
    }

    /// Whether a tuner should keep the table's mean at zero.
    pub fn is_centered(&self) -> bool {
        self.declared.centered
    }

    /// The change that matters about as much as a centipawn.
    pub fn stride(&self) -> i32 {
        self.declared.stride
    }

    /// The gauge that it feeds, if not the score.
    pub fn gauge(&self) -> Option<Gauge> {
        self.declared.gauge
    }

    /// The theme of each half, if that is not its term's.
    pub(crate) fn themes(&self) -> [Option<Theme>; 2] {
        self.declared.themes
    }

    /// The part of its name after the term's.
    pub(crate) fn short_name(&self) -> &str {
        &self.name[self.term.len() + 1..]
    }

    pub(super) fn starting_value(&self, mut entry: usize) -> [i32; 2] {
        let mut indices = alloc::vec![0; self.shape().len()];
        for (index, size) in indices.iter_mut().zip(self.shape()).rev() {
            *index = (entry % size) as i32;
            entry /= size;
        }
        let (low, high) = if self.is_dropped { (0, 0) } else { self.declared.range };
        (self.declared.start)(&indices).map(|value| value.clamp(low, high))
    }
}
