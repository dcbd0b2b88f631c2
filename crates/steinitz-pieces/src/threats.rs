//! Men under attack, now or after a pawn push.

use steinitz_board::{Bitboard, Color, Piece, attacks};
use steinitz_core::{Reading, Term, weights};
use steinitz_facts::Facts;

weights! {
    /// Each enemy man under attack, by attacker and victim. Every weight has one value for when the
    /// victim's side is to move, and one for when the attacker's is.
    pub struct Threats as "threats" {
        PAWN_ON_MINOR[2] = (60, 40);
        PAWN_ON_MAJOR[2] = (70, 40);
        MINOR_ON_MINOR[2] = (20, 25);
        MINOR_ON_ROOK[2] = (50, 30);
        MINOR_ON_QUEEN[2] = (50, 30);
        ROOK_ON_QUEEN[2] = (50, 30);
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
    fn read(&self, facts: &Facts, us: Color, r: &mut impl Reading) {
        let (them, turn) = (!us, usize::from(facts.side_to_move() == us));
        let (pawns, pieces) = (facts.pawns().of(them), facts.officers(them));
        let (rooks, queens) = (facts.pieces(them, Piece::Rook), facts.pieces(them, Piece::Queen));
        let (by_pawn, by_minor) = (facts.attacks(us, Piece::Pawn), facts.minor_attacks(us));
        let by_rook = facts.attacks(us, Piece::Rook);
        r.on(Self::PAWN_ON_MINOR.at(turn), by_pawn & facts.minors(them));
        r.on(Self::PAWN_ON_MAJOR.at(turn), by_pawn & facts.majors(them));
        r.on(Self::MINOR_ON_MINOR.at(turn), by_minor & facts.minors(them));
        r.on(Self::MINOR_ON_ROOK.at(turn), by_minor & rooks);
        r.on(Self::MINOR_ON_QUEEN.at(turn), by_minor & queens);
        r.on(Self::ROOK_ON_QUEEN.at(turn), by_rook & queens);

        let firm = facts.attacks(them, Piece::Pawn)
            | facts.attacked_twice(them) & !facts.attacked_twice(us);
        let weak = facts.attacked(us) & !firm;
        let hanging =
            weak & (!facts.attacked(them) | facts.attacked_twice(us) & !facts.attacked_twice(them));
        r.on(Self::WEAK_PIECE.at(turn), weak & pieces);
        r.on(Self::WEAK_PAWN.at(turn), weak & pawns);
        r.on(Self::HANGING_PIECE.at(turn), hanging & pieces);
        r.on(Self::HANGING_PAWN.at(turn), hanging & pawns);
        r.on(Self::KING_ON_PAWN.at(turn), weak & pawns & facts.attacks(us, Piece::King));
        r.on(Self::LOOSE.at(turn), pieces & !facts.attacked(them));
        let in_danger =
            pieces & (by_pawn | hanging) | by_minor & facts.majors(them) | by_rook & queens;
        r.times_on(Self::DOUBLE.at(turn), in_danger.several().into(), in_danger);

        let empty = !facts.occupied();
        let single = facts.pawns().of(us).forward(us) & empty;
        let pushes = single | (single & Bitboard::relative_rank(us, 2)).forward(us) & empty;
        let safe = !facts.attacks(them, Piece::Pawn) & (facts.attacked(us) | !facts.attacked(them));
        r.on(Self::PUSH.at(turn), attacks::pawns(pushes & safe, us) & pieces);

        if let (Some(queen), false) = (queens.first(), queens.several()) {
            let safe = !firm & !facts.side(us);
            let forks = attacks::knight(queen) & facts.attacks(us, Piece::Knight);
            r.on(Self::KNIGHT_AT_QUEEN.at(turn), forks & safe);
            let lines = attacks::bishop_rays(queen) & facts.attacks(us, Piece::Bishop)
                | attacks::rook_rays(queen) & by_rook;
            r.on(
                Self::SLIDER_AT_QUEEN.at(turn),
                lines & facts.attacks(them, Piece::Queen) & safe & facts.attacked_twice(us),
            );
        }
    }
}
