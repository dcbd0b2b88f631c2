//! A copy of what a board says of itself.

use steinitz_board::{BoardView, Color, Piece};

pub(crate) struct Snapshot {
    pub(crate) pieces: [u64; 6],
    pub(crate) sides: [u64; 2],
    pub(crate) castling_rooks: u64,
    pub(crate) halfmove_clock: u16,
    pub(crate) side_to_move: Color,
}

impl Snapshot {
    #[inline(always)]
    pub(crate) fn of(board: &(impl BoardView + ?Sized)) -> Self {
        Self {
            pieces: [
                board.pieces(Piece::Pawn),
                board.pieces(Piece::Knight),
                board.pieces(Piece::Bishop),
                board.pieces(Piece::Rook),
                board.pieces(Piece::Queen),
                board.pieces(Piece::King),
            ],
            sides: [board.side(Color::White), board.side(Color::Black)],
            castling_rooks: board.castling_rooks(),
            halfmove_clock: board.halfmove_clock(),
            side_to_move: board.side_to_move(),
        }
    }
}

impl BoardView for Snapshot {
    #[inline(always)]
    fn pieces(&self, piece: Piece) -> u64 {
        self.pieces[piece.index()]
    }

    #[inline(always)]
    fn side(&self, color: Color) -> u64 {
        self.sides[color.index()]
    }

    #[inline(always)]
    fn side_to_move(&self) -> Color {
        self.side_to_move
    }

    #[inline(always)]
    fn castling_rooks(&self) -> u64 {
        self.castling_rooks
    }

    #[inline(always)]
    fn halfmove_clock(&self) -> u16 {
        self.halfmove_clock
    }
}
