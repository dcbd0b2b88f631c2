//! Castling rights, alike for standard chess and Chess960.

use crate::{Bitboard, BoardView, Color, Piece, Square};

/// A side of the board, as seen from the king.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Wing {
    /// Toward the h-file.
    King,
    /// Toward the a-file.
    Queen,
}

impl Wing {
    /// Both wings, in the order of a FEN.
    pub const ALL: [Self; 2] = [Self::King, Self::Queen];

    /// The wing on which a rook stands.
    #[inline(always)]
    pub(crate) fn of(king: Square, rook: Square) -> Self {
        if rook > king { Self::King } else { Self::Queen }
    }

    /// The squares of the king's rank on this side of it.
    #[inline(always)]
    pub(crate) fn beside(self, king: Square) -> Bitboard {
        let below = king.bitboard().0 - 1;
        let side = match self {
            Self::King => !below << 1,
            Self::Queen => below,
        };
        Bitboard(side) & Bitboard::rank(king.rank())
    }

    /// Where the king and the rook land.
    #[inline(always)]
    pub(crate) fn landing(self, rank: u8) -> (Square, Square) {
        match self {
            Self::King => (Square::at(6, rank), Square::at(5, rank)),
            Self::Queen => (Square::at(2, rank), Square::at(3, rank)),
        }
    }
}

/// Whether a king and a rook on one rank stand where standard chess starts them.
pub(crate) fn is_standard(king: Square, rook: Square) -> bool {
    king.file() == 4 && matches!(rook.file(), 0 | 7)
}

bitflags::bitflags! {
    /// Who may still castle, and on which wing.
    ///
    /// ```
    /// use steinitz_board::{Castling, Position};
    ///
    /// let position: Position = "r3k3/8/8/8/8/8/8/4K2R w Kq - 0 1".parse()?;
    /// assert_eq!(Castling::of(&position), Castling::WHITE_KING | Castling::BLACK_QUEEN);
    /// # Ok::<(), steinitz_board::FenError>(())
    /// ```
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub struct Castling: u8 {
        /// White, on the king's wing.
        const WHITE_KING = 1;
        /// White, on the queen's wing.
        const WHITE_QUEEN = 2;
        /// Black, on the king's wing.
        const BLACK_KING = 4;
        /// Black, on the queen's wing.
        const BLACK_QUEEN = 8;
    }
}

impl Castling {
    /// One side's right on one wing.
    #[inline(always)]
    pub const fn right(color: Color, wing: Wing) -> Self {
        Self::from_bits_retain(1 << (2 * color as u8 + wing as u8))
    }

    /// The rights that a board holds.
    pub fn of(board: &(impl BoardView + ?Sized)) -> Self {
        let mut rights = Self::empty();
        for color in Color::ALL {
            for king in Bitboard(board.pieces(Piece::King) & board.side(color)) {
                for rook in Bitboard(board.castling_rooks() & board.side(color)) {
                    rights |= Self::right(color, Wing::of(king, rook));
                }
            }
        }
        rights
    }

    /// The corner squares of these rights: [`BoardView::castling_rooks`] in standard chess.
    #[inline(always)]
    pub const fn standard_rooks(self) -> Bitboard {
        let bits = self.bits() as u64;
        Bitboard((bits & 1) << 7 | (bits & 2) >> 1 | (bits & 4) << 61 | (bits & 8) << 53)
    }
}
