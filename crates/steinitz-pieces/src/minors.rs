//! Good and bad knights and bishops.

use steinitz_board::{Color, Piece};
use steinitz_core::{Reading, Term, weights};
use steinitz_facts::{
    Facts,
    geometry::{ranks, shade},
};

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
        KNIGHT_RAMS = (2, 2);
    }

    /// Each bishop, by the pawns on its colour.
    pub struct Bishops as "bad_bishop" {
        OWN_PAWNS[7] = |pawns| (-4 * pawns, -6 * pawns);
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
    fn read(&self, facts: &Facts, us: Color, r: &mut impl Reading) {
        let holes = ranks(us, 3, 5) & !facts.pawns().span(!us);
        let outposts = holes & facts.attacks(us, Piece::Pawn);
        r.on(Self::KNIGHT, outposts & facts.pieces(us, Piece::Knight));
        r.on(Self::BISHOP, outposts & facts.pieces(us, Piece::Bishop));
        r.on(Self::UNPROTECTED, holes & !outposts & facts.pieces(us, Piece::Knight));
        r.on(Self::REACHABLE, outposts & facts.attacks(us, Piece::Knight) & !facts.side(us));
        r.on(Self::SHIELDED, facts.minors(us) & facts.pawns().all().backward(us));
        let knights = facts.pieces(us, Piece::Knight);
        r.times_on(
            Self::KNIGHT_RAMS,
            (knights.count() * facts.pawns().rammed(us).count()) as i32,
            knights,
        );
    }
}

impl Term for Bishops {
    type Facts = Facts;

    #[inline(always)]
    fn read(&self, facts: &Facts, us: Color, r: &mut impl Reading) {
        let pawns = facts.pawns();
        let blocked = pawns.of(us) & facts.occupied().backward(us);
        for bishop in facts.pieces(us, Piece::Bishop) {
            let shade = shade(bishop);
            r.on(Self::OWN_PAWNS.at((pawns.of(us) & shade).count() as usize), bishop);
            r.times_on(Self::BLOCKED, (blocked & shade).count() as i32, bishop);
            r.times_on(Self::GRANITE, (pawns.supported(!us) & shade).count() as i32, bishop);
            r.times_on(Self::ENEMY_PAWNS, (pawns.of(!us) & shade).count() as i32, bishop);
        }
    }
}
