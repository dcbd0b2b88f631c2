//! Dangers to the king that show without an attack map.

use steinitz_board::{Color, Piece, attacks};
use steinitz_core::{BothReading, Term, Theme, Words, weights};
use steinitz_facts::{Both, Placement};

use crate::ramparts::RINGS;

weights! {
    /// Each piece within three king moves of the enemy king, and again within two.
    pub struct KingAttack as "king_attack" {
        PIECE = (8, 4), range(4, 400);
        QUEEN = (20, 15), range(4, 400);
    }

    /// A king on its back rank whose every way forward holds one of its own men or is attacked by a
    /// pawn, while the enemy has a rook or a queen.
    pub struct BackRank as "back_rank" {
        NO_AIR = (-10, -20), range(-400, -8);
    }
}

impl Term for KingAttack {
    type Facts = Placement;

    const THEME: Theme = Theme::KingSafety;
    const GLOSSARY: &[(&str, &str)] = &[("near", "Within three king's steps.")];

    #[inline(always)]
    fn read_both(&self, board: &Placement, r: &mut impl BothReading) {
        // It takes several pieces close to a king to mate it.
        let [us, them] = board.camps();
        let close = them.by_side(|side| RINGS[board.king(side).index()][2]);
        let near = them.by_side(|side| RINGS[board.king(side).index()][3]);
        let (queens, others) = (us.pieces(Piece::Queen), us.minors() | us.pieces(Piece::Rook));
        r.on(Self::PIECE, others & near);
        r.on(Self::PIECE, others & close);
        r.on(Self::QUEEN, queens & near);
        r.on(Self::QUEEN, queens & close);
    }

    #[inline]
    fn tell(&self, _: &Placement, _: Color, words: &mut Words<'_>) {
        words.merit("$man is near $them's king").each();
    }
}

impl Term for BackRank {
    type Facts = Placement;

    const THEME: Theme = Theme::KingSafety;
    const GLOSSARY: &[(&str, &str)] = &[(
        "no air",
        "Each square that the king touches on its second rank holds a man of its own or is attacked by an enemy pawn, so that a check on the back rank may mate.",
    )];

    #[inline(always)]
    fn read_both(&self, board: &Placement, r: &mut impl BothReading) {
        // One check on the back rank would be mate.
        let [us, them] = board.camps();
        let around = us.by_side(|side| attacks::king(board.king(side)));
        let air = around & Both::ranks(1, 1) & !(us.men() | them.pawn_attacks());
        let king = us.pieces(Piece::King) & Both::ranks(0, 0);
        r.on(Self::NO_AIR, king & air.if_empty() & !them.majors().if_empty());
    }

    #[inline]
    fn tell(&self, _: &Placement, _: Color, words: &mut Words<'_>) {
        words.fault("$man has no air");
    }
}
