//! What chess terms need of a position, found once for all of them.
//!
//! A term names the narrowest facts that it needs, and a stack finds no more than its terms name.
//!
//! | Facts | Hold | Can be cached |
//! |---|---|---|
//! | [`Material`] | how many of each piece | yes |
//! | [`Pawns`] | the pawns | yes |
//! | [`Kings`] | the pawns, the kings and the castling rights | yes |
//! | [`Structure`] | all of those | yes |
//! | [`Placement`] | every man, the turn and the clock | no |
//! | [`Facts`] | all that, and what each piece attacks | no |
//! | [`Officer`] | one piece of those, for a term inside [`Each`](steinitz_core::Each) | no |
//!
//! An example that shows no position of its own is about this one:
//!
//! ```text
//! 8  r . . . k . . r
//! 7  p p . . . p p p
//! 6  . . n . . . . .
//! 5  . B . p . . . .     White to move, and both sides may castle
//! 4  . . . P . . . .     on either wing. The clock stands at 4.
//! 3  . . P . . N . .
//! 2  P . . . . P P P
//! 1  R . . . K . . R
//!    a b c d e f g h
//! ```
#![no_std]

#[cfg(feature = "std")]
extern crate std;

/// Lets the terms about each of these narrower facts read the wider ones.
macro_rules! shows {
    ($wider:ty { $($narrower:ty: |$facts:pat_param| $part:expr;)* }) => {$(
        impl steinitz_core::Shows<$narrower> for $wider {
            #[inline(always)]
            fn show(&self) -> &$narrower {
                let $facts = self;
                $part
            }
        }
    )*};
}

pub mod axes;
mod both;
mod camp;
mod chess;
mod contests;
mod diagram;
mod facts;
mod files;
mod flat;
pub mod geometry;
mod kings;
mod lanes;
mod material;
mod officer;
mod outlook;
mod overview;
mod pawns;
mod placement;
mod scene;
mod structure;
mod walk;

pub use both::Both;
pub use camp::Camp;
pub use chess::Chess;
pub use contests::{Control, Guard, Matchup, Target};
pub use diagram::Diagram;
pub use facts::Facts;
pub use files::Hindmost;
pub use kings::Kings;
pub use material::Material;
pub use officer::Officer;
pub use outlook::{Offset, Outlook};
pub use pawns::{FilePawns, PawnTraits, Pawns};
pub use placement::Placement;
pub use structure::{Forces, Structure};

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
