//! What feeds the danger to a king. [`DangerCurve`](steinitz_core::DangerCurve) turns it into a score.

use steinitz_board::{Bitboard, Color, Piece};
use steinitz_core::{Reading, Term, weights};
use steinitz_facts::{
    Facts, Officer,
    geometry::{QUEENSIDE, king_zone, ranks},
};

weights! {
    /// Each piece by how many squares it attacks around the enemy king.
    pub struct KingAttackers as "king_attackers" {
        BY_SQUARES[4][4] = |_, squares| (30 * squares.min(1) + 10 * squares, 10 * squares), attack;
    }

    /// Checks, weak squares and the balance of force around the king.
    pub struct KingPressure as "king_pressure" {
        /// By kind of piece, and whether the attacker is to move.
        SAFE_CHECKS[2][4] = (80, 40), attack;
        UNSAFE_CHECKS = (15, 5), attack;
        /// Attacked squares around the king that only the king or queen defends.
        WEAK_SQUARES = (25, 10), attack;
        DOUBLE_ATTACKS = (10, 5), attack;
        MINOR_DEFENDS = (-5, 0), attack;
        /// By the number of squares that the king can go to.
        FLIGHTS[4] = (0, 0), attack;
        /// For each square from which a queen would give check.
        OPEN_LINES = (3, 0), attack;
        PINNED = (20, 10), attack;
        DISCOVERY = (40, 20), attack;
        FLANK_ATTACKS = (5, 0), attack;
        FLANK_DEFENSES = (-3, 0), attack;
        NO_QUEEN = (-150, -50), attack;
        WEAK_SCORE = (0, 0);
        CHECK_SCORE[4] = (0, 0);
        FLANK_SCORE = (0, 0);
        PINNED_SCORE = (0, 0);
    }
}

impl Term for KingAttackers {
    type Facts = Officer;

    #[inline(always)]
    fn read(&self, officer: &Officer, _: Color, r: &mut impl Reading) {
        let squares = (officer.attacks & king_zone(officer.enemy_king)).count() as usize;
        r.on(Self::BY_SQUARES.at(officer.kind()).at(squares), officer.square);
    }
}

impl Term for KingPressure {
    type Facts = Facts;

    #[inline(always)]
    fn read(&self, facts: &Facts, us: Color, r: &mut impl Reading) {
        let (them, king) = (!us, facts.king(!us));
        let zone = king_zone(king);
        let poor_guards = facts.attacks(them, Piece::King) | facts.attacks(them, Piece::Queen);
        let weak = facts.attacked(us)
            & !facts.attacked_twice(them)
            & (!facts.attacked(them) | poor_guards);
        let safe = !facts.side(us) & (!facts.attacked(them) | weak & facts.attacked_twice(us));
        let safe_checks = Self::SAFE_CHECKS.at((facts.side_to_move() == us).into());
        let mut all_checks = Bitboard::EMPTY;
        for kind in 0..4 {
            let piece = Piece::ALL[kind + 1];
            let mut checks = facts.checking_squares(them, piece) & facts.attacks(us, piece);
            if piece == Piece::Queen {
                checks &= !facts.attacks(them, Piece::Queen);
            } else {
                all_checks |= checks;
            }
            r.on(safe_checks.at(kind), checks & safe);
            r.on(Self::CHECK_SCORE.at(kind), checks & safe);
        }
        r.on(Self::UNSAFE_CHECKS, all_checks & !safe & !facts.side(us));
        r.on(Self::WEAK_SQUARES, zone & weak);
        r.on(Self::WEAK_SCORE, zone & weak);
        r.on(Self::DOUBLE_ATTACKS, zone & facts.attacked_twice(us));
        r.times(Self::MINOR_DEFENDS, (zone & facts.minor_attacks(them)).count() as i32);
        let flights = facts.attacks(them, Piece::King) & !facts.side(them) & !facts.attacked(us);
        r.times(Self::FLIGHTS.at(flights.count() as usize), 1);
        r.times(Self::OPEN_LINES, facts.checking_squares(them, Piece::Queen).count() as i32);
        r.on(Self::PINNED, facts.king_blockers(them) & facts.side(them));
        r.on(Self::PINNED_SCORE, facts.king_blockers(them) & facts.officers(them));
        r.on(Self::DISCOVERY, facts.king_blockers(them) & facts.officers(us));
        let flank = ranks(them, 0, 4) & if king.file() < 4 { QUEENSIDE } else { !QUEENSIDE };
        let attacks =
            (flank & facts.attacked(us)).count() + (flank & facts.attacked_twice(us)).count();
        r.times(Self::FLANK_ATTACKS, attacks as i32);
        r.times(Self::FLANK_SCORE, attacks as i32);
        r.times(Self::FLANK_DEFENSES, (flank & facts.attacked(them)).count() as i32);
        r.times(Self::NO_QUEEN, facts.pieces(us, Piece::Queen).is_empty().into());
    }
}
