//! Seeded random games.

use fastrand::Rng;
use steinitz_janggi::{Move, Position, Rules, prelude::*};

pub(crate) struct Record {
    /// One more than the moves.
    pub(crate) positions: Vec<Position>,
    pub(crate) moves: Vec<Move>,
}

/// A game played to its end. Uniform choices would hardly ever repeat a position, so most games
/// get a taste for captures, checks, passes or taking a move back.
pub(crate) fn random_game(rules: Rules, seed: u64) -> Record {
    let mut rng = Rng::with_seed(seed);
    let mut positions = vec![Position::start(rules, rng.u32(..16))];
    let mut moves: Vec<Move> = Vec::new();
    let [captures, checks, passes, returns] =
        [0.5, 0.9, 0.1, 0.8].map(|most| if rng.bool() { most * rng.f32() } else { 0.0 });
    let restless_from = rng.usize(..150);
    loop {
        let (now, earlier) = positions.split_last().unwrap();
        if now.outcome(earlier).is_some() {
            return Record { positions, moves };
        }
        let mut choices = now.legal_moves();
        let mut prefer = |chance: f32, liked: &dyn Fn(Move) -> bool| {
            if rng.f32() < chance && choices.iter().any(|&mv| liked(mv)) {
                choices.retain(|mv| liked(*mv));
            }
        };
        // Or nearly all games with a taste for passing would end at once.
        if moves.last().is_some_and(|mv| mv.is_pass()) {
            prefer(0.97, &|mv| !mv.is_pass());
        }
        if moves.len() >= restless_from {
            let last = moves.iter().rev().skip(1).step_by(2).find(|mv| !mv.is_pass());
            prefer(passes, &|mv| mv.is_pass());
            prefer(returns, &|mv| {
                last.is_some_and(|last| (last.from(), last.to()) == (mv.to(), mv.from()))
            });
            prefer(checks, &|mv| now.after(mv).in_check());
        }
        prefer(captures, &|mv| now.gain(mv) > 0);
        let mv = choices[rng.usize(..choices.len())];
        positions.push(now.after(mv));
        moves.push(mv);
    }
}

/// Every position of so many games, under each rule set in turn.
pub(crate) fn random_positions(games: usize) -> impl Iterator<Item = Position> {
    (0..games).flat_map(|game| random_game(Position::RULES[game % 4], game as u64).positions)
}
