//! The centre, and room to move.

use steinitz_board::Piece;
use steinitz_core::{BothReading, Term, weights};
use steinitz_facts::{
    Both, Facts, Placement,
    geometry::{CENTER, WIDE_CENTER},
};

weights! {
    /// Men posted in the centre where no enemy pawn attacks them.
    pub struct Center as "center" {
        /// A pawn on d4, e4, d5 or e5.
        PAWN = (15, 4), range(4, 400);
        /// A piece on one of those squares.
        PIECE = (25, 20), range(8, 400);
        /// A knight or bishop on the ring around them.
        NEAR = (15, 10), range(4, 400);
    }

    /// The squares that a side holds.
    pub struct Space as "space" {
        /// Each square that both sides attack, unless the enemy holds it firmly.
        CONTESTED = (6, 1);
        /// Each square that a pawn can safely step to.
        PAWN_STEP = (2, 8);
        /// Each square from c3 to f6 that a bishop attacks.
        BISHOP_ON_CENTER = (9, 10);
    }
}

impl Term for Center {
    type Facts = Placement;

    #[inline(always)]
    fn read_both(&self, board: &Placement, r: &mut impl BothReading) {
        let [us, them] = board.camps();
        let center = Both::relative(CENTER) & !them.pawn_attacks();
        r.on(Self::PAWN, us.pawns() & center);
        r.on(Self::PIECE, us.officers() & center);
        r.on(
            Self::NEAR,
            us.minors() & Both::relative(WIDE_CENTER & !CENTER) & !them.pawn_attacks(),
        );
    }
}

impl Term for Space {
    type Facts = Facts;

    #[inline(always)]
    fn read_both(&self, facts: &Facts, r: &mut impl BothReading) {
        let [us, them] = facts.camps();
        let (ours, theirs, pawns) = (us.attacked(), them.attacked(), us.pawns());
        r.on(Self::CONTESTED, ours & theirs & !them.firm());
        r.on(Self::PAWN_STEP, pawns.forward() & !(us.men() | them.men()) & (ours | !theirs));
        r.on(Self::BISHOP_ON_CENTER, us.attacks(Piece::Bishop) & Both::relative(WIDE_CENTER));
    }
}
