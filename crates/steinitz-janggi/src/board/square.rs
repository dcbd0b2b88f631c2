//! The 90 points of the board.

use core::fmt;

use steinitz_core::Color;

use super::Bitboard;

/// A point of the board, numbered `rank * 9 + file` from a1, Cho's left-hand corner, to i10.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Square(pub(crate) u8);

impl Square {
    /// The point on a file from 0 to 8 and a rank from 0 to 9.
    #[inline(always)]
    pub const fn new(file: u8, rank: u8) -> Option<Self> {
        if file < 9 && rank < 10 { Some(Self(rank * 9 + file)) } else { None }
    }

    /// The point with this number, from 0 to 89.
    #[inline(always)]
    pub const fn from_index(index: usize) -> Option<Self> {
        if index < 90 { Some(Self(index as u8)) } else { None }
    }

    /// The point with this name, from `a1` to `i10`.
    pub fn from_name(name: &str) -> Option<Self> {
        match *name.as_bytes() {
            [file @ b'a'..=b'i', rank @ b'1'..=b'9'] => Self::new(file - b'a', rank - b'1'),
            [file @ b'a'..=b'i', b'1', b'0'] => Self::new(file - b'a', 9),
            _ => None,
        }
    }

    /// The number, from 0 to 89.
    #[inline(always)]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The file, from 0 for a to 8 for i.
    #[inline(always)]
    pub const fn file(self) -> u8 {
        self.0 % 9
    }

    /// The rank, from 0 for Cho's back rank to 9 for Han's.
    #[inline(always)]
    pub const fn rank(self) -> u8 {
        self.0 / 9
    }

    /// The point as `side` would name it if it sat in Cho's place, on the same file.
    #[inline(always)]
    pub const fn relative_to(self, side: Color) -> Self {
        match side {
            Color::White => self,
            Color::Black => Self((9 - self.rank()) * 9 + self.file()),
        }
    }

    /// The set of this point alone.
    #[inline(always)]
    pub const fn bitboard(self) -> Bitboard {
        Bitboard(1 << self.0)
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", char::from(b'a' + self.file()), self.rank() + 1)
    }
}

impl fmt::Debug for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
