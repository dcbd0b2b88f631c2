//! Set-ups that a stronger side cannot break, however long it tries.

use steinitz_board::{Color, Piece, Square, attacks};
use steinitz_facts::{Placement, geometry::shade};

use super::{
    claim::{kind, steps},
    runner::Runner,
    wall,
};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Fortress {
    BishopAndBlockedPawn,
    RookAndRookPawnAgainstBishop,
    RookAgainstBishopWithBlockedPawns,
    QueenAgainstRookAndPawn,
    PawnWall,
}

/// The fortress that keeps `us` from winning, if there is one.
#[inline]
pub(super) fn against(board: &Placement, us: Color) -> Option<Fortress> {
    if wall::is_possible(board) && wall::shuts_out(board, us) {
        return Some(Fortress::PawnWall);
    }
    let has_more = |side| board.pawns().of(side).several() || board.officers(side).several();
    if has_more(us) || has_more(!us) {
        return None;
    }
    with_one_piece(board, us)
}

/// Neither side has more than a piece and a pawn.
fn with_one_piece(board: &Placement, us: Color) -> Option<Fortress> {
    let [pawn, their_pawn] = [us, !us].map(|side| board.pawns().of(side).first());
    let [piece, their_piece] =
        [us, !us].map(|side| board.officers(side).first().map(|at| (kind(board, at), at)));
    let is_blocked = board.pawns().rammed(us).any();
    let ours = |pawn| Runner::new(board, us, pawn);
    let (holds, fortress) = match (piece?, pawn, their_piece, their_pawn) {
        ((Piece::Bishop, bishop), Some(pawn), None, Some(_)) if is_blocked => {
            (bishop_and_blocked_pawn(&ours(pawn), bishop), Fortress::BishopAndBlockedPawn)
        }
        ((Piece::Rook, _), Some(pawn), Some((Piece::Bishop, bishop)), None) => {
            (rook_pawn_too_far(&ours(pawn), bishop), Fortress::RookAndRookPawnAgainstBishop)
        }
        ((Piece::Rook, _), Some(pawn), Some((Piece::Bishop, bishop)), Some(_)) if is_blocked => (
            bishop_guards_its_pawn(&ours(pawn), bishop) || rook_pawn_too_far(&ours(pawn), bishop),
            Fortress::RookAgainstBishopWithBlockedPawns,
        ),
        ((Piece::Queen, _), None, Some((Piece::Rook, rook)), Some(pawn)) => (
            rook_has_a_post(&Runner::new(board, !us, pawn), rook),
            Fortress::QueenAgainstRookAndPawn,
        ),
        _ => return None,
    };
    holds.then_some(fortress)
}

/// With a rook's or knight's pawn blocked on the sixth, the king cannot be driven from the corner:
/// to take its last square is stalemate.
fn bishop_and_blocked_pawn(runner: &Runner, bishop: Square) -> bool {
    let Runner { pawn, escort, chaser, to_move, .. } = *runner;
    // The king is at home on the door or behind it, and comes there by the porch.
    let (door, porch) = match pawn {
        Square::A6 => (Square::B8, Square::C7),
        Square::B6 => (Square::C8, Square::D7),
        _ => return false,
    };
    let bishop = runner.see(bishop);
    let is_home = chaser.rank() == 7 && chaser.file() <= door.file();
    let is_shut = (attacks::bishop_rays(bishop) | attacks::king(escort)).contains(door);
    let way = steps(chaser, porch) - i32::from(!to_move);
    let is_in_time = match shade(door).contains(bishop) {
        _ if steps(chaser, door) == 1 => !is_shut || pawn == Square::A6,
        true => way <= 0 && steps(escort, porch) > 2,
        false => way + 2 < steps(escort, porch),
    };
    is_home || is_in_time
}

/// A rook's pawn on the fifth takes from its king the square that it needs, if the defender is in
/// the corner that his bishop does not attack. On the sixth it can give itself up to open the
/// corner, unless the defender blocks it in time.
fn rook_pawn_too_far(runner: &Runner, bishop: Square) -> bool {
    let Runner { pawn, escort, chaser, to_move, .. } = *runner;
    let holds = match pawn {
        Square::A5 => steps(chaser, Square::B7) <= 1 && chaser != Square::C8,
        Square::A6 if escort.rank() > pawn.rank() => false,
        Square::A6 => steps(chaser, Square::A8) <= 1 && (chaser.file() == 0 || !to_move),
        _ => false,
    };
    holds && !shade(runner.see(bishop)).contains(Square::A8)
}

/// The bishop's pawn can be won only for the rook, and then the king draws in the corner. Till then
/// it must stay off the edge, if the corner is of the bishop's colour and so a place to be mated.
fn bishop_guards_its_pawn(runner: &Runner, bishop: Square) -> bool {
    let (chaser, squares) = (runner.chaser, shade(runner.see(bishop)));
    let is_cornered = squares.contains(Square::A8) && (chaser.file() == 0 || chaser == Square::B8);
    matches!(runner.pawn, Square::A3 | Square::A4)
        && squares.contains(runner.next())
        && steps(chaser, Square::A8) <= 3
        && !is_cornered
}

/// The rook stays where its pawn protects it and keeps the enemy king out, and the king protects
/// the pawn. The queen must find no room behind them, so the pawn is on its first square or is a
/// knight's pawn. A rook's pawn needs one step, to give its king room.
fn rook_has_a_post(runner: &Runner, rook: Square) -> bool {
    let (Runner { pawn, escort, chaser, .. }, rook) = (*runner, runner.see(rook));
    let posts = attacks::pawns(pawn.bitboard(), Color::White);
    let moves = attacks::rook(rook, pawn.bitboard() | escort.bitboard() | chaser.bitboard());
    let is_shut = match runner.file() {
        0 => pawn == Square::A3 && runner.ranks_to(escort) < 0 && runner.ranks_to(chaser) > 1,
        1 => runner.ranks_to(chaser) >= 0 || runner.files_to(chaser) > 3,
        _ => pawn.rank() == 1 && runner.ranks_to(chaser) > 0,
    };
    is_shut
        && steps(escort, pawn) == 1
        && (posts.contains(rook) || runner.to_move && (moves & posts).any())
}
