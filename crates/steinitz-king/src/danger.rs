//! The attack on a king. [`DangerCurve`](steinitz_core::DangerCurve) turns it into a score.

use steinitz_board::Piece;
use steinitz_core::{BothReading, Term, weights};
use steinitz_facts::{Both, Facts, geometry::QUEENSIDE};

weights! {
    /// Danger from the pieces that attack the enemy king's zone. Tables go from knight to queen.
    pub struct KingAttackers as "king_attackers" {
        /// For each square of the zone that the kind attacks.
        SQUARE[4] = (45, 15), attack;
        /// For having a queen at all.
        QUEEN = (100, 50), attack;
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
        /// Each square from which the enemy's queen would give check.
        EXPOSURE = (0, -20), chances;
    }

    /// The balance of force around the enemy king.
    pub struct KingPressure as "king_pressure" {
        /// Danger from each attacked square of its zone that at most the king or the queen defends.
        WEAK_SQUARE = (35, 0), attack;
        /// Danger from each square of its zone that a pawn attacks.
        PAWN_ATTACK = (45, 10), attack;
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
    type Facts = Facts;

    #[inline(always)]
    fn read_both(&self, facts: &Facts, r: &mut impl BothReading) {
        let [us, them] = facts.camps();
        r.on(Self::SQUARE.at(0), us.attacks(Piece::Knight) & them.king_zone());
        r.on(Self::SQUARE.at(1), us.attacks(Piece::Bishop) & them.king_zone());
        r.on(Self::SQUARE.at(2), us.attacks(Piece::Rook) & them.king_zone());
        r.on(Self::SQUARE.at(3), us.attacks(Piece::Queen) & them.king_zone());
        r.on(Self::QUEEN, us.pieces(Piece::Queen));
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
        r.on(Self::SAFE, (knight | bishop | rook | queen) & safe);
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
        let left = Both::relative(QUEENSIDE);
        let wing = (left ^ (them.pieces(Piece::King) & left).if_empty()) & Both::ranks(3, 7);
        r.on(Self::WING_ATTACK, wing & us.attacked());
        r.on(Self::WING_ATTACK, wing & us.attacked_twice());
        r.on(Self::WING_DEFENSE, wing & them.attacked());
        r.on(Self::PIN, them.king_blockers() & them.officers());
    }
}
