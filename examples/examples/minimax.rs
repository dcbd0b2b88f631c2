//! Minimax, with a maximiser and a minimiser, finds the same value as negamax.

use steinitz::{Color, Perspective, Position, Standard, prelude::*};

/// Beyond any static score.
const MATE: i32 = 30_000;

/// Scores stay `maximizer`'s all the way up: it picks the highest, and its opponent the lowest.
fn minimax(eval: &mut Standard, position: &Position, depth: u32, maximizer: Color) -> i32 {
    if depth == 0 {
        return eval.evaluate_for(position, maximizer).centipawns();
    }
    let moves = position.legal_moves();
    let scores = moves.iter().map(|&mv| minimax(eval, &position.after(mv), depth - 1, maximizer));
    let no_move = if position.in_check() { MATE } else { 0 };
    if position.side_to_move() == maximizer {
        scores.max().unwrap_or(-no_move)
    } else {
        scores.min().unwrap_or(no_move)
    }
}

/// Scores are the mover's, so each side picks the highest of its opponent's scores, negated.
fn negamax(eval: &mut Standard, position: &Position, depth: u32) -> i32 {
    if depth == 0 {
        return eval.evaluate(position).centipawns();
    }
    let moves = position.legal_moves();
    let scores = moves.iter().map(|&mv| -negamax(eval, &position.after(mv), depth - 1));
    scores.max().unwrap_or(if position.in_check() { -MATE } else { 0 })
}

fn main() -> anyhow::Result<()> {
    let mut eval = steinitz::standard();
    for fen in [
        "r1bqkbnr/pppp1ppp/2n5/1B2p3/4P3/5N2/PPPP1PPP/RNBQK2R b KQkq - 3 3",
        "8/5pk1/6p1/8/3N4/6P1/5PK1/8 w - - 0 44",
        "2r3k1/5ppp/8/8/8/8/5PPP/6K1 b - - 0 30",
    ] {
        let position: Position = fen.parse()?;
        let mover = position.side_to_move();
        let for_mover = negamax(&mut eval, &position, 3);
        println!("{fen}\n  negamax: {for_mover:+} for {mover}");
        for perspective in [Perspective::White, Perspective::Black] {
            let (maximizer, minimizer) =
                (perspective.maximizer(mover), perspective.minimizer(mover));
            let value = minimax(&mut eval, &position, 3, maximizer);
            println!("  minimax: {value:+} with {maximizer} maximising and {minimizer} minimising");
            assert_eq!(value, if maximizer == mover { for_mover } else { -for_mover });
        }
    }
    Ok(())
}
