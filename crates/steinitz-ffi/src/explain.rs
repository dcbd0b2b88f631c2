//! An explanation as a flat array.

use std::ffi::{CString, c_char};

use steinitz::Explanation;

use crate::status::c_string;

/// `SteinitzPart`: one line of an explanation.
#[derive(Debug)]
#[repr(C)]
pub struct Part {
    name: *const c_char,
    squares: u64,
    score: i32,
    depth: u32,
}

/// The parts in reading order, with the names that they point to.
#[derive(Debug, Default)]
pub(crate) struct Listing {
    pub(crate) parts: Vec<Part>,
    names: Vec<CString>,
}

impl Listing {
    pub(crate) fn new(explanation: &Explanation) -> Self {
        let mut listing = Self::default();
        listing.push("total", explanation.score.centipawns(), &explanation.parts, 0, 0);
        listing.parts[0].squares = listing.parts.iter().fold(0, |all, part| all | part.squares);
        for (part, name) in listing.parts.iter_mut().zip(&listing.names) {
            part.name = name.as_ptr();
        }
        listing
    }

    fn push(&mut self, name: &str, score: i32, parts: &[steinitz::Part], squares: u64, depth: u32) {
        self.names.push(c_string(name));
        self.parts.push(Part { name: std::ptr::null(), squares, score, depth });
        for part in parts {
            let squares = part.squares().iter().fold(0, |set, square| set | 1 << square);
            self.push(&part.name, part.score, &part.parts, squares, depth + 1);
        }
    }
}
