//! Good and bad knights and bishops.

use steinitz_board::{Bitboard, Piece};
use steinitz_core::{BothReading, Term, weights};
use steinitz_facts::{Both, Facts, Placement, geometry::WIDE_CENTER};

weights! {
    /// Minor pieces on squares from the fourth rank to the sixth that no enemy pawn can attack.
    pub struct Outposts as "outposts" {
        /// Protected by a pawn.
        KNIGHT = (30, 20);
        BISHOP = (25, 10);
        /// A protected outpost that a knight can move to.
        REACHABLE = (12, 8);
        /// A minor piece right behind a pawn.
        SHIELDED = (6, 6);
    }

    /// Each pawn on the colour of one of a side's bishops.
    pub struct BadBishop as "bad_bishop" {
        /// One of its own.
        PAWNS = (-10, -3);
        /// One of those from c3 to f6.
        CENTER_PAWNS = (-10, -12);
        /// One of those that cannot advance.
        BLOCKED = (-8, -8);
        ENEMY_PAWNS = (-15, 0);
    }
}

impl Term for Outposts {
    type Facts = Facts;

    #[inline(always)]
    fn read_both(&self, facts: &Facts, r: &mut impl BothReading) {
        let [us, them] = facts.camps();
        let (knights, span) = (us.pieces(Piece::Knight), them.pawn_attacks().fill_backward());
        let holes = Both::ranks(3, 5) & !span;
        let outposts = holes & us.pawn_attacks();
        r.on(Self::KNIGHT, outposts & knights);
        r.on(Self::BISHOP, outposts & us.pieces(Piece::Bishop));
        r.on(Self::REACHABLE, outposts & us.attacks(Piece::Knight) & !us.men());
        r.on(Self::SHIELDED, us.minors() & (us.pawns() | them.pawns()).backward());
    }
}

impl Term for BadBishop {
    type Facts = Placement;

    #[inline(always)]
    fn read_both(&self, board: &Placement, r: &mut impl BothReading) {
        let [us, them] = board.camps();
        let (bishops, light) = (us.pieces(Piece::Bishop), Both::relative(Bitboard::LIGHT));
        let shades =
            light & !(bishops & light).if_empty() | !light & !(bishops & !light).if_empty();
        let pawns = us.pawns() & shades;
        r.on(Self::PAWNS, pawns);
        r.on(Self::CENTER_PAWNS, pawns & Both::relative(WIDE_CENTER));
        r.on(Self::BLOCKED, pawns & (us.men() | them.men()).backward());
        r.on(Self::ENEMY_PAWNS, them.pawns() & shades);
    }
}
