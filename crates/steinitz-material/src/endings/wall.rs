//! Pawn walls that no man can pass.

use steinitz_board::{Bitboard, Color, Piece, attacks};
use steinitz_facts::Placement;

use super::runner::around;

/// It takes three blocked pawns to bar a king's way across the board, and one free pawn to win.
#[inline(always)]
pub(super) fn is_possible(board: &Placement) -> bool {
    let pawns = board.pawns();
    let ahead = pawns.of(Color::White).forward(Color::White);
    (ahead & pawns.of(Color::Black)).count() >= 3
}

/// Whether no man of ours can ever take an enemy pawn, if the defender just waits. He need not
/// accept a piece that is offered on an empty square, so only a capture can open the wall.
pub(super) fn shuts_out(board: &Placement, us: Color) -> bool {
    let (pawns, theirs) = (board.pawns(), board.pawns().of(!us));
    if !is_possible(board) || pawns.opposed(us) != pawns.of(us) {
        return false;
    }
    let marched = flood(pawns.of(us), !theirs, |pawns| pawns.forward(us));
    let stuck = flood(theirs, pawns.of(us), |pawns| pawns.backward(us)) & !theirs;
    let [knights, bishops, rooks, queens, king] =
        [Piece::Knight, Piece::Bishop, Piece::Rook, Piece::Queen, Piece::King]
            .map(|piece| board.pieces(us, piece));
    let upright = |men: Bitboard| men.forward(us) | men.backward(us);
    let jumps = |men: Bitboard| men.into_iter().fold(men, |all, man| all | attacks::knight(man));
    let reached = attacks::pawns(marched, us)
        | flood(king, !(stuck | pawns.attacks(!us)), around)
        | flood(knights, !stuck, jumps)
        | flood(bishops, !stuck, |men| upright(men.beside()))
        | flood(rooks, !stuck, |men| upright(men) | men.beside())
        | flood(queens, !stuck, around);
    (reached & theirs).is_empty()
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
