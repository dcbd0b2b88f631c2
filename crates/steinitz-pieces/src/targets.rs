//! Each attack on an enemy man, in detail.

use steinitz_board::Color;
use steinitz_core::{Axis, Reading, Term, Theme, Words, weights};
use steinitz_facts::{Facts, Guard, Matchup, axes::RANKS, geometry::facing};

use crate::threats::tell_attacks;

weights! {
    /// Each enemy piece or pawn under attack, by its kind and that of its cheapest attacker.
    pub struct Targets as "targets" {
        /// First by whether the attacker is to move, and by whether it attacks twice.
        EXCHANGE[2][2][Matchup::SIZE][Guard::SIZE] = (0, 0), stride(2);
        /// By the victim's square, as the attacker sees it with the enemy king on the left.
        SQUARE[Matchup::SIZE][RANKS][8] = (0, 0);
    }
}

impl Term for Targets {
    type Facts = Facts;

    // Its sentences take the attacks that win something to the threats.
    const THEME: Theme = Theme::PieceActivity;

    #[inline(always)]
    fn read(&self, facts: &Facts, us: Color, r: &mut impl Reading) {
        // The side to move can take at once, while the other's threat can still be met.
        let exchanges = Self::EXCHANGE.by(facts.side_to_move() == us);
        for target in facts.targets(us) {
            let exchange = exchanges.by(target.is_attacked_twice).by(target.matchup);
            r.on(exchange.by(target.guard), target.square);
            // A pawn before the king, or a piece far from home, is the harder to spare or to save.
            let squares = Self::SQUARE.by(target.matchup);
            r.on(squares.flat(facing(target.square, facts.king(!us), us).index()), target.square);
        }
    }

    #[inline]
    fn tell(&self, facts: &Facts, us: Color, words: &mut Words<'_>) {
        tell_attacks(facts, us, words);
    }
}
