//! Sets of squares.

use core::{fmt, iter::FusedIterator, ops};

use crate::{Color, Square};

/// A set of squares, with a1 in bit 0 and h8 in bit 63.
///
/// ```
/// use steinitz_board::{Bitboard, Color, Square};
///
/// let ahead = Square::E6.bitboard().forward(Color::White).fill_forward(Color::White);
/// assert_eq!(ahead, Bitboard::from_iter([Square::E7, Square::E8]));
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct Bitboard(pub u64);

impl Bitboard {
    /// No square.
    pub const EMPTY: Self = Self(0);
    /// Every square.
    pub const FULL: Self = Self(!0);
    /// The light squares, such as h1.
    pub const LIGHT: Self = Self(0x55aa_55aa_55aa_55aa);
    /// The dark squares, such as a1.
    pub const DARK: Self = Self(!Self::LIGHT.0);

    /// A file, from 0 for the a-file, modulo 8.
    #[inline(always)]
    pub const fn file(file: u8) -> Self {
        Self(0x0101_0101_0101_0101 << (file & 7))
    }

    /// A rank, from 0 for White's back rank, modulo 8.
    #[inline(always)]
    pub const fn rank(rank: u8) -> Self {
        Self(0xff << (8 * (rank & 7)))
    }

    /// A rank, from 0 for the back rank of `color`.
    #[inline(always)]
    pub const fn relative_rank(color: Color, rank: u8) -> Self {
        Self::rank(rank ^ (7 * color as u8))
    }

    /// The number of squares.
    #[inline(always)]
    pub const fn count(self) -> u32 {
        self.0.count_ones()
    }

    /// Whether there is no square.
    #[inline(always)]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether there is a square.
    #[inline(always)]
    pub const fn any(self) -> bool {
        self.0 != 0
    }

    /// Whether there are two squares or more.
    #[inline(always)]
    pub const fn several(self) -> bool {
        self.0 & self.0.wrapping_sub(1) != 0
    }

    /// Whether `square` is in the set.
    #[inline(always)]
    pub const fn contains(self, square: Square) -> bool {
        self.0 >> square as u32 & 1 != 0
    }

    /// The square with the lowest index.
    #[inline(always)]
    pub const fn first(self) -> Option<Square> {
        if self.any() { Some(Square::new(self.0.trailing_zeros())) } else { None }
    }

    /// The square with the highest index.
    #[inline(always)]
    pub const fn last(self) -> Option<Square> {
        if self.any() { Some(Square::new(63 - self.0.leading_zeros())) } else { None }
    }

    /// Each square one rank on, the way that the pawns of `color` move.
    #[inline(always)]
    pub const fn forward(self, color: Color) -> Self {
        match color {
            Color::White => Self(self.0 << 8),
            Color::Black => Self(self.0 >> 8),
        }
    }

    /// Each square one rank nearer the back rank of `color`.
    #[inline(always)]
    pub const fn backward(self, color: Color) -> Self {
        self.forward(color.opponent())
    }

    /// Each square one file toward the h-file, which itself falls off.
    #[inline(always)]
    pub const fn east(self) -> Self {
        Self(self.0 << 1 & !Self::file(0).0)
    }

    /// Each square one file toward the a-file, which itself falls off.
    #[inline(always)]
    pub const fn west(self) -> Self {
        Self(self.0 >> 1 & !Self::file(7).0)
    }

    /// The squares to the left and right of these.
    #[must_use]
    #[inline(always)]
    pub const fn beside(self) -> Self {
        Self(self.east().0 | self.west().0)
    }

    /// These squares and all in front of them, as `color` sees it.
    #[inline(always)]
    pub const fn fill_forward(self, color: Color) -> Self {
        let mut set = self.0;
        match color {
            Color::White => {
                set |= set << 8;
                set |= set << 16;
                Self(set | set << 32)
            }
            Color::Black => {
                set |= set >> 8;
                set |= set >> 16;
                Self(set | set >> 32)
            }
        }
    }

    /// The whole of every file that holds a square.
    #[inline(always)]
    pub const fn fill_files(self) -> Self {
        let mut set = self.0;
        set |= set.rotate_left(8);
        set |= set.rotate_left(16);
        Self(set | set.rotate_left(32))
    }

    /// The ranks in reverse order.
    #[inline(always)]
    pub const fn flip(self) -> Self {
        Self(self.0.swap_bytes())
    }

    /// The files in reverse order.
    #[inline(always)]
    pub const fn mirror(self) -> Self {
        Self(self.0.reverse_bits().swap_bytes())
    }

    /// The set as `color` sees it: itself for White, flipped for Black.
    #[inline(always)]
    pub const fn relative(self, color: Color) -> Self {
        match color {
            Color::White => self,
            Color::Black => self.flip(),
        }
    }
}

macro_rules! operators {
    ($($op:ident $method:ident $assign_op:ident $assign:ident),*) => {$(
        impl ops::$op for Bitboard {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self(self.0.$method(other.0))
            }
        }

        impl ops::$assign_op for Bitboard {
            #[inline(always)]
            fn $assign(&mut self, other: Self) {
                self.0.$assign(other.0);
            }
        }
    )*};
}

operators!(
    BitAnd bitand BitAndAssign bitand_assign,
    BitOr bitor BitOrAssign bitor_assign,
    BitXor bitxor BitXorAssign bitxor_assign
);

impl ops::Not for Bitboard {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        Self(!self.0)
    }
}

impl From<u64> for Bitboard {
    #[inline(always)]
    fn from(bits: u64) -> Self {
        Self(bits)
    }
}

impl From<Square> for Bitboard {
    #[inline(always)]
    fn from(square: Square) -> Self {
        square.bitboard()
    }
}

impl From<Bitboard> for u64 {
    #[inline(always)]
    fn from(set: Bitboard) -> Self {
        set.0
    }
}

impl steinitz_core::Squares for Bitboard {
    #[inline(always)]
    fn bits(self) -> u128 {
        self.0.into()
    }

    #[inline(always)]
    fn how_many(self) -> i32 {
        self.count() as i32
    }
}

impl steinitz_core::Squares for Square {
    #[inline(always)]
    fn bits(self) -> u128 {
        self.bitboard().0.into()
    }

    #[inline(always)]
    fn how_many(self) -> i32 {
        1
    }
}

impl FromIterator<Square> for Bitboard {
    fn from_iter<I: IntoIterator<Item = Square>>(squares: I) -> Self {
        squares.into_iter().fold(Self::EMPTY, |set, square| set | square.bitboard())
    }
}

impl fmt::Debug for Bitboard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(*self).finish()
    }
}

impl IntoIterator for Bitboard {
    type Item = Square;
    type IntoIter = SquareIter;

    #[inline(always)]
    fn into_iter(self) -> SquareIter {
        SquareIter(self)
    }
}

/// The squares of a [`Bitboard`], from a1 to h8.
#[derive(Clone, Debug)]
pub struct SquareIter(Bitboard);

impl Iterator for SquareIter {
    type Item = Square;

    #[inline(always)]
    fn next(&mut self) -> Option<Square> {
        let square = self.0.first()?;
        self.0.0 &= self.0.0 - 1;
        Some(square)
    }

    #[inline(always)]
    fn size_hint(&self) -> (usize, Option<usize>) {
        let count = self.0.count() as usize;
        (count, Some(count))
    }
}

impl ExactSizeIterator for SquareIter {}

impl FusedIterator for SquareIter {}
