//! Sets of points.

use core::{
    fmt,
    ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign, Not, Sub, SubAssign},
};

use steinitz_core::Color;

use super::Square;

/// A set of points: bit `rank * 9 + file` of 128. `a - b` is the points of `a` that are not in `b`.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Bitboard(pub(crate) u128);

impl Bitboard {
    /// No point.
    pub const EMPTY: Self = Self(0);
    /// All 90 points.
    pub const FULL: Self = Self((1 << 90) - 1);

    const FILE_A: u128 = Self::FULL.0 / 0x1ff;

    /// The set with these bits. Those from 90 up are dropped.
    #[inline(always)]
    pub const fn new(bits: u128) -> Self {
        Self(bits & Self::FULL.0)
    }

    /// The bits.
    #[inline(always)]
    pub const fn bits(self) -> u128 {
        self.0
    }

    /// A file, from 0 to 8.
    #[inline(always)]
    pub const fn file(file: u8) -> Self {
        if file < 9 { Self(Self::FILE_A << file) } else { Self::EMPTY }
    }

    /// A rank, from 0 to 9.
    #[inline(always)]
    pub const fn rank(rank: u8) -> Self {
        if rank < 10 { Self(0x1ff << (9 * rank)) } else { Self::EMPTY }
    }

    /// The nine points of a side's palace.
    #[inline(always)]
    pub const fn palace(side: Color) -> Self {
        const CHO: u128 = 0b000111000_000111000_000111000;
        match side {
            Color::White => Self(CHO),
            Color::Black => Self(CHO << 63),
        }
    }

    /// Whether there is no point.
    #[inline(always)]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether there is a point.
    #[inline(always)]
    pub const fn any(self) -> bool {
        self.0 != 0
    }

    /// Whether there is more than one point.
    #[inline(always)]
    pub const fn several(self) -> bool {
        self.0 & self.0.wrapping_sub(1) != 0
    }

    /// The number of points.
    #[inline(always)]
    pub const fn count(self) -> u32 {
        self.0.count_ones()
    }

    /// Whether a point is in the set.
    #[inline(always)]
    pub const fn contains(self, square: Square) -> bool {
        self.intersects(square.bitboard())
    }

    /// Whether the two sets share a point.
    #[inline(always)]
    pub(crate) const fn intersects(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    /// The point with the lowest number.
    #[inline(always)]
    pub const fn first(self) -> Option<Square> {
        if self.is_empty() { None } else { Some(Square(self.0.trailing_zeros() as u8)) }
    }

    /// The point with the highest number.
    #[inline(always)]
    pub const fn last(self) -> Option<Square> {
        if self.is_empty() { None } else { Some(Square(self.0.ilog2() as u8)) }
    }

    /// Every point moved one rank toward the opponent of `side`.
    #[inline(always)]
    pub const fn forward(self, side: Color) -> Self {
        match side {
            Color::White => Self::new(self.0 << 9),
            Color::Black => Self(self.0 >> 9),
        }
    }

    /// Every point moved one rank toward the back rank of `side`.
    #[inline(always)]
    pub const fn backward(self, side: Color) -> Self {
        self.forward(side.opponent())
    }

    /// The points to the left and right of these.
    #[inline(always)]
    pub const fn beside(self) -> Self {
        Self((self.0 & !Self::file(0).0) >> 1 | (self.0 & !Self::file(8).0) << 1)
    }
}

macro_rules! operators {
    ($($Op:ident $op:ident $Assign:ident $assign:ident |$a:ident, $b:ident| $bits:expr;)*) => {$(
        impl $Op for Bitboard {
            type Output = Self;

            #[inline(always)]
            fn $op(self, other: Self) -> Self {
                let ($a, $b) = (self.0, other.0);
                Self($bits)
            }
        }

        impl $Assign for Bitboard {
            #[inline(always)]
            fn $assign(&mut self, other: Self) {
                *self = self.$op(other);
            }
        }
    )*};
}

operators! {
    BitAnd bitand BitAndAssign bitand_assign |a, b| a & b;
    BitOr bitor BitOrAssign bitor_assign |a, b| a | b;
    BitXor bitxor BitXorAssign bitxor_assign |a, b| a ^ b;
    Sub sub SubAssign sub_assign |a, b| a & !b;
}

impl Not for Bitboard {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        Self::FULL - self
    }
}

impl steinitz_core::Squares for Bitboard {
    #[inline(always)]
    fn bits(self) -> u128 {
        self.0
    }
}

impl FromIterator<Square> for Bitboard {
    fn from_iter<I: IntoIterator<Item = Square>>(squares: I) -> Self {
        squares.into_iter().fold(Self::EMPTY, |set, square| set | square.bitboard())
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

impl fmt::Debug for Bitboard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(*self).finish()
    }
}

/// The points of a [`Bitboard`], lowest first.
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
}
