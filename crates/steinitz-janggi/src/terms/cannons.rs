//! Cannons that aim at the king.

use steinitz_core::{Color, Reading, Term, weights};

use crate::{Bitboard, Piece, board::Point, facts::Placement};

weights! {
    /// What a cannon has to jump over to reach the enemy king. With no piece between them, nothing
    /// may step in; with two, neither may leave.
    pub struct CannonScreens as "cannon_screens" {
        /// A cannon on the enemy king's file, or its rank, by the pieces between them.
        AT_KING[2][5] = (0, 0);
        /// The same, where one of those pieces is a cannon, which cannot be jumped.
        MUFFLED = (0, 0);
    }
}

impl Term for CannonScreens {
    type Facts = Placement;

    #[inline(always)]
    fn read(&self, board: &Placement, us: Color, r: &mut impl Reading) {
        let king = board.king(!us);
        let Point { whole_file, whole_rank, .. } = *Point::of(king);
        for square in board.pieces(us, Piece::Cannon) & (whole_file | whole_rank) {
            let along_rank = whole_rank.contains(square);
            let line = if along_rank { whole_rank } else { whole_file };
            let (low, high) = (square.min(king).bitboard().0, square.max(king).bitboard().0);
            let between = Bitboard(high.wrapping_sub(low << 1)) & line;
            let screens = (between & board.occupied()).count() as usize;
            if between.intersects(board.of_kind(Piece::Cannon)) {
                r.on(Self::MUFFLED, square);
            } else {
                r.on(Self::AT_KING.at(along_rank.into()).at(screens), square);
            }
        }
    }
}
