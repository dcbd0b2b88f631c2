//! Pawn walls that no man can pass.

use steinitz_board::{Bitboard, Color, Piece, attacks};
use steinitz_facts::Placement;

use super::{runner::around, survey::more_than_two};

/// It takes three blocked pawns to bar a king's way across the board, and one free pawn to win.
#[inline(always)]
pub(super) fn is_possible(board: &Placement) -> bool {
    let pawns = board.pawns();
    let ahead = pawns.of(Color::White).forward(Color::White);
    // No iterator: one that is not inlined takes the facts' address, and so all of them to memory.
    more_than_two(ahead & pawns.of(Color::Black))
        && (pawns.opposed(Color::White) == pawns.of(Color::White)
            || pawns.opposed(Color::Black) == pawns.of(Color::Black))
}

/// Whether no man of ours can ever take an enemy pawn, if the defender just waits. He need not
/// accept a piece that is offered on an empty square, so only a capture can open the wall. A wall
/// must be [possible](is_possible).
#[inline(never)]
pub(super) fn shuts_out(board: &Placement, us: Color) -> bool {
    let (pawns, theirs) = (board.pawns(), board.pawns().of(!us));
    if pawns.opposed(us) != pawns.of(us) {
        return false;
    }
    let marched = flood(pawns.of(us), !theirs, |pawns| pawns.forward(us));
    let stuck = flood(theirs, pawns.of(us), |pawns| pawns.backward(us)) & !theirs;
    let [knights, bishops, rooks, queens, king] =
        [Piece::Knight, Piece::Bishop, Piece::Rook, Piece::Queen, Piece::King]
            .map(|piece| board.pieces(us, piece));
    let upright = |men: Bitboard| men.forward(us) | men.backward(us);
    let jumps = |men: Bitboard| men.into_iter().fold(men, |all, man| all | attacks::knight(man));
    (attacks::pawns(marched, us) & theirs).is_empty()
        && !can_reach(rooks, !stuck, theirs, |men| upright(men) | men.beside())
        && !can_reach(queens, !stuck, theirs, around)
        && !can_reach(bishops, !stuck, theirs, |men| upright(men.beside()))
        && !can_reach(king, !(stuck | pawns.attacks(!us)), theirs, around)
        && !can_reach(knights, !stuck, theirs, jumps)
}

fn can_reach(
    men: Bitboard,
    open: Bitboard,
    goal: Bitboard,
    step: impl Fn(Bitboard) -> Bitboard,
) -> bool {
    let until_there = |men: Bitboard| if (men & goal).any() { men } else { step(men) };
    (flood(men, open, until_there) & goal).any()
}

/// Every square that men can reach by any number of steps over open squares.
fn flood(mut reached: Bitboard, open: Bitboard, step: impl Fn(Bitboard) -> Bitboard) -> Bitboard {
    loop {
        let further = reached | step(reached) & open;
        if further == reached {
            return reached;
        }
        reached = further;
    }
}
