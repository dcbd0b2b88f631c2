//! Playing out what is pending in a position, so that a static score can be trusted.

use std::cmp::Reverse;

use steinitz_core::{Game, Model, Outcome, Repetition};

/// The positions that one search may open. Past these, it follows only the likeliest capture.
const NODES: u32 = 1_000;
/// The longest line, which also ends a run of checks and counter-checks.
const PLIES: i32 = 24;
/// Above every static score.
const MATE: i32 = 30_000;
/// What it costs to leave a winning capture unplayed. A stack already counts much of a threat, so
/// without this it would often stop in the middle of a trade. A trap is still declined.
const RELUCTANCE: i32 = 150;

/// The moves after which `position` is to be judged, and the game's outcome if they end it.
pub(super) fn play_out<G: Game>(
    model: &mut dyn Model<G>,
    position: &G,
) -> (Vec<G::Move>, Option<Outcome>) {
    let mut best = Search { model, nodes: 0 }.best(position, 0, -MATE, MATE);
    best.backward.reverse();
    (best.backward, best.outcome)
}

fn checkmate<G: Game>(position: &G) -> Option<Outcome> {
    let is_mate = position.in_check() && position.legal_moves().is_empty();
    is_mate.then(|| position.outcome_without_moves())
}

/// Stalemate, or too little material.
fn draw<G: Game>(position: &G) -> Option<Outcome> {
    let outcome = match position.legal_moves().is_empty() {
        true => Some(position.outcome_without_moves()),
        false => position.outcome_by_rule(&[], Repetition::ByRule),
    };
    outcome.filter(|outcome| outcome.winner.is_none())
}

struct Search<'a, G> {
    model: &'a mut dyn Model<G>,
    nodes: u32,
}

struct Line<M> {
    /// For the side to move.
    score: i32,
    /// The moves, the last first.
    backward: Vec<M>,
    outcome: Option<Outcome>,
}

impl<G: Game> Search<'_, G> {
    fn best(&mut self, position: &G, ply: i32, alpha: i32, beta: i32) -> Line<G::Move> {
        let stop = |score, outcome| Line { score, backward: Vec::new(), outcome };
        if let Some(outcome) = checkmate(position) {
            return stop(ply - MATE, Some(outcome));
        }
        if ply > 0
            && let Some(outcome) = draw(position)
        {
            return stop(0, Some(outcome));
        }
        // Near the start, so that a sacrifice which forces a mate is not taken for a blunder.
        if ply <= 1 {
            let mates = |mv| checkmate(&position.after(mv)).map(|outcome| (mv, outcome));
            if let Some((mv, outcome)) = position.legal_moves().into_iter().find_map(mates) {
                return Line { score: MATE - ply - 1, backward: vec![mv], outcome: Some(outcome) };
            }
        }
        self.nodes += 1;
        let standing = self.model.evaluate(position).centipawns();
        let (in_check, is_spent) = (position.in_check(), self.nodes > NODES);
        // A mate is only sure if every answer to each check was tried.
        if ply >= PLIES || (in_check && is_spent) {
            return stop(standing, None);
        }
        let moves = if in_check { position.legal_moves() } else { position.noisy_moves() };
        let mut moves: Vec<_> = moves.into_iter().map(|mv| (mv, position.exchange(mv))).collect();
        // An even trade is a choice, and is left to the players.
        moves.retain(|&(_, won)| in_check || won > 0);
        moves.sort_by_key(|&(_, won)| Reverse(won));
        if is_spent {
            moves.truncate(1);
        }
        let mut best = match moves.first() {
            None => stop(standing, None),
            Some(_) if in_check => stop(-MATE, None),
            Some(_) => stop(standing - RELUCTANCE, None),
        };
        for (mv, _) in moves {
            if best.score >= beta {
                break;
            }
            let mut line = self.best(&position.after(mv), ply + 1, -beta, -alpha.max(best.score));
            line.score = -line.score;
            if line.score > best.score {
                line.backward.push(mv);
                best = line;
            }
        }
        best
    }
}
