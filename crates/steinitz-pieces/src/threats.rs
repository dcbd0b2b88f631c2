//! Men under attack, now or after a pawn push.

use steinitz_board::Piece;
use steinitz_core::{BothReading, Term, weights};
use steinitz_facts::{Both, Facts};

weights! {
    /// Each enemy man under attack, by attacker and victim. A weak man is one that the enemy does
    /// not hold firmly, and a hanging one is attacked more often than it is defended.
    pub struct Threats as "threats" {
        /// A piece attacked by a cheaper man, by whether the attacker is to move.
        BY_CHEAPER[2] = |to_move| (80, 20 + 30 * to_move);
        /// A knight attacked by a bishop, a bishop by a knight, or a weak one of either by a rook.
        MINOR = (40, 20);
        WEAK = (5, 15);
        HANGING = (10, 25);
        /// A piece that a safe pawn push would attack.
        PAWN_PUSH = (20, 10);
    }
}

impl Term for Threats {
    type Facts = Facts;

    #[inline(always)]
    fn read_both(&self, facts: &Facts, r: &mut impl BothReading) {
        let [us, them] = facts.camps();
        let (pieces, by_rook) = (them.officers(), us.attacks(Piece::Rook));
        let by_cheaper = us.pawn_attacks() & pieces
            | us.minor_attacks() & them.majors()
            | by_rook & them.pieces(Piece::Queen);
        r.on(facts.by_turn(Self::BY_CHEAPER), by_cheaper);

        let weak = them.men() & us.attacked() & !them.firm();
        let minor = us.attacks(Piece::Bishop) & them.pieces(Piece::Knight)
            | us.attacks(Piece::Knight) & them.pieces(Piece::Bishop)
            | by_rook & weak & them.minors();
        r.on(Self::MINOR, minor);
        r.on(Self::WEAK, weak);
        r.on(
            Self::HANGING,
            weak & (!them.attacked() | us.attacked_twice() & !them.attacked_twice()),
        );

        let empty = !(us.men() | them.men());
        let single = us.pawns().forward() & empty;
        let pushes = single | (single & Both::ranks(2, 2)).forward() & empty;
        let safe = !them.pawn_attacks() & (us.attacked() | !them.attacked());
        r.on(Self::PAWN_PUSH, (pushes & safe).beside().forward() & pieces);
    }
}
