//! The squares next to the enemy king, and the room that it has to run.

use steinitz_board::{Color, Piece, attacks};
use steinitz_core::{Reading, Term, Theme, Words, weights};
use steinitz_facts::{Both, Diagram, Facts};

use crate::words::{AROUND, attack};

/// The king's flight squares, from none to three or more.
const FLIGHTS: usize = 4;

weights! {
    /// An attack on the enemy king by its flight squares. Tables go first by whether the attacker
    /// is to move, and by the flights.
    pub struct KingRing as "king_ring" {
        /// Danger by the attacked squares next to it that only it defends, from one to four.
        WEAK[2][FLIGHTS][4] = (0, 0), attack;
        /// Danger from a safe check, by whether a minor piece has one, a rook, and a queen.
        CHECK_DANGER[2][FLIGHTS][2][2][2] = (0, 0), attack;
        /// The same for the score, since one check may mate however calm the rest is.
        CHECK[2][FLIGHTS][2][2][2] = (0, 0), stride(2);
    }
}

impl Term for KingRing {
    type Facts = Facts;

    const THEME: Theme = Theme::KingSafety;
    const GLOSSARY: &[(&str, &str)] = &[
        AROUND,
        (
            "flight square",
            "One next to the king that holds no man of its side and is not attacked.",
        ),
    ];

    #[inline(always)]
    fn read(&self, facts: &Facts, side: Color, r: &mut impl Reading) {
        let [us, them] = facts.camps();
        let (ring, king) = (them.attacks(Piece::King), facts.king(!side));
        let is_to_move = facts.side_to_move() == side;
        // A check is a nuisance to a king with room, and mate to one without.
        let flights = (ring & !them.men() & !us.attacked()).of(side).count() as usize;

        // A square that only the king defends falls to a second attacker.
        let weak = (ring & us.attacked() & !them.attacked_twice()).of(side);
        let by_weak = Self::WEAK.by(is_to_move).at(flights);
        r.times_on(by_weak.at((weak.count() as usize).saturating_sub(1)), weak.any().into(), king);

        let is_safe = |checks: Both| (checks & us.safe_for_checks()).of(side).any();
        let minor = is_safe(us.checks(Piece::Knight) | us.checks(Piece::Bishop));
        let (rook, queen) = (is_safe(us.checks(Piece::Rook)), is_safe(us.checks(Piece::Queen)));
        let has_check = (minor | rook | queen).into();
        let (danger, bonus) = (Self::CHECK_DANGER.by(is_to_move), Self::CHECK.by(is_to_move));
        r.times_on(danger.at(flights).by(minor).by(rook).by(queen), has_check, king);
        r.times_on(bonus.at(flights).by(minor).by(rook).by(queen), has_check, king);
    }

    fn tell(&self, facts: &Facts, us: Color, words: &mut Words<'_>) {
        let (king, diagram) = (facts.king(!us), Diagram::from(&**facts));
        if (attacks::king(king) & !facts.side(!us) & !diagram.attacked(us)).is_empty() {
            words.merit("$man has no flight square").about(king).showing(attacks::king(king));
        }
        attack(!us, us, words);
    }
}
