//! An explanation as a flat array.

use std::ffi::{CString, c_char};

use steinitz_core::Explanation;

use crate::status::c_string;

/// `SteinitzPart` or `SteinitzJanggiPart`: one line of an explanation.
#[derive(Debug)]
#[repr(C)]
pub(crate) struct Part<const WORDS: usize> {
    name: *const c_char,
    squares: [u64; WORDS],
    score: i32,
    depth: u32,
}

/// The parts in reading order, with the names that they point to.
#[derive(Debug, Default)]
pub(crate) struct Listing<const WORDS: usize> {
    pub(crate) parts: Vec<Part<WORDS>>,
    names: Vec<CString>,
}

impl<const WORDS: usize> Listing<WORDS> {
    pub(crate) fn new(explanation: &Explanation) -> Self {
        let mut listing = Self::default();
        let squares = explanation.parts.iter().flat_map(steinitz_core::Part::squares).collect();
        listing.push("total", explanation.score.centipawns(), &explanation.parts, squares, 0);
        for (part, name) in listing.parts.iter_mut().zip(&listing.names) {
            part.name = name.as_ptr();
        }
        listing
    }

    fn push(
        &mut self,
        name: &str,
        score: i32,
        parts: &[steinitz_core::Part],
        squares: Vec<u8>,
        depth: u32,
    ) {
        let set = squares.iter().fold(0u128, |set, square| set | 1 << square);
        let squares = std::array::from_fn(|word| (set >> (64 * word)) as u64);
        self.names.push(c_string(name));
        self.parts.push(Part { name: std::ptr::null(), squares, score, depth });
        for part in parts {
            self.push(&part.name, part.score, &part.parts, part.squares(), depth + 1);
        }
    }
}
