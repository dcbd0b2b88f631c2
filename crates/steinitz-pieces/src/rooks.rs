//! Rooks on good lines, and pieces with none.

use steinitz_board::{Bitboard, Color, Piece};
use steinitz_core::{Reading, Term, weights};
use steinitz_facts::Placement;

weights! {
    /// Each rook on a file without a friendly pawn.
    pub struct RookOpenFile as "rook_open_file" {
        OPEN = (35, 10), range(1, 400);
        HALF_OPEN = (15, 10), range(1, 400);
    }

    /// Each rook on the seventh rank.
    pub struct RookSeventh as "rook_seventh" {
        ROOK = (15, 25), range(1, 400);
    }

    /// Pieces that are shut in.
    pub struct TrappedPieces as "trapped" {
        /// A rook between the corner and its own king, which cannot castle.
        ROOK = (-40, -10);
        /// A bishop on a7 or h7, cut off by a pawn on b6 or g6.
        BISHOP = (-80, -80);
    }
}

impl Term for RookOpenFile {
    type Facts = Placement;

    #[inline(always)]
    fn read(&self, board: &Placement, us: Color, r: &mut impl Reading) {
        let rooks = board.pieces(us, Piece::Rook) & !board.pawns().files(us);
        r.on(Self::OPEN, rooks & !board.pawns().files(!us));
        r.on(Self::HALF_OPEN, rooks & board.pawns().files(!us));
    }
}

impl Term for RookSeventh {
    type Facts = Placement;

    #[inline(always)]
    fn read(&self, board: &Placement, us: Color, r: &mut impl Reading) {
        r.on(Self::ROOK, board.pieces(us, Piece::Rook) & Bitboard::relative_rank(us, 6));
    }
}

impl Term for TrappedPieces {
    type Facts = Placement;

    #[inline(always)]
    fn read(&self, board: &Placement, us: Color, r: &mut impl Reading) {
        /// For a king on the first rank, the squares of two ranks between it and the nearer corner.
        static CORNERS: [u64; 64] = {
            let mut corners = [0; 64];
            [corners[1], corners[2], corners[3]] = [0x0101, 0x0303, 0x0707];
            [corners[6], corners[5], corners[4]] = [0x8080, 0xc0c0, 0xe0e0];
            corners
        };
        let corner = Bitboard(CORNERS[board.king(us).relative(us).index()]).relative(us);
        let rooks = board.pieces(us, Piece::Rook) & !board.kings().castling_rooks(us);
        r.on(Self::ROOK, rooks & corner & board.pawns().files(us));
        let rim = Bitboard(0x0081_0000_0000_0000).relative(us);
        let cut_off = steinitz_board::attacks::pawns(board.pawns().of(!us), us);
        r.on(Self::BISHOP, board.pieces(us, Piece::Bishop) & rim & cut_off);
    }
}
