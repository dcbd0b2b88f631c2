//! Positions of every phase, from random games.

use alloc::vec::Vec;

use crate::{Game, Repetition};

const LONGEST_GAME: usize = 400;
const EVERY: usize = 5;

/// Always the same `count` positions, under every rule set.
pub(super) fn from_random_games<G: Game>(count: usize) -> Vec<G> {
    let (mut positions, mut state) = (Vec::new(), 1886_u64);
    let mut below = |limit: usize| {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (state >> 33) as usize % limit
    };
    for game in 0.. {
        let rules = G::RULES.get(game % G::RULES.len().max(1)).copied().unwrap_or_default();
        let mut position = G::start(rules, below(1000) as u32);
        for ply in 0..LONGEST_GAME {
            if positions.len() == count {
                return positions;
            } else if ply % EVERY == 0 {
                positions.push(position.clone());
            }
            let moves = position.legal_moves();
            if moves.is_empty() || position.outcome_by_rule(&[], Repetition::ByRule).is_some() {
                break;
            }
            // Greedy games reach the endings, and shy ones keep full boards and run down the clock.
            let tries = [(); 6].map(|()| moves[below(moves.len())]);
            let fits = |&mv: &G::Move| match game % 3 {
                0 => position.gain(mv) > 0,
                1 => position.gain(mv) == 0,
                _ => true,
            };
            position = position.after(tries.into_iter().find(fits).unwrap_or(tries[0]));
        }
    }
    positions
}
