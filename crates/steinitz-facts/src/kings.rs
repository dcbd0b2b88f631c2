//! The kings among the pawns.

use steinitz_board::{Bitboard, Color, Square};
use steinitz_core::Key;

use crate::Pawns;

pub(crate) const BACK_RANKS: Bitboard = Bitboard(0xff00_0000_0000_00ff);

/// The kings, the castling rights and the pawns: the key of the `king` table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Kings {
    pub(crate) pawns: Pawns,
    pub(crate) squares: [Square; 2],
    pub(crate) castling_rooks: Bitboard,
}

impl Kings {
    /// Where a side's king stands.
    #[inline(always)]
    pub fn of(&self, side: Color) -> Square {
        self.squares[side.index()]
    }

    /// The pawns.
    #[inline(always)]
    pub fn pawns(&self) -> &Pawns {
        &self.pawns
    }

    /// The rooks with which a side may still castle.
    #[inline(always)]
    pub fn castling_rooks(&self, side: Color) -> Bitboard {
        self.castling_rooks & Bitboard::relative_rank(side, 0)
    }

    /// Whether the kings stand on different halves of the board, left and right.
    #[inline(always)]
    pub fn on_opposite_wings(&self) -> bool {
        (self.squares[0].index() ^ self.squares[1].index()) & 4 != 0
    }
}

shows!(Kings {
    Pawns: |kings| kings.pawns();
});

impl Key for Kings {
    const TABLE: &'static str = "king";
    const BYTES: usize = 128 << 10;

    #[inline(always)]
    fn words(&self) -> [u64; 3] {
        // Castling rooks stand on the back ranks, which leaves the middle of the word free.
        let [white, black] = self.squares;
        let kings = (white as u64) << 8 | (black as u64) << 16;
        [self.pawns.0[0].0, self.pawns.0[1].0, self.castling_rooks.0 ^ kings]
    }

    #[inline(always)]
    fn from_words([white, black, rest]: [u64; 3]) -> Self {
        Self {
            pawns: Pawns([Bitboard(white), Bitboard(black)]),
            squares: [Square::new(rest as u32 >> 8), Square::new(rest as u32 >> 16)],
            castling_rooks: Bitboard(rest) & BACK_RANKS,
        }
    }
}
