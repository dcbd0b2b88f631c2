//! Where each named weight lies in a stack's flat array.

use alloc::{format, string::String, vec::Vec};
use core::ops::{Range, RangeInclusive};

use super::{declare::Declared, handle::Gauge, load::Migration, named::Weights};
use crate::Weighted;

/// A named weight, or a table of them, in a stack.
#[derive(Clone, Debug)]
pub struct Field {
    name: String,
    term: &'static str,
    offset: usize,
    declared: Declared,
}

impl Field {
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

    /// The values that it may take.
    pub fn range(&self) -> RangeInclusive<i32> {
        self.declared.range.0..=self.declared.range.1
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

    fn starting_value(&self, mut entry: usize) -> [i32; 2] {
        let mut indices = alloc::vec![0; self.shape().len()];
        for (index, size) in indices.iter_mut().zip(self.shape()).rev() {
            *index = (entry % size) as i32;
            entry /= size;
        }
        let (low, high) = self.declared.range;
        (self.declared.start)(&indices).map(|value| value.clamp(low, high))
    }
}

/// The names and shapes of a stack's weights, which lie in one flat array of
/// `[middlegame, endgame]` pairs in the order of use.
#[derive(Clone, Debug)]
pub struct Layout {
    pub(crate) game: &'static str,
    pub(crate) stack: &'static str,
    terms: Vec<&'static str>,
    pub(crate) fields: Vec<Field>,
    pub(crate) migrations: Vec<Migration>,
    /// Each cache's name, its default size, and whether it holds gauges.
    pub(crate) tables: Vec<crate::cache::Plan>,
}

impl Layout {
    pub(crate) fn new(game: &'static str, stack: &'static str) -> Self {
        Self {
            game,
            stack,
            terms: Vec::new(),
            fields: Vec::new(),
            migrations: Vec::new(),
            tables: Vec::new(),
        }
    }

    pub(crate) fn declare<W: Weighted>(&mut self, migrations: &[Migration]) {
        assert!(
            !self.terms.contains(&W::NAME),
            "the stack `{}` has two terms called `{}`",
            self.stack,
            W::NAME
        );
        self.terms.push(W::NAME);
        for &declared in W::DECLARED {
            let name = format!("{}.{}", W::NAME, declared.name.to_ascii_lowercase());
            let offset = self.fields.last().map_or(0, |field| field.indices().end);
            self.fields.push(Field { name, term: W::NAME, offset, declared });
        }
        self.migrations.extend_from_slice(migrations);
    }

    /// The game's name.
    pub fn game(&self) -> &'static str {
        self.game
    }

    /// The stack's name.
    pub fn stack(&self) -> &'static str {
        self.stack
    }

    /// Every field, in the order of the flat array.
    pub fn fields(&self) -> &[Field] {
        &self.fields
    }

    /// The field with this full name.
    pub fn field(&self, name: &str) -> Option<&Field> {
        self.fields.iter().find(|field| field.name == name)
    }

    /// The values that the terms declare, from which a tune from scratch starts.
    pub fn starting_values(&self) -> Vec<[i32; 2]> {
        self.fields
            .iter()
            .flat_map(|field| (0..field.declared.len()).map(|entry| field.starting_value(entry)))
            .collect()
    }

    /// Gives a flat array its names.
    ///
    /// # Panics
    /// If `values` is shorter than this layout.
    pub fn weights(&self, values: &[[i32; 2]]) -> Weights {
        let mut weights = Weights::new(self.game, self.stack);
        for field in &self.fields {
            weights.set(field.name(), field.shape(), &values[field.indices()]);
        }
        weights
    }
}
