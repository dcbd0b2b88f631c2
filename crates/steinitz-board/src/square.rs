//! The 64 squares.

use core::{fmt, str::FromStr};

use crate::{Bitboard, Color};

/// A square, from a1 = 0 and b1 = 1 to h8 = 63. Files and ranks count from 0.
///
/// ```
/// use steinitz_board::{Color, Square};
///
/// assert_eq!(Square::at(4, 1), "e2".parse()?);
/// assert_eq!(Square::E2.relative(Color::Black), Square::E7);
/// # Ok::<(), steinitz_board::ParseSquareError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[repr(u8)]
#[allow(missing_docs)]
#[rustfmt::skip]
pub enum Square {
    A1, B1, C1, D1, E1, F1, G1, H1,
    A2, B2, C2, D2, E2, F2, G2, H2,
    A3, B3, C3, D3, E3, F3, G3, H3,
    A4, B4, C4, D4, E4, F4, G4, H4,
    A5, B5, C5, D5, E5, F5, G5, H5,
    A6, B6, C6, D6, E6, F6, G6, H6,
    A7, B7, C7, D7, E7, F7, G7, H7,
    A8, B8, C8, D8, E8, F8, G8, H8,
}

impl Square {
    /// The square with this index, modulo 64.
    #[inline(always)]
    #[allow(unsafe_code)]
    pub const fn new(index: u32) -> Self {
        // SAFETY: the enum is `repr(u8)` and has a variant for each value from 0 to 63.
        unsafe { core::mem::transmute::<u8, Self>(index as u8 & 63) }
    }

    /// The square on a file and a rank, each modulo 8.
    #[inline(always)]
    pub const fn at(file: u8, rank: u8) -> Self {
        Self::new(rank as u32 * 8 + (file & 7) as u32)
    }

    /// 0 for a1 to 63 for h8.
    #[inline(always)]
    pub const fn index(self) -> usize {
        self as usize
    }

    /// 0 for the a-file to 7 for the h-file.
    #[inline(always)]
    pub const fn file(self) -> u8 {
        self as u8 & 7
    }

    /// 0 for White's back rank to 7 for Black's.
    #[inline(always)]
    pub const fn rank(self) -> u8 {
        self as u8 >> 3
    }

    /// The same file on the opposite rank.
    #[inline(always)]
    pub const fn flip(self) -> Self {
        Self::new(self as u32 ^ 56)
    }

    /// The same rank on the opposite file.
    #[inline(always)]
    pub const fn mirror(self) -> Self {
        Self::new(self as u32 ^ 7)
    }

    /// The square as `color` sees it: itself for White, flipped for Black.
    #[inline(always)]
    pub const fn relative(self, color: Color) -> Self {
        Self::new(self as u32 ^ (56 * color as u32))
    }

    /// The number of king moves to `other`.
    #[inline(always)]
    pub const fn distance(self, other: Self) -> u8 {
        let files = self.file().abs_diff(other.file());
        let ranks = self.rank().abs_diff(other.rank());
        if files > ranks { files } else { ranks }
    }

    /// The set of this square alone.
    #[inline(always)]
    pub const fn bitboard(self) -> Bitboard {
        Bitboard(1 << self as u32)
    }

    /// The square `by` indices on.
    #[inline(always)]
    pub(crate) const fn offset(self, by: i32) -> Self {
        Self::new((self as i32 + by) as u32)
    }

    pub(crate) const fn file_letter(self) -> char {
        (b'a' + self.file()) as char
    }

    pub(crate) const fn rank_digit(self) -> char {
        (b'1' + self.rank()) as char
    }

    #[inline]
    pub(crate) const fn from_ascii(text: &[u8]) -> Option<Self> {
        match *text {
            [file @ b'a'..=b'h', rank @ b'1'..=b'8'] => Some(Self::at(file - b'a', rank - b'1')),
            _ => None,
        }
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = [self.file_letter() as u8, self.rank_digit() as u8];
        f.pad(str::from_utf8(&name).map_err(|_| fmt::Error)?)
    }
}

/// The text names no square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ParseSquareError;

impl fmt::Display for ParseSquareError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("expected a square from a1 to h8")
    }
}

impl core::error::Error for ParseSquareError {}

impl FromStr for Square {
    type Err = ParseSquareError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Self::from_ascii(text.as_bytes()).ok_or(ParseSquareError)
    }
}
