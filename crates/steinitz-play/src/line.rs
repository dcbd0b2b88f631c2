//! A game in progress.

use steinitz_core::{Game, Outcome};

/// A starting position and the moves played from it, which repetition rules need.
#[derive(Clone, Debug)]
pub struct Line<G: Game> {
    positions: Vec<G>,
    moves: Vec<G::Move>,
}

impl<G: Game> Line<G> {
    /// A line with no moves yet.
    pub fn new(start: G) -> Self {
        Self { positions: vec![start], moves: Vec::new() }
    }

    /// Plays a legal move.
    pub fn play(&mut self, mv: G::Move) {
        self.positions.push(self.position().after(mv));
        self.moves.push(mv);
    }

    /// The current position.
    pub fn position(&self) -> &G {
        &self.positions[self.moves.len()]
    }

    /// Every position, from the start to the current one.
    pub fn positions(&self) -> &[G] {
        &self.positions
    }

    /// The moves played.
    pub fn moves(&self) -> &[G::Move] {
        &self.moves
    }

    /// The outcome, if the game is over.
    pub fn outcome(&self) -> Option<Outcome> {
        self.position().outcome(&self.positions[..self.moves.len()])
    }
}

/// Moves in a row as UCI writes them.
pub(crate) fn uci_moves<G: Game>(start: &G, moves: &[G::Move], rules: G::Rules) -> String {
    let mut position = start.clone();
    let words = moves.iter().map(|&mv| {
        let text = position.uci(mv, rules);
        position = position.after(mv);
        text
    });
    words.collect::<Vec<_>>().join(" ")
}
