//! The named axes of the terms' tables, for [`Table::by`](steinitz_core::Table::by).

use steinitz_core::Axis;

use crate::PawnTraits;

/// The kinds of [`Officer`](crate::Officer): knight, bishop, rook and queen.
pub const KINDS: usize = 4;
/// The ranks, from a side's own back rank.
pub const RANKS: usize = 8;
/// The files from an edge to the centre. Both wings share them.
pub const EDGE_FILES: usize = 4;

bitflags::bitflags! {
    /// The kinds of pieces that a side has, whatever their number.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub struct Army: u8 {
        /// A knight or more.
        const KNIGHT = 1;
        /// A bishop or more.
        const BISHOP = 2;
        /// A rook or more.
        const ROOK = 4;
        /// A queen or more.
        const QUEEN = 8;
    }

    /// An [`Army`] without its bishops, whose colours are a matter of their own.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub struct KnightsAndMajors: u8 {
        /// A knight or more.
        const KNIGHT = 1;
        /// A rook or more.
        const ROOK = 2;
        /// A queen or more.
        const QUEEN = 4;
    }

    /// A side's bishops, as seen from a square.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub struct Bishops: u8 {
        /// One can reach the square.
        const ON_COLOR = 1;
        /// One moves on the other colour.
        const OFF_COLOR = 2;
    }

    /// Where the kings stand, as far as that changes the good squares of a piece.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub struct KingSetting: u8 {
        /// They are on different wings.
        const OPPOSITE_WINGS = 1;
        /// The enemy's is on one of the files c to f.
        const ENEMY_CENTRAL = 2;
        /// The enemy's has left its first two ranks.
        const ENEMY_OUT = 4;
    }
}

macro_rules! flags_are_axes {
    ($($flags:ident)*) => {$(
        impl Axis for $flags {
            const SIZE: usize = Self::all().bits() as usize + 1;

            #[inline(always)]
            fn entry(self) -> usize {
                self.bits().into()
            }
        }
    )*};
}

flags_are_axes!(Army KnightsAndMajors Bishops KingSetting PawnTraits);
