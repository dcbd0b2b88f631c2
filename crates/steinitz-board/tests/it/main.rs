//! The board against shared cases, published counts, cozy-chess and slow versions of itself.

mod attacks;
mod cases;
mod exchange;
mod fen;
mod gifts;
mod host;
mod notation;
mod oracle;
mod outcome;

use steinitz_board::{Game, Move, Position, Rules};

fn position(fen: &str) -> Position {
    fen.parse().unwrap_or_else(|error| panic!("{fen}: {error}"))
}

fn uci(position: &Position, text: &str) -> Move {
    position.parse_uci(text).unwrap_or_else(|| panic!("{text} is illegal in {position}"))
}

/// Endless random games, each position with the move played in it.
fn random_play(rules: Rules, seed: u64) -> impl Iterator<Item = (Position, Move)> {
    let mut random = fastrand::Rng::with_seed(seed);
    let mut now = Position::start(rules, 0);
    std::iter::repeat_with(move || {
        if now.outcome(&[]).is_some() || now.fullmove_number() > 90 {
            now = Position::start(rules, random.u32(..960));
        }
        let mv = random.choice(now.legal_moves()).unwrap();
        let next = now.after(mv);
        (std::mem::replace(&mut now, next), mv)
    })
}

/// Positions of standard chess, then as many of Chess960.
fn random_positions(count: usize) -> impl Iterator<Item = (Position, Move)> {
    Position::RULES.iter().flat_map(move |&rules| random_play(rules, 1).take(count / 2))
}
