//! Moves and lists of them.

use core::fmt;

use arrayvec::ArrayVec;

use crate::{Piece, Square};

/// A list of moves. It has room for 15 queens with 27 moves each, and a king that can castle.
pub type Moves = ArrayVec<Move, { 15 * 27 + 10 }>;

/// A move, as a [`Position`](crate::Position) generates or parses it. Castling goes from the
/// king's square to its rook's, and `Display` writes it so.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Move(u16);

// The top four bits hold 0, the index of the piece promoted to, or one of these.
const EN_PASSANT: u16 = 5;
const CASTLING: u16 = 6;

impl Move {
    #[inline(always)]
    const fn of_kind(from: Square, to: Square, kind: u16) -> Self {
        Self(to as u16 | (from as u16) << 6 | kind << 12)
    }

    #[inline(always)]
    pub(crate) const fn plain(from: Square, to: Square) -> Self {
        Self::of_kind(from, to, 0)
    }

    #[inline(always)]
    pub(crate) const fn promoting(from: Square, to: Square, piece: Piece) -> Self {
        Self::of_kind(from, to, piece as u16)
    }

    #[inline(always)]
    pub(crate) const fn en_passant(from: Square, to: Square) -> Self {
        Self::of_kind(from, to, EN_PASSANT)
    }

    #[inline(always)]
    pub(crate) const fn castling(king: Square, rook: Square) -> Self {
        Self::of_kind(king, rook, CASTLING)
    }

    /// The square that the move leaves.
    #[inline(always)]
    pub const fn from(self) -> Square {
        Square::new(self.0 as u32 >> 6)
    }

    /// The square that the move reaches; for castling, the rook's.
    #[inline(always)]
    pub const fn to(self) -> Square {
        Square::new(self.0 as u32)
    }

    /// The piece that a pawn becomes.
    #[inline(always)]
    pub const fn promotion(self) -> Option<Piece> {
        match self.0 >> 12 {
            kind @ 1..=4 => Some(Piece::ALL[kind as usize]),
            _ => None,
        }
    }

    /// Whether the move captures en passant.
    #[inline(always)]
    pub const fn is_en_passant(self) -> bool {
        self.0 >> 12 == EN_PASSANT
    }

    /// Whether the move castles.
    #[inline(always)]
    pub const fn is_castling(self) -> bool {
        self.0 >> 12 == CASTLING
    }

    /// The square of the man that the move takes, if it takes one.
    #[inline(always)]
    pub(crate) const fn victim_square(self) -> Square {
        if self.is_en_passant() {
            Square::at(self.to().file(), self.from().rank())
        } else {
            self.to()
        }
    }
}

impl fmt::Display for Move {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", Self::from(*self), self.to())?;
        self.promotion()
            .map_or(Ok(()), |piece| write!(f, "{}", piece.letter().to_ascii_lowercase()))
    }
}

impl fmt::Debug for Move {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
