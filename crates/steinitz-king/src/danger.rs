//! The attack on a king. [`DangerCurve`](steinitz_core::DangerCurve) turns it into a score.

use steinitz_board::{Bitboard, Color, Piece};
use steinitz_core::{BothReading, Term, Theme, Words, weights};
use steinitz_facts::{Both, Diagram, Facts};

use crate::words::{AROUND, attack};

weights! {
    /// Danger from the pieces that attack the enemy king's zone.
    pub struct KingAttackers as "king_attackers" {
        /// For each square of it that a knight or bishop attacks.
        MINOR = (35, 35), attack;
        /// For each that a rook or queen attacks.
        MAJOR = (10, 20), attack;
    }

    /// Checks that can be given. A safe one is on a square that the enemy does not hold.
    pub struct Checks as "checks" {
        /// Danger from each safe check by a knight, bishop or rook, by whether its side is to move.
        PIECE[2] = |to_move| (60 + 60 * to_move, 40), attack;
        /// The same for a queen.
        QUEEN[2] = |to_move| (20 + 60 * to_move, 15), attack;
        /// Danger from each other check by a knight, bishop or rook.
        UNSAFE = (20, 35), attack;
        /// Danger from each piece that can discover check.
        DISCOVERY = (200, 230), attack;
        /// A bonus for each safe check, however calm the position.
        SAFE = (18, 10);
    }

    /// The balance of force around the enemy king.
    pub struct KingPressure as "king_pressure" {
        /// Danger from each square of its wing under attack, and again under double attack.
        WING_ATTACK = (15, 4), attack;
        /// Danger from each square of its wing that is defended.
        WING_DEFENSE = (-9, -7), attack;
        /// A bonus for each enemy piece pinned to it.
        PIN = (40, 40);
    }
}

impl Term for KingAttackers {
    type Facts = Facts;

    const THEME: Theme = Theme::KingSafety;
    const GLOSSARY: &[(&str, &str)] = &[AROUND];

    #[inline(always)]
    fn read_both(&self, facts: &Facts, r: &mut impl BothReading) {
        // An attack on the king needs the squares around it.
        let [us, them] = facts.camps();
        r.on(Self::MINOR, us.minor_attacks() & them.king_zone());
        r.on(Self::MAJOR, (us.attacks(Piece::Rook) | us.attacks(Piece::Queen)) & them.king_zone());
    }

    #[inline]
    fn tell(&self, _: &Facts, us: Color, words: &mut Words<'_>) {
        attack(!us, us, words);
    }
}

impl Term for Checks {
    type Facts = Facts;

    const THEME: Theme = Theme::KingSafety;
    const ENDGAME_THEME: Theme = Theme::PieceActivity;
    const GLOSSARY: &[(&str, &str)] = &[
        (
            "safe check",
            "One after which nothing attacks the checking piece, or only the king or queen does while it is protected.",
        ),
        (
            "masks",
            "The piece is all that stands between one of its own side and the enemy king, so that it gives check by moving away.",
        ),
    ];

    #[inline(always)]
    fn read_both(&self, facts: &Facts, r: &mut impl BothReading) {
        // A check gains time for the attack, above all if the checking piece cannot be taken.
        let [us, them] = facts.camps();
        let pieces = us.checks(Piece::Knight) | us.checks(Piece::Bishop) | us.checks(Piece::Rook);
        let (queen, safe) = (us.checks(Piece::Queen), us.safe_for_checks());
        r.on(facts.by_turn(Self::PIECE), pieces & safe);
        r.on(facts.by_turn(Self::QUEEN), queen & safe);
        r.on(Self::UNSAFE, pieces & !safe & !us.men());
        r.on(Self::DISCOVERY, them.king_blockers() & us.officers());
        r.on(Self::SAFE, (pieces | queen) & safe);
    }

    #[inline]
    fn tell(&self, facts: &Facts, us: Color, words: &mut Words<'_>) {
        words.merit("$man masks a check on $them's king").of(Self::DISCOVERY).each();
        let (diagram, king) = (Diagram::from(&**facts), facts.king(!us));
        let (mut safe, mut all) = (Bitboard::EMPTY, Bitboard::EMPTY);
        for from in facts.officers(us) {
            for to in diagram.attacks(from) & !facts.side(us) {
                let Some(after) =
                    diagram.after(from, to).filter(|after| after.attacks(to).contains(king))
                else {
                    continue;
                };
                let guards = after.attackers(!us, to.bitboard());
                let are_poor = guards
                    == guards & (king.bitboard() | after.pieces(!us, Piece::Queen))
                    && !guards.several();
                if guards.is_empty() || are_poor && after.attackers(us, to.bitboard()).any() {
                    safe |= to.bitboard();
                }
                all |= to.bitboard();
            }
        }
        words.merit("$us has a safe check on $squares").on(safe).about(king);
        words.merit("$us has a check on $squares").on(all).about(king);
        words.nothing().about(king);
    }
}

impl Term for KingPressure {
    type Facts = Facts;

    const THEME: Theme = Theme::KingSafety;
    const ENDGAME_THEME: Theme = Theme::PieceActivity;
    const GLOSSARY: &[(&str, &str)] = &[
        AROUND,
        ("pinned", "The piece is all that shields its king from an enemy bishop, rook or queen."),
    ];

    #[inline(always)]
    fn read_both(&self, facts: &Facts, r: &mut impl BothReading) {
        // An attack succeeds where the attackers outnumber the defenders.
        let [us, them] = facts.camps();
        let wing = them.king_wing() & Both::ranks(3, 7);
        r.on(Self::WING_ATTACK, wing & us.attacked());
        r.on(Self::WING_ATTACK, wing & us.attacked_twice());
        r.on(Self::WING_DEFENSE, wing & them.attacked());
        r.on(Self::PIN, them.king_blockers() & them.officers());
    }

    #[inline]
    fn tell(&self, _: &Facts, us: Color, words: &mut Words<'_>) {
        words.merit("$man is pinned to its king").of(Self::PIN).each();
        attack(!us, us, words);
    }
}
