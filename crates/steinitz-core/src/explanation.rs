//! A score taken apart.

use alloc::{string::String, vec::Vec};
use core::fmt;

use smallvec::SmallVec;

use crate::{Color, Score, order::sorted_by};

/// Why a position has its score. Every figure is for White, and parts add up to their parent.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Explanation {
    /// The score for White.
    pub score: Score,
    /// The middlegame's share in the blend, from 1 in the opening to 0 in a bare ending.
    pub phase: f64,
    /// The terms and then the steps, in the stack's order.
    pub parts: Vec<Part>,
}

impl Explanation {
    /// The part with this name, the shallowest if there are several.
    #[inline]
    pub fn find(&self, name: &str) -> Option<&Part> {
        let mut level: Vec<&Part> = self.parts.iter().collect();
        while !level.is_empty() {
            if let Some(part) = level.iter().find(|part| part.name == name) {
                return Some(part);
            }
            level = level.iter().flat_map(|part| &part.parts).collect();
        }
        None
    }
}

/// One line for each part that is not zero, with its own parts indented below it, and the total.
impl fmt::Display for Explanation {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_parts(f, &self.parts, 0)?;
        write!(f, "{:NAME_WIDTH$}{:+7}", "total for White", self.score)
    }
}

const NAME_WIDTH: usize = 24;

#[inline]
fn write_parts(f: &mut fmt::Formatter<'_>, parts: &[Part], indent: usize) -> fmt::Result {
    let width = NAME_WIDTH.saturating_sub(indent);
    parts.iter().filter(|part| part.score != 0).try_for_each(|part| {
        writeln!(f, "{:indent$}{:width$}{:+7}", "", part.name, part.score)?;
        write_parts(f, &part.parts, indent + 2)
    })
}

/// A term, one of a term's weights, a group of terms, a step, or a term's share in a step whose
/// gauge it fed.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Part {
    /// Its name.
    pub name: String,
    /// What it adds for White, in centipawns, within 1 of the unrounded value.
    pub score: i32,
    /// Each side's `[middlegame, endgame]` sum from its own view, White first. A step and its parts have none.
    pub sides: Option<[[i32; 2]; 2]>,
    /// Its own parts, if it has any.
    pub parts: Vec<Part>,
    pub(crate) marks: SmallVec<[Mark; 4]>,
}

impl Part {
    /// The squares that it and its parts speak of. A square may come more than once.
    #[inline]
    pub fn marks(&self) -> Vec<Mark> {
        self.marks.iter().copied().chain(self.parts.iter().flat_map(Self::marks)).collect()
    }

    /// The squares of its [`marks`](Self::marks), each once, in rising order.
    #[inline]
    pub fn squares(&self) -> Vec<u8> {
        let squares = self.marks().iter().map(|mark| mark.square).collect();
        let mut squares = sorted_by(squares, u8::cmp);
        squares.dedup();
        squares
    }
}

/// A square's share in a [`Part`].
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Mark {
    /// The square, numbered as in [`Game`](crate::Game).
    pub square: u8,
    /// The side that was being read.
    pub side: Color,
    /// For White, and not rounded. It is 0 for the squares behind a step.
    pub centipawns: f64,
}
