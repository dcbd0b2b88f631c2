use cozy_chess::{Board, File};

use crate::{BoardView, Color, Piece};

/// This board's halfmove clock stops at 100.
impl BoardView for Board {
    #[inline(always)]
    fn pieces(&self, piece: Piece) -> u64 {
        Board::pieces(self, cozy_chess::Piece::ALL[piece.index()]).0
    }

    #[inline(always)]
    fn side(&self, color: Color) -> u64 {
        self.colors(cozy_chess::Color::ALL[color.index()]).0
    }

    #[inline(always)]
    fn side_to_move(&self) -> Color {
        Color::ALL[Board::side_to_move(self) as usize]
    }

    #[inline(always)]
    fn castling_rooks(&self) -> u64 {
        // `None` is stored as 8, so this takes no branch: its bit just falls outside the rank.
        let bit = |file: Option<File>| 1_u64 << file.map_or(8, |file| file as u32);
        let files = |color| {
            let rights = self.castle_rights(color);
            bit(rights.short) | bit(rights.long)
        };
        files(cozy_chess::Color::White) & 0xff | files(cozy_chess::Color::Black) << 56
    }

    #[inline(always)]
    fn halfmove_clock(&self) -> u16 {
        Board::halfmove_clock(self).into()
    }
}
