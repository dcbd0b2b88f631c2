//! A price on scores that fall when a side is given a safe pawn.
//!
//! Labels seldom show two positions that differ by one man, so large tables are free to get that
//! difference wrong. A search then finds the errors, and gives pawns away to reach them.

use steinitz_core::{Color, Game, Tape};

use crate::{gradient::Gradient, scorer::Scorer};

/// At a strength of 1, about the pull of a level position whose expected result is off by a third.
const PRICE: f64 = 5e-4;
/// In centipawns. A gift that gains less pays a part of the price, which keeps a margin for the
/// positions that were not tried.
const LEAST_GAIN: f64 = 30.0;

#[derive(Clone, Copy)]
pub(crate) struct Gifts {
    price: f64,
}

impl Gifts {
    /// `None` if nothing has a price.
    pub(crate) fn new(strength: f64) -> Option<Self> {
        (strength > 0.0).then_some(Self { price: PRICE * strength })
    }

    /// Tries one gift on a position that has this score, and adds the gradient of its price by way
    /// of the new position. Gives the price's slope by the old one's score.
    pub(crate) fn try_on<G: Game>(
        self,
        (position, score): (&G, f64),
        scorer: Scorer<'_, G>,
        tape: &mut Tape,
        gradient: &mut Gradient,
    ) -> f64 {
        // The key picks the gift, so that no thread and no interruption changes the tune.
        let lot = position.key() >> 32;
        let square = (lot / 2 % (u64::from(G::FILES) * u64::from(G::RANKS))) as u8;
        let side = Color::ALL[lot as usize % 2];
        let Some(richer) = position.with_safe_pawn(side, square) else { return 0.0 };
        let sign = f64::from(side.sign());
        let gain = (scorer.score(&richer.pack(), tape) - score) * sign;
        if gain >= LEAST_GAIN {
            return 0.0;
        }
        let slope = self.price * (1.0 - gain / LEAST_GAIN).min(1.0) * sign;
        tape.slopes(-slope, |weight, by| gradient.add(weight, by));
        slope
    }
}
