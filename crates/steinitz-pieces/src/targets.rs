//! Each attack on an enemy man, in detail.

use steinitz_board::{Color, Piece};
use steinitz_core::{Axis, Reading, Term, Theme, Words, weights};
use steinitz_facts::{
    Facts, Guard,
    axes::{EDGE_FILES, RANKS},
    geometry::folded,
};

use crate::threats::tell_attacks;

/// The kinds of men from pawn to king, and those that can be taken.
const ATTACKERS: usize = Piece::ALL.len();
const VICTIMS: usize = ATTACKERS - 1;

weights! {
    /// Each enemy piece or pawn under attack, by its kind and that of its cheapest attacker. It
    /// holds what the plain counts of [`Threats`](crate::Threats) leave out.
    pub struct Targets as "targets" {
        /// First by whether the attacker is to move, and last by whether it attacks twice.
        EXCHANGE[2][VICTIMS][ATTACKERS][Guard::SIZE][2] = (0, 0), stride(2);
        /// By the victim's square, as the attacker sees it.
        SQUARE[VICTIMS][ATTACKERS][RANKS][EDGE_FILES] = (0, 0);
    }
}

impl Term for Targets {
    type Facts = Facts;

    const THEME: Theme = Theme::Threats;

    #[inline(always)]
    fn read(&self, facts: &Facts, us: Color, r: &mut impl Reading) {
        // The side to move can take at once, while the other's threat can still be met.
        let exchanges = Self::EXCHANGE.by(facts.side_to_move() == us);
        for target in facts.targets(us) {
            let (victim, attacker) = (target.victim.index(), target.attacker.index());
            let exchange = exchanges.at(victim).at(attacker).by(target.guard);
            r.on(exchange.by(target.is_attacked_twice), target.square);
            // A pawn before the king, or a piece far from home, is the harder to spare or to save.
            let squares = Self::SQUARE.at(victim).at(attacker);
            r.on(squares.flat(folded(target.square, us)), target.square);
        }
    }

    fn tell(&self, facts: &Facts, us: Color, words: &mut Words<'_>) {
        tell_attacks(facts, us, words);
    }
}
