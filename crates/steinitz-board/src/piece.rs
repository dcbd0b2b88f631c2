//! The six kinds of piece.

use core::fmt;

use crate::Color;

/// A kind of piece, of either side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[repr(u8)]
#[allow(missing_docs)]
pub enum Piece {
    Pawn,
    Knight,
    Bishop,
    Rook,
    Queen,
    King,
}

impl Piece {
    /// Every kind, from the pawn to the king.
    pub const ALL: [Self; 6] =
        [Self::Pawn, Self::Knight, Self::Bishop, Self::Rook, Self::Queen, Self::King];

    /// The place in [`ALL`](Self::ALL).
    #[inline(always)]
    pub const fn index(self) -> usize {
        self as usize
    }

    /// The upper-case English letter.
    #[inline(always)]
    pub const fn letter(self) -> char {
        b"PNBRQK"[self.index()] as char
    }

    /// The owner and kind that a FEN letter names: upper case is White.
    #[inline]
    pub const fn from_letter(letter: char) -> Option<(Color, Self)> {
        let piece = match letter.to_ascii_uppercase() {
            'P' => Self::Pawn,
            'N' => Self::Knight,
            'B' => Self::Bishop,
            'R' => Self::Rook,
            'Q' => Self::Queen,
            'K' => Self::King,
            _ => return None,
        };
        Some((if letter.is_ascii_uppercase() { Color::White } else { Color::Black }, piece))
    }

    /// The textbook value in centipawns, by which exchanges are judged. A king is never taken.
    #[inline(always)]
    pub(crate) const fn value(self) -> i32 {
        [100, 300, 300, 500, 900, 0][self.index()]
    }
}

impl fmt::Display for Piece {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["pawn", "knight", "bishop", "rook", "queen", "king"][self.index()])
    }
}
