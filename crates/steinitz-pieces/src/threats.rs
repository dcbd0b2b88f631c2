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
        BISHOP_ON_KNIGHT = (40, 30);
        KNIGHT_ON_BISHOP = (60, 20);
        /// A weak knight or bishop attacked by a rook.
        ROOK_ON_MINOR = (40, 20);
        WEAK_PAWN = (5, 20);
        HANGING_PAWN = (10, 25);
        HANGING_PIECE = (15, 15);
        /// Each piece beyond the first that hangs or is attacked by a cheaper man.
        DOUBLE = (70, 15);
        /// A piece that a safe pawn push would attack.
        PAWN_PUSH = (20, 10);
    }
}

impl Term for Threats {
    type Facts = Facts;

    #[inline(always)]
    fn read_both(&self, facts: &Facts, r: &mut impl BothReading) {
        let [us, them] = facts.camps();
        let (pawns, pieces, by_rook) = (them.pawns(), them.officers(), us.attacks(Piece::Rook));
        let by_cheaper = us.pawn_attacks() & pieces
            | us.minor_attacks() & them.majors()
            | by_rook & them.pieces(Piece::Queen);
        r.on(facts.by_turn(Self::BY_CHEAPER), by_cheaper);
        r.on(Self::BISHOP_ON_KNIGHT, us.attacks(Piece::Bishop) & them.pieces(Piece::Knight));
        r.on(Self::KNIGHT_ON_BISHOP, us.attacks(Piece::Knight) & them.pieces(Piece::Bishop));

        let weak = us.attacked() & !them.firm();
        let hanging = weak & (!them.attacked() | us.attacked_twice() & !them.attacked_twice());
        r.on(Self::ROOK_ON_MINOR, by_rook & weak & them.minors());
        r.on(Self::WEAK_PAWN, weak & pawns);
        r.on(Self::HANGING_PAWN, hanging & pawns);
        r.on(Self::HANGING_PIECE, hanging & pieces);
        // Which of the pieces is left out does not change the count.
        r.on(Self::DOUBLE, (by_cheaper | hanging & pieces).all_but_one());

        let empty = !(us.men() | them.men());
        let single = us.pawns().forward() & empty;
        let pushes = single | (single & Both::ranks(2, 2)).forward() & empty;
        let safe = !them.pawn_attacks() & (us.attacked() | !them.attacked());
        r.on(Self::PAWN_PUSH, (pushes & safe).beside().forward() & pieces);
    }
}
