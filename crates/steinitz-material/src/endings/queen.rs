//! A queen against one lesser piece, against pawns, or against both.
//!
//! These are what a won race leads to, so they must score more than the race did.

use core::cmp::Reverse;

use steinitz_board::{Color, Piece};
use steinitz_facts::Placement;

use super::{
    KnownEndings as Tables,
    claim::{Claim, Means, from, steps},
    runner::Runner,
    survey::more_than_two,
};
use crate::endgames::net;

pub(super) fn claim(board: &Placement, us: Color) -> Option<Claim> {
    let (pawns, pieces) = (board.pawns().of(!us), board.officers(!us));
    if board.pieces(!us, Piece::Queen).any() {
        return None;
    }
    let claim = Claim::new(board, us, Means::Queen, net(board, us) / 2);
    match pawns.into_iter().map(|pawn| Runner::new(board, !us, pawn).moves()).min() {
        None if !pieces.several() => Some(claim),
        Some(moves) if pieces.is_empty() && pawns.several() => {
            Some(claim.given(&[Tables::QUEEN_AGAINST_PAWNS.at(from(1, moves))]))
        }
        Some(moves)
            if pieces == board.pieces(!us, Piece::Rook)
                && pieces.count() == 1
                && !pawns.several() =>
        {
            Some(claim.given(&[Tables::QUEEN_AGAINST_ROOK.at(from(1, moves))]))
        }
        Some(_) if faces_a_minor_and_pawns(board, us) => {
            // The piece can shield a pawn from the queen, but only their king can help it through.
            let runners = pawns.into_iter().map(|pawn| Runner::new(board, !us, pawn));
            let (moves, escort, Reverse(chaser)) = runners
                .map(|it| {
                    let [escort, chaser] =
                        [it.escort, it.chaser].map(|king| steps(king, it.goal()));
                    (it.moves(), escort, Reverse(chaser))
                })
                .min()?;
            let table = Tables::QUEEN_AGAINST_MINOR.by(board.side_to_move() != us);
            Some(claim.given(&[table.at(from(1, moves)).at(from(1, escort)).at(from(2, chaser))]))
        }
        _ => None,
    }
}

/// Whether they have only a knight or a bishop, and one pawn or two.
pub(super) fn faces_a_minor_and_pawns(board: &Placement, us: Color) -> bool {
    let (pawns, minors) = (board.pawns().of(!us), board.minors(!us));
    minors.any()
        && !minors.several()
        && board.majors(!us).is_empty()
        && pawns.any()
        && !more_than_two(pawns)
}
