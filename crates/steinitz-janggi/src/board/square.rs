//! The 90 points of the board.

use core::{fmt, str::FromStr};

use steinitz_core::Color;

use super::{Bitboard, tables::BITS};

/// A point of the board, numbered `rank * 9 + file` from a1, Cho's left-hand corner, to i10.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Square(pub(crate) u8);

impl Square {
    /// The point on a file from 0 to 8 and a rank from 0 to 9.
    #[inline(always)]
    pub const fn try_at(file: u8, rank: u8) -> Option<Self> {
        if file < 9 && rank < 10 { Some(Self(rank * 9 + file)) } else { None }
    }

    /// The point with this number, from 0 to 89.
    #[inline(always)]
    pub const fn try_new(index: u32) -> Option<Self> {
        if index < 90 { Some(Self(index as u8)) } else { None }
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
    pub const fn relative(self, side: Color) -> Self {
        match side {
            Color::White => self,
            Color::Black => self.flip(),
        }
    }

    /// The same file on the opposite rank.
    #[inline(always)]
    pub const fn flip(self) -> Self {
        Self((9 - self.rank()) * 9 + self.file())
    }

    /// The same rank on the opposite file.
    #[inline(always)]
    pub const fn mirror(self) -> Self {
        Self(self.rank() * 9 + 8 - self.file())
    }

    /// The set of this point alone.
    #[inline(always)]
    pub const fn bitboard(self) -> Bitboard {
        Bitboard(BITS[self.index() & 127])
    }
}

impl steinitz_core::Squares for Square {
    #[inline(always)]
    fn bits(self) -> u128 {
        self.bitboard().0
    }

    #[inline(always)]
    fn how_many(self) -> i32 {
        1
    }
}

/// The text names no point.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ParseSquareError;

impl fmt::Display for ParseSquareError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("expected a point from a1 to i10")
    }
}

impl core::error::Error for ParseSquareError {}

impl FromStr for Square {
    type Err = ParseSquareError;

    fn from_str(name: &str) -> Result<Self, ParseSquareError> {
        let square = match *name.as_bytes() {
            [file @ b'a'..=b'i', rank @ b'1'..=b'9'] => Self::try_at(file - b'a', rank - b'1'),
            [file @ b'a'..=b'i', b'1', b'0'] => Self::try_at(file - b'a', 9),
            _ => None,
        };
        square.ok_or(ParseSquareError)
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
