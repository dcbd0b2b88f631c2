//! Men under attack, now or after a pawn push.

use steinitz_board::{Piece, Square, attacks};
use steinitz_core::{BothReading, Term, weights};
use steinitz_facts::{Both, Facts};

weights! {
    /// Each enemy man under attack, by attacker and victim. Every weight has one value for when the
    /// victim's side is to move, and one for when the attacker's is.
    pub struct Threats as "threats" {
        BY_CHEAPER[2] = (50, 30);
        PAWN_ON_MINOR[2] = (10, 10);
        MINOR_ON_MINOR[2] = (20, 25);
        ON_QUEEN[2] = (0, 0);
        PINNED[2] = (0, 0);
        BISHOP_ON_KNIGHT = (0, 0);
        KNIGHT_ON_BISHOP = (0, 0);
        ROOK_ON_PAWN = (0, 0);
        MINOR_ON_PAWN = (0, 0);
        ROOK_ON_MINOR = (0, 0);
        LOOSE_PAWN = (0, 0);
        QUEEN_TIED = (0, 0);

        /// A piece that no pawn protects, and that is not defended more often than attacked.
        WEAK_PIECE[2] = (10, 15);
        WEAK_PAWN[2] = (5, 15);
        /// A piece that nothing protects.
        HANGING_PIECE[2] = (25, 20);
        HANGING_PAWN[2] = (10, 25);
        KING_ON_PAWN[2] = (10, 30);
        /// A piece that a safe pawn push would attack.
        PUSH[2] = (15, 15);
        /// A safe square from which a knight would attack the queen.
        KNIGHT_AT_QUEEN[2] = (10, 5);
        SLIDER_AT_QUEEN[2] = (10, 5);
        /// An enemy piece that nothing protects, attacked or not.
        LOOSE[2] = (5, 5);
        /// Two or more pieces in danger at once.
        DOUBLE[2] = (30, 30);
    }
}

impl Term for Threats {
    type Facts = Facts;

    #[inline(always)]
    fn read_both(&self, facts: &Facts, r: &mut impl BothReading) {
        let [us, them] = facts.camps();
        let (pawns, pieces, queens) = (them.pawns(), them.officers(), them.pieces(Piece::Queen));
        let (by_pawn, by_minor, by_rook) =
            (us.pawn_attacks(), us.minor_attacks(), us.attacks(Piece::Rook));
        let by_cheaper = by_pawn & pieces | by_minor & them.majors() | by_rook & queens;
        r.on(facts.by_turn(Self::BY_CHEAPER), by_cheaper);
        r.on(facts.by_turn(Self::PAWN_ON_MINOR), by_pawn & them.minors());
        r.on(facts.by_turn(Self::MINOR_ON_MINOR), by_minor & them.minors());
        r.on(Self::BISHOP_ON_KNIGHT, us.attacks(Piece::Bishop) & them.pieces(Piece::Knight));
        r.on(Self::KNIGHT_ON_BISHOP, us.attacks(Piece::Knight) & them.pieces(Piece::Bishop));
        r.on(facts.by_turn(Self::ON_QUEEN), by_cheaper & queens);

        let weak = us.attacked() & !them.firm();
        let hanging = weak & (!them.attacked() | us.attacked_twice() & !them.attacked_twice());
        r.on(facts.by_turn(Self::WEAK_PIECE), weak & pieces);
        r.on(facts.by_turn(Self::WEAK_PAWN), weak & pawns);
        r.on(facts.by_turn(Self::HANGING_PIECE), hanging & pieces);
        r.on(facts.by_turn(Self::HANGING_PAWN), hanging & pawns);
        r.on(facts.by_turn(Self::KING_ON_PAWN), weak & pawns & us.attacks(Piece::King));
        r.on(Self::ROOK_ON_PAWN, by_rook & pawns & !them.pawn_attacks());
        r.on(Self::MINOR_ON_PAWN, by_minor & pawns & !them.pawn_attacks());
        r.on(Self::ROOK_ON_MINOR, by_rook & weak & them.minors());
        r.on(Self::LOOSE_PAWN, pawns & !them.attacked());
        r.on(
            Self::QUEEN_TIED,
            weak & them.men() & them.attacks(Piece::Queen) & !them.attacked_twice(),
        );
        r.on(facts.by_turn(Self::LOOSE), pieces & !them.attacked());
        r.on(facts.by_turn(Self::DOUBLE), (by_cheaper | hanging & pieces).all_but_one());
        r.on(
            facts.by_turn(Self::PINNED),
            them.king_blockers() & pieces & (by_pawn | us.attacked_twice()),
        );

        let empty = !(us.men() | them.men());
        let single = us.pawns().forward() & empty;
        let pushes = single | (single & Both::ranks(2, 2)).forward() & empty;
        let safe = !them.pawn_attacks() & (us.attacked() | !them.attacked());
        r.on(facts.by_turn(Self::PUSH), (pushes & safe).beside().forward() & pieces);

        let queen = |side| Square::new(facts.pieces(side, Piece::Queen).0.trailing_zeros());
        let safe = !(them.firm() | us.men() | queens.if_empty());
        let forks = them.by_side(|side| attacks::knight(queen(side))) & us.attacks(Piece::Knight);
        r.on(facts.by_turn(Self::KNIGHT_AT_QUEEN), forks & safe);
        let lines = them.by_side(|side| attacks::bishop_rays(queen(side)))
            & us.attacks(Piece::Bishop)
            | them.by_side(|side| attacks::rook_rays(queen(side))) & by_rook;
        r.on(
            facts.by_turn(Self::SLIDER_AT_QUEEN),
            lines & them.attacks(Piece::Queen) & safe & us.attacked_twice(),
        );
    }
}
