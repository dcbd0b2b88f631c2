//! What can happen to a king in one move.

use steinitz_core::Color;

use super::{Facts, officer_index};
use crate::{
    Bitboard, Piece, attacks,
    board::{Wide, unroll},
};

impl Facts {
    /// The points that a side's king can step to, and that the enemy does not attack.
    #[inline(always)]
    pub(crate) fn escapes(&self, side: Color) -> Bitboard {
        (self.attacks(side, Piece::King) - self.side(side) - self.attacked(!side))
            & Bitboard::palace(side)
    }

    /// The points to which a side's officers can go with check, and not be taken. Beside them is a
    /// bit for each kind that can, the elephant's lowest.
    #[inline(always)]
    pub(crate) fn safe_checks(&self, us: Color) -> (Bitboard, usize) {
        let (ours, theirs) = (&self.reach[us.index()], &self.reach[(!us).index()]);
        // A king cannot take a piece that a second one protects.
        let beside_king = (theirs.by_kind[Piece::King.index()] & ours.twice) - theirs.twice;
        let barred = (theirs.all - beside_king) | self.wide_side(us);
        let (king, cannons) = (self.king(!us), self.of_kind(Piece::Cannon));
        let (mut by_kind, mut all) = ([Wide::default(); 4], Wide::default());
        unroll!(piece in officers {
            let checks = attacks::officer_sources(piece, king, self.occupied(), cannons);
            by_kind[officer_index(piece)] = (checks & ours.by_kind[piece.index()]) - barred;
            all |= by_kind[officer_index(piece)];
        });
        (all.get(), Wide::which_any(by_kind))
    }

    /// The points of a side's palace on which its king would face the enemy's.
    #[inline(always)]
    pub(crate) fn facing_points(&self, us: Color) -> Bitboard {
        attacks::along_file(self.king(!us), self.occupied()).get() & Bitboard::palace(us)
    }
}
