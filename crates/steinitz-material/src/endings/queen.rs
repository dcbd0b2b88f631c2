//! A queen against one lesser piece, against pawns alone, or against a rook and a pawn.
//!
//! These are what a won race leads to, so they must score more than the race did.

use steinitz_board::{Color, Piece};
use steinitz_facts::Placement;

use super::{
    KnownEndings as Tables,
    claim::{Claim, Means, from},
    runner::Runner,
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
        _ => None,
    }
}
