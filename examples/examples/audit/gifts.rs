//! Whether one more pawn ever scores less.

use cozy_chess::{Board, BoardBuilder, Piece, Square};
use steinitz::{Color, Evaluator, Standard};

use crate::sides::Side;

/// Gives each side of each board a pawn on a random empty square that the enemy does not attack.
/// Counts the gifts that lower that side's score, and all that leave a legal board without a check.
pub(crate) fn lowering(stack: &mut Standard, boards: &[Board]) -> (u32, u32) {
    let (mut rng, mut lower, mut gifts) = (fastrand::Rng::with_seed(1), 0, 0);
    for board in boards {
        let [white, black] = Side::both(board);
        for (side, enemy) in [(Color::White, black), (Color::Black, white)] {
            let taken = board.occupied() | enemy.attacked();
            let free = Vec::from_iter(Square::ALL[8..56].iter().filter(|&&at| !taken.has(at)));
            let Some(&square) = rng.choice(free) else { continue };
            let mut richer = BoardBuilder::from_board(board);
            *richer.square_mut(square) = Some((Piece::Pawn, cozy_chess::Color::ALL[side.index()]));
            if let Some(richer) = richer.build().ok().filter(|it| it.checkers().is_empty()) {
                gifts += 1;
                lower +=
                    u32::from(stack.evaluate_for(&richer, side) < stack.evaluate_for(board, side));
            }
        }
    }
    (lower, gifts)
}
