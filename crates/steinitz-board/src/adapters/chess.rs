use chess::{ALL_COLORS, ALL_PIECES, Board};

use crate::{BoardView, Color, Piece};

/// This board keeps no halfmove clock, so the clock reads 0.
impl BoardView for Board {
    #[inline(always)]
    fn pieces(&self, piece: Piece) -> u64 {
        Board::pieces(self, ALL_PIECES[piece.index()]).0
    }

    #[inline(always)]
    fn side(&self, color: Color) -> u64 {
        self.color_combined(ALL_COLORS[color.index()]).0
    }

    #[inline(always)]
    fn side_to_move(&self) -> Color {
        Color::ALL[Board::side_to_move(self).to_index()]
    }

    #[inline(always)]
    fn castling_rooks(&self) -> u64 {
        // The rights count none, king side, queen side, both.
        let files = |color| [0x00, 0x80, 0x01, 0x81][self.castle_rights(color).to_index()];
        files(chess::Color::White) | files(chess::Color::Black) << 56
    }
}
