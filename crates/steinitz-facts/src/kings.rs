//! The kings among the pawns.

use steinitz_board::{Bitboard, Color, Square};
use steinitz_core::Key;

use crate::Pawns;

pub(crate) const BACK_RANKS: Bitboard = Bitboard(0xff00_0000_0000_00ff);

/// The kings, the castling rights and the pawns: the key of the `king` table.
///
/// Examples without a position are about [the crate's](crate).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Kings {
    pub(crate) pawns: Pawns,
    pub(crate) squares: [Square; 2],
    pub(crate) castling_rooks: Bitboard,
}

impl Kings {
    /// Where a side's king stands.
    ///
    /// ```
    /// # use steinitz_facts::{*, geometry::*}; use steinitz_board::{*, Color::*, Piece::*, Square::*};
    /// # let fen = "r3k2r/pp3ppp/2n5/1B1p4/3P4/2P2N2/P4PPP/R3K2R w KQkq - 4 12";
    /// # let board = Facts::of(&fen.parse::<Position>().unwrap());
    /// assert_eq!(board.kings().of(Black), E8);
    /// ```
    #[inline(always)]
    pub fn of(&self, side: Color) -> Square {
        self.squares[side.index()]
    }

    /// The pawns.
    ///
    /// ```
    /// # use steinitz_facts::{*, geometry::*}; use steinitz_board::{*, Color::*, Piece::*, Square::*};
    /// # let fen = "r3k2r/pp3ppp/2n5/1B1p4/3P4/2P2N2/P4PPP/R3K2R w KQkq - 4 12";
    /// # let board = Facts::of(&fen.parse::<Position>().unwrap());
    /// assert_eq!(Vec::from_iter(board.kings().pawns().rammed(Black)), [D5]);
    /// ```
    #[inline(always)]
    pub fn pawns(&self) -> &Pawns {
        &self.pawns
    }

    /// The rooks with which a side may still castle.
    ///
    /// ```
    /// # use steinitz_facts::{*, geometry::*}; use steinitz_board::{*, Color::*, Piece::*, Square::*};
    /// # let fen = "r3k2r/pp3ppp/2n5/1B1p4/3P4/2P2N2/P4PPP/R3K2R w KQkq - 4 12";
    /// # let board = Facts::of(&fen.parse::<Position>().unwrap());
    /// assert_eq!(Vec::from_iter(board.kings().castling_rooks(White)), [A1, H1]);
    /// ```
    #[inline(always)]
    pub fn castling_rooks(&self, side: Color) -> Bitboard {
        self.castling_rooks & Bitboard::relative_rank(side, 0)
    }

    /// Whether the kings stand on different halves of the board, left and right.
    ///
    /// ```
    /// # use steinitz_facts::{*, geometry::*}; use steinitz_board::{*, Color::*, Piece::*, Square::*};
    /// let board = Facts::of(&"2k5/8/8/8/8/8/8/6K1 w - - 0 1".parse::<Position>().unwrap());
    /// assert!(board.kings().on_opposite_wings());
    /// ```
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
