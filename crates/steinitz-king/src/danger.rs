//! What feeds the danger to a king. [`DangerCurve`](steinitz_core::DangerCurve) turns it into a score.

use steinitz_board::{Color, Piece};
use steinitz_core::{BothReading, Reading, Term, weights};
use steinitz_facts::{
    Both, Facts, Officer,
    geometry::{QUEENSIDE, king_zone},
};

weights! {
    /// Each piece by how many squares it attacks around the enemy king.
    pub struct KingAttackers as "king_attackers" {
        BY_SQUARES[4][4] = |_, squares| (30 * squares.min(1) + 10 * squares, 10 * squares), attack;
    }

    /// Checks, weak squares and the balance of force around the king.
    pub struct KingPressure as "king_pressure" {
        KNIGHT_CHECKS[2] = (80, 40), attack;
        KNIGHT_ZONE = (0, 0), attack;
        BISHOP_CHECKS[2] = (80, 40), attack;
        BISHOP_ZONE = (0, 0), attack;
        ROOK_CHECKS[2] = (80, 40), attack;
        ROOK_ZONE = (0, 0), attack;
        QUEEN_CHECKS[2] = (80, 40), attack;
        QUEEN_ZONE = (0, 0), attack;
        MORE_CHECKS = (0, 0), attack;
        PAWN_ZONE = (0, 0), attack;
        CONTACT = (0, 0), attack;
        NEAR_MEN = (0, 0), attack;
        QUEEN_DEFENDS = (0, 0), attack;
        ZONE_ANY = (0, 0), attack;
        HEAVY = (0, 0), attack;
        MINORS = (0, 0), attack;
        OPEN_FILE = (0, 0), attack;
        ENEMY_QUEEN = (0, 0), attack;
        NO_FLIGHT = (0, 0), attack;
        COUNTER_CHECKS = (0, 0), chances;
        OWN_LINES = (0, 0), chances;
        ZONE_SCORE = (0, 0);
        LINES_SCORE = (0, 0);
        DISCOVERY_SCORE = (0, 0);
        UNSAFE_CHECKS = (15, 5), attack;
        /// Attacked squares around the king that only the king or queen defends.
        WEAK_SQUARES = (25, 10), attack;
        DOUBLE_ATTACKS = (10, 5), attack;
        MINOR_DEFENDS = (-5, 0), attack;
        /// By the number of squares that the king can go to.
        FLIGHT = (0, 0), attack;
        /// For each square from which a queen would give check.
        OPEN_LINES = (3, 0), attack;
        PINNED = (20, 10), attack;
        DISCOVERY = (40, 20), attack;
        FLANK_ATTACKS = (5, 0), attack;
        FLANK_DEFENSES = (-3, 0), attack;
        NO_QUEEN = (-150, -50), attack;
        WEAK_SCORE = (0, 0);
        CHECKS_SCORE[2] = (0, 0);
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
    fn read_both(&self, facts: &Facts, r: &mut impl BothReading) {
        let [us, them] = facts.camps();
        let zone = them.king_zone();
        let poor_guards = them.attacks(Piece::King) | them.attacks(Piece::Queen);
        let weak = us.attacked() & !them.attacked_twice() & (!them.attacked() | poor_guards);
        let safe = !us.men() & (!them.attacked() | weak & us.attacked_twice());
        let knight = them.checking_squares(Piece::Knight) & us.attacks(Piece::Knight);
        let bishop = them.checking_squares(Piece::Bishop) & us.attacks(Piece::Bishop);
        let rook = them.checking_squares(Piece::Rook) & us.attacks(Piece::Rook);
        let queen = them.checking_squares(Piece::Queen)
            & us.attacks(Piece::Queen)
            & !them.attacks(Piece::Queen);
        r.on(facts.by_turn(Self::KNIGHT_CHECKS), knight & safe);
        r.on(facts.by_turn(Self::BISHOP_CHECKS), bishop & safe);
        r.on(facts.by_turn(Self::ROOK_CHECKS), rook & safe);
        r.on(facts.by_turn(Self::QUEEN_CHECKS), queen & safe);
        let checks = (knight | bishop | rook | queen) & safe;
        r.on(Self::MORE_CHECKS, checks.all_but_one());
        r.on(Self::CONTACT, queen & safe & them.attacks(Piece::King));
        r.on(facts.by_turn(Self::CHECKS_SCORE), checks);
        r.on(Self::COUNTER_CHECKS, checks.exchanged());
        r.on(
            Self::OWN_LINES,
            us.checking_squares(Piece::Queen) & !them.pieces(Piece::Queen).if_empty(),
        );
        r.on(Self::UNSAFE_CHECKS, (knight | bishop | rook) & !safe & !us.men());
        r.on(Self::KNIGHT_ZONE, zone & us.attacks(Piece::Knight));
        r.on(Self::BISHOP_ZONE, zone & us.attacks(Piece::Bishop));
        r.on(Self::ROOK_ZONE, zone & us.attacks(Piece::Rook));
        r.on(Self::QUEEN_ZONE, zone & us.attacks(Piece::Queen));
        r.on(Self::PAWN_ZONE, zone & us.pawn_attacks());
        r.on(Self::ZONE_ANY, zone & us.attacked());
        r.on(Self::ZONE_SCORE, zone & us.attacked());
        r.on(Self::NEAR_MEN, zone & them.minors());
        r.on(Self::QUEEN_DEFENDS, zone & them.attacks(Piece::Queen));
        r.on(Self::HEAVY, us.pieces(Piece::Rook));
        r.on(Self::MINORS, us.minors());
        r.on(Self::ENEMY_QUEEN, them.pieces(Piece::Queen));
        r.on(Self::OPEN_FILE, zone.fill_backward() & us.majors() & !us.pawn_files());
        r.on(Self::WEAK_SQUARES, zone & weak);
        r.on(Self::WEAK_SCORE, zone & weak);
        r.on(Self::DOUBLE_ATTACKS, zone & us.attacked_twice());
        r.on(Self::MINOR_DEFENDS, zone & them.minor_attacks());
        let flights = them.attacks(Piece::King) & !them.men() & !us.attacked();
        r.on(Self::FLIGHT, flights);
        r.on(Self::NO_FLIGHT, flights.if_empty() & them.pieces(Piece::King));
        r.on(Self::OPEN_LINES, them.checking_squares(Piece::Queen));
        r.on(Self::LINES_SCORE, them.checking_squares(Piece::Queen));
        r.on(Self::PINNED, them.king_blockers() & them.men());
        r.on(Self::PINNED_SCORE, them.king_blockers() & them.officers());
        r.on(Self::DISCOVERY, them.king_blockers() & us.officers());
        r.on(Self::DISCOVERY_SCORE, them.king_blockers() & us.officers());
        let left = Both::relative(QUEENSIDE);
        let flank = (left ^ (them.pieces(Piece::King) & left).if_empty()) & Both::ranks(3, 7);
        r.on(Self::FLANK_ATTACKS, flank & us.attacked());
        r.on(Self::FLANK_ATTACKS, flank & us.attacked_twice());
        r.on(Self::FLANK_SCORE, flank & us.attacked_twice());
        r.on(Self::FLANK_DEFENSES, flank & them.attacked());
        r.on(Self::NO_QUEEN, us.pieces(Piece::Queen).if_empty() & them.pieces(Piece::King));
    }
}
