//! The attack on a king. [`DangerCurve`](steinitz_core::DangerCurve) turns it into a score.

use steinitz_board::{Bitboard, Color, Piece};
use steinitz_core::{BothReading, Reading, Term, weights};
use steinitz_facts::{
    Both, Facts, Officer,
    geometry::{QUEENSIDE, king_zone},
};

weights! {
    /// Danger from each piece, by how many squares it attacks around the enemy king.
    pub struct KingAttackers as "king_attackers" {
        /// By kind, from knight to queen.
        SQUARES[4][8] = |_, squares| (60 * squares.min(1) + 25 * squares, 10 * squares), attack;
    }

    /// Checks that can be given. A safe one is on a square that the enemy does not hold.
    pub struct Checks as "checks" {
        /// Danger from each safe check, by whether the attacker is to move.
        KNIGHT[2] = |to_move| (80 + 80 * to_move, 0), attack;
        ROOK[2] = |to_move| (70 + 70 * to_move, 50), attack;
        QUEEN[2] = |to_move| (30 + 50 * to_move, 0), attack;
        BISHOP = (40, 70), attack;
        /// Danger from each other check by a knight, bishop or rook.
        UNSAFE = (20, 35), attack;
        /// Danger from each piece that can discover check.
        DISCOVERY = (200, 230), attack;
        /// A bonus for each safe check, however calm the position.
        SAFE = (18, 10);
        /// Each of the enemy's safe checks, which may be the start of a perpetual.
        COUNTERPLAY = (-70, -10), chances;
        /// Each square from which the enemy's queen would give check.
        EXPOSURE = (0, -20), chances;
    }

    /// The balance of force around the enemy king.
    pub struct KingPressure as "king_pressure" {
        /// Danger from each attacked square of its zone that at most the king or the queen defends.
        WEAK_SQUARE = (35, 0), attack;
        /// Danger from each square of its zone that a pawn attacks.
        PAWN_ATTACK = (45, 10), attack;
        /// Danger from each square that it can go to.
        FLIGHT = (10, -35), attack;
        /// Danger from each square of its wing under attack, and again under double attack.
        WING_ATTACK = (15, 4), attack;
        /// Danger from each square of its wing that is defended.
        WING_DEFENSE = (-9, -7), attack;
        /// A bonus for each enemy piece pinned to it.
        PIN = (40, 40);
    }
}

/// The squares that we attack, and that at most their king or queen defends.
#[inline(always)]
fn weak(facts: &Facts) -> Both {
    let [us, them] = facts.camps();
    let poor_guards = them.attacks(Piece::King) | them.attacks(Piece::Queen);
    us.attacked() & !them.attacked_twice() & (!them.attacked() | poor_guards)
}

impl Term for KingAttackers {
    type Facts = Officer;

    #[inline(always)]
    fn read(&self, officer: &Officer, _: Color, r: &mut impl Reading) {
        // Only a checking queen reaches eight, and a remainder is cheaper than a minimum.
        let squares = (officer.attacks & king_zone(officer.enemy_king)).count() as usize % 8;
        let attacker = if squares == 0 { Bitboard::EMPTY } else { officer.square.bitboard() };
        r.times_on(Self::SQUARES.at(officer.kind()).at(squares), 1, attacker);
    }
}

impl Term for Checks {
    type Facts = Facts;

    #[inline(always)]
    fn read_both(&self, facts: &Facts, r: &mut impl BothReading) {
        let [us, them] = facts.camps();
        let knight = them.checking_squares(Piece::Knight) & us.attacks(Piece::Knight);
        let bishop = them.checking_squares(Piece::Bishop) & us.attacks(Piece::Bishop);
        let rook = them.checking_squares(Piece::Rook) & us.attacks(Piece::Rook);
        // A check that offers the exchange of queens is no threat.
        let queen = them.checking_squares(Piece::Queen)
            & us.attacks(Piece::Queen)
            & !them.attacks(Piece::Queen);
        let safe = !us.men() & (!them.attacked() | weak(facts) & us.attacked_twice());
        r.on(facts.by_turn(Self::KNIGHT), knight & safe);
        r.on(facts.by_turn(Self::ROOK), rook & safe);
        r.on(facts.by_turn(Self::QUEEN), queen & safe);
        r.on(Self::BISHOP, bishop & safe);
        r.on(Self::UNSAFE, (knight | bishop | rook) & !safe & !us.men());
        r.on(Self::DISCOVERY, them.king_blockers() & us.officers());
        let all = (knight | bishop | rook | queen) & safe;
        r.on(Self::SAFE, all);
        r.on(Self::COUNTERPLAY, all.exchanged());
        let has_queen = !them.pieces(Piece::Queen).if_empty();
        r.on(Self::EXPOSURE, us.checking_squares(Piece::Queen) & has_queen);
    }
}

impl Term for KingPressure {
    type Facts = Facts;

    #[inline(always)]
    fn read_both(&self, facts: &Facts, r: &mut impl BothReading) {
        let [us, them] = facts.camps();
        r.on(Self::WEAK_SQUARE, them.king_zone() & weak(facts));
        r.on(Self::PAWN_ATTACK, them.king_zone() & us.pawn_attacks());
        r.on(Self::FLIGHT, them.attacks(Piece::King) & !them.men() & !us.attacked());
        let left = Both::relative(QUEENSIDE);
        let wing = (left ^ (them.pieces(Piece::King) & left).if_empty()) & Both::ranks(3, 7);
        r.on(Self::WING_ATTACK, wing & us.attacked());
        r.on(Self::WING_ATTACK, wing & us.attacked_twice());
        r.on(Self::WING_DEFENSE, wing & them.attacked());
        r.on(Self::PIN, them.king_blockers() & them.officers());
    }
}
