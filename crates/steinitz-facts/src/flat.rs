//! Any board as a few words, so that code for one serves for all.

use steinitz_board::{BoardView, Color, Piece};

/// The six kinds of men, the two sides, the castling rooks, and the clock above the side to move.
pub(crate) struct Flat<'a>(pub(crate) &'a [u64; 10]);

#[inline(always)]
pub(crate) fn flatten(board: &(impl BoardView + ?Sized)) -> [u64; 10] {
    // No loop and no closure, since a host's debug build would pay for those.
    [
        board.pieces(Piece::Pawn),
        board.pieces(Piece::Knight),
        board.pieces(Piece::Bishop),
        board.pieces(Piece::Rook),
        board.pieces(Piece::Queen),
        board.pieces(Piece::King),
        board.side(Color::White),
        board.side(Color::Black),
        board.castling_rooks(),
        (board.halfmove_clock() as u64) << 16 | board.side_to_move() as u64,
    ]
}

impl Flat<'_> {
    /// The caller has only just stored the words, and a load of several at once would have to wait
    /// for all those stores. The optimiser does not merge volatile loads.
    #[inline(always)]
    #[allow(unsafe_code)]
    fn word(&self, index: usize) -> u64 {
        // SAFETY: a reference is valid for a read.
        unsafe { core::ptr::read_volatile(&self.0[index]) }
    }
}

impl BoardView for Flat<'_> {
    #[inline(always)]
    fn pieces(&self, piece: Piece) -> u64 {
        self.word(piece.index())
    }

    #[inline(always)]
    fn side(&self, color: Color) -> u64 {
        self.word(6 + color.index())
    }

    #[inline(always)]
    fn side_to_move(&self) -> Color {
        if self.0[9] & 1 == 0 { Color::White } else { Color::Black }
    }

    #[inline(always)]
    fn castling_rooks(&self) -> u64 {
        self.0[8]
    }

    #[inline(always)]
    fn halfmove_clock(&self) -> u16 {
        (self.0[9] >> 16) as u16
    }
}
