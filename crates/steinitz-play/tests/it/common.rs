//! Evaluators and positions for the tests.

use steinitz_board::Position;
use steinitz_core::{Color, Evaluator, Game, Score};

pub(crate) fn position(fen: &str) -> Position {
    fen.parse().unwrap()
}

/// An evaluator made of a function that scores for White.
#[derive(Clone)]
pub(crate) struct ForWhite<F>(pub(crate) F);

impl<G: Game, F: FnMut(&G) -> i32> Evaluator<G> for ForWhite<F> {
    fn evaluate(&mut self, position: &G) -> Score {
        self.evaluate_for(position, position.side_to_move())
    }

    fn evaluate_for(&mut self, position: &G, side: Color) -> Score {
        Score::new(self.0(position)).for_side(side)
    }
}

/// Material and a little for being near the middle, for either game.
pub(crate) fn simple<G: Game>(position: &G) -> i32 {
    let men =
        (0..G::FILES * G::RANKS).filter_map(|square| Some((square, position.letter_on(square)?)));
    men.map(|(square, (side, letter))| {
        let inward = |index: u8, size: u8| i32::from(index.min(size - 1 - index));
        let middle = inward(square % G::FILES, G::FILES) + inward(square / G::FILES, G::RANKS);
        side.sign()
            * match letter {
                'K' => 0,
                'P' => 100 + 2 * middle,
                'R' => 500,
                'Q' => 900,
                _ => 300 + 5 * middle,
            }
    })
    .sum()
}
