//! Where games start.

use steinitz_core::Game;

use crate::Line;

/// A numbered, endless supply of starting positions, fixed by a seed.
#[derive(Clone, Debug)]
pub struct Openings<G: Game> {
    rules: G::Rules,
    book: Vec<G>,
    plies: u32,
    seed: u64,
}

impl<G: Game> Openings<G> {
    /// Any starting array of the rule set, and then `plies` random half-moves.
    pub fn random(rules: G::Rules, plies: u32, seed: u64) -> Self {
        Self { rules, book: Vec::new(), plies, seed }
    }

    /// The book's positions in a shuffled order, each followed by `plies` random half-moves.
    /// Once the book is used up it starts again with more of them, so that games do not repeat.
    ///
    /// `None` if the game is over in every position.
    pub fn book(rules: G::Rules, mut book: Vec<G>, plies: u32, seed: u64) -> Option<Self> {
        book.retain(|position| position.outcome(&[]).is_none());
        crate::random(seed, u64::MAX).shuffle(&mut book);
        (!book.is_empty()).then_some(Self { rules, book, plies, seed })
    }

    /// The rules of the games.
    pub fn rules(&self) -> G::Rules {
        self.rules
    }

    pub(crate) fn seed(&self) -> u64 {
        self.seed
    }

    /// Opening number `index`. The game is not over in it.
    pub fn get(&self, index: u64) -> G {
        const ATTEMPTS: u32 = 200;

        let mut random = crate::random(self.seed, index);
        let (start, plies) = match self.book.len() as u64 {
            0 => (G::start(self.rules, random.u32(..)), self.plies),
            size => {
                let extra = (index / size).checked_ilog10().map_or(0, |digits| 2 + 2 * digits);
                (self.book[(index % size) as usize].clone(), self.plies.saturating_add(extra))
            }
        };
        let mut fallback = start.clone();
        for _ in 0..if plies == 0 { 0 } else { ATTEMPTS } {
            match wander(&start, plies, &mut random) {
                Some((position, 0)) if position.is_quiet() => return position,
                Some((position, _)) => fallback = position,
                None => {}
            }
        }
        fallback
    }
}

/// The position after random moves and the material that White won by them, unless the game ended.
fn wander<G: Game>(start: &G, plies: u32, random: &mut fastrand::Rng) -> Option<(G, i32)> {
    let (mut line, mut lead) = (Line::new(start.clone()), 0);
    for _ in 0..plies {
        let position = line.position();
        let mut moves = position.legal_moves().to_vec();
        // A pass would be lost in the opening's FEN, and with it the threat to end the game.
        moves.retain(|&mv| G::move_squares(mv).0 != G::move_squares(mv).1);
        let mv = random.choice(moves)?;
        lead += position.gain(mv) * position.side_to_move().sign();
        line.play(mv);
        if line.outcome().is_some() {
            return None;
        }
    }
    Some((line.position().clone(), lead))
}
