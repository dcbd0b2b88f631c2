//! Good and bad knights and bishops.

use steinitz_board::{Bitboard, Piece};
use steinitz_core::{BothReading, BothSquares, Term, weights};
use steinitz_facts::{Both, Facts};

weights! {
    /// Minor pieces on squares from the fourth rank to the sixth that no enemy pawn can attack.
    pub struct Outposts as "outposts" {
        /// Protected by a pawn.
        KNIGHT = (30, 20);
        BISHOP = (25, 10);
        UNPROTECTED = (10, 5);
        /// A protected outpost that a knight can move to.
        REACHABLE = (12, 8);
        /// A minor piece right behind a pawn.
        SHIELDED = (6, 6);
        /// For each knight and each ram.
        BLOCKADE = (0, 0);
        KNIGHT_RAMS = (2, 2);
    }

    /// Each bishop, by the pawns on its colour.
    pub struct Bishops as "bad_bishop" {
        PAWNS = (-4, -6);
        CENTER_PAWNS = (0, 0);
        UNOPPOSED = (0, 0);
        UNOPPOSED_KING = (0, 0), attack;
        HEMMED = (0, 0);
        TARGETS = (0, 0), chances;
        /// For each of them that cannot advance.
        BLOCKED = (-4, -6);
        /// For each enemy pawn there that a pawn protects.
        GRANITE = (-2, -2);
        ENEMY_PAWNS = (0, 0);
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
        r.on(Self::UNPROTECTED, holes & !outposts & knights);
        r.on(Self::REACHABLE, outposts & us.attacks(Piece::Knight) & !us.men());
        r.on(Self::SHIELDED, us.minors() & (us.pawns() | them.pawns()).backward());
        r.on(Self::BLOCKADE, us.minors() & them.pawns().backward() & !span);
        let (count, rams) = (knights.counts(), (us.pawns() & them.pawns().backward()).counts());
        r.times_on(Self::KNIGHT_RAMS, [count[0] * rams[0], count[1] * rams[1]], knights);
    }
}

impl Term for Bishops {
    type Facts = Facts;

    #[inline(always)]
    fn read_both(&self, facts: &Facts, r: &mut impl BothReading) {
        let [us, them] = facts.camps();
        let (bishops, light) = (us.pieces(Piece::Bishop), Both::relative(Bitboard::LIGHT));
        let shades =
            light & !(bishops & light).if_empty() | !light & !(bishops & !light).if_empty();
        let pawns = us.pawns() & shades;
        r.on(Self::PAWNS, pawns);
        r.on(Self::CENTER_PAWNS, pawns & Both::relative(steinitz_facts::geometry::WIDE_CENTER));
        r.on(Self::BLOCKED, pawns & (us.men() | them.men()).backward());
        r.on(Self::GRANITE, them.pawns() & them.pawn_attacks() & shades);
        r.on(Self::ENEMY_PAWNS, them.pawns() & shades);
        r.on(Self::TARGETS, them.pawns() & shades);
        r.on(Self::HEMMED, us.attacks(Piece::Bishop) & us.pawns());
        let unopposed = shades & !shades.exchanged();
        r.on(Self::UNOPPOSED, unopposed & them.pawns());
        r.on(Self::UNOPPOSED_KING, unopposed & them.king_zone() & !them.pawns());
    }
}
