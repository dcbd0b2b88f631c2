//! Pawns against a bare king, with too few pieces to mate.

use steinitz_board::{Bitboard, Color, Piece, Square, attacks};
use steinitz_facts::{
    Placement,
    geometry::{ranks, shade},
};

use super::{
    KnownEndings as Tables,
    claim::{Claim, Claims, Means, from, kind, steps},
    runner::{Runner, moves_to_queen},
};

/// The second man, which may protect the pawn or spend a move for it.
#[derive(Clone, Copy)]
enum Helper {
    Knight,
    /// It can attack the queening square.
    RightBishop,
    WrongBishop,
    DoubledPawn,
    ConnectedPawn,
    PawnTwoFilesAway,
    DistantPawn,
}

pub(super) fn claims(board: &Placement, us: Color, pawn: Square, claims: &mut Claims) {
    let runner = Runner::new(board, us, pawn);
    if runner.wins_alone() {
        return claims.push(Claim::by_pawn(board, us, Means::PawnAlone(pawn), pawn));
    }
    // The defender must deal with the front pawn first.
    let rear = board.pawns().of(us) & ranks(us, 0, runner.pawn.rank());
    let helpers = (rear | board.officers(us)) & !pawn.bitboard();
    claims.extend(helpers.into_iter().take(claims.capacity()).map(|helper| {
        let claim = Claim::by_pawn(board, us, Means::Pawn(pawn), pawn);
        helped(claim, &runner, kind(board, helper), runner.see(helper))
    }));
}

/// With a helper the opposition no longer matters. The defender draws only by winning the pawn, or
/// by reaching the corner in front of a rook's pawn.
fn helped(claim: Claim, runner: &Runner, piece: Piece, at: Square) -> Claim {
    let Runner { pawn, escort, chaser, .. } = *runner;
    let helper = match (piece, runner.files_to(at).abs()) {
        (Piece::Knight, _) => Helper::Knight,
        (Piece::Pawn, 0) => Helper::DoubledPawn,
        (Piece::Pawn, 1) => Helper::ConnectedPawn,
        (Piece::Pawn, 2) => Helper::PawnTwoFilesAway,
        (Piece::Pawn, _) => Helper::DistantPawn,
        _ if shade(at).contains(runner.goal()) => Helper::RightBishop,
        _ => Helper::WrongBishop,
    } as usize;
    let [lasting, passing] = [true, false].map(|for_good| spare_moves(runner, piece, at, for_good));
    let by_king = spare_moves(runner, Piece::King, escort, false);
    let (turn, distance) = (runner.turn(), |king, man| from(1, steps(king, man)));
    let claim = claim.given(&[
        Tables::BARE_CHASE
            .at(helper)
            .at(turn)
            .at(distance(chaser, pawn))
            .at(distance(escort, pawn)),
        Tables::BARE_COVER
            .at(helper)
            .at(from(-2, lasting))
            .at(from(-2, passing))
            .at(from(-4, by_king)),
        Tables::BARE_HARASSMENT.at(helper).at(turn).at(from(-2, lasting)).at(distance(chaser, at)),
        Tables::BARE_RANK.at(helper).at(runner.rank()).at(from(-1, runner.ranks_to(chaser))),
    ]);
    if runner.file() != 0 {
        return claim;
    }
    let to_corner = steps(chaser, Square::A8) - i32::from(!runner.to_move);
    claim.given(&[
        Tables::BARE_CORNER
            .at(helper)
            .at(runner.rank())
            .at(from(1, to_corner))
            .at(from(-1, lasting)),
        Tables::BARE_SHUT_OUT.at(helper).at(from(-2, to_corner - steps(escort, Square::B7))),
    ])
}

/// The moves that a man has to spare, or lacks if negative, to protect the pawn before the chaser
/// takes it. The pawn may first advance.
///
/// A knight protects it `for_good` only from behind, where the chaser cannot take the knight and
/// still catch the pawn. A distant pawn does, if it gets away while the chaser takes this one.
fn spare_moves(runner: &Runner, piece: Piece, at: Square, for_good: bool) -> i32 {
    let Runner { pawn, chaser, .. } = *runner;
    let squares = (pawn.bitboard() | runner.path()) & !Bitboard::rank(7);
    let spare = |square: Square| {
        let pushes = runner.moves() - moves_to_queen(square);
        let free = steps(chaser, square) - i32::from(!runner.to_move) - pushes;
        let (files, behind) =
            (runner.files_to(at).abs(), i32::from(square.rank()) - i32::from(at.rank()));
        let needed = match piece {
            Piece::King => steps(at, square) - 1,
            Piece::Pawn if files == 1 && behind > 0 => {
                behind - 1 - i32::from(at.rank() == 1 && behind > 2)
            }
            Piece::Pawn if for_good => {
                moves_to_queen(at) + 1 - steps(square, Square::at(at.file(), 7))
            }
            Piece::Pawn => steps(chaser, at),
            _ => {
                let rear = if for_good && piece == Piece::Knight { square.rank() } else { 7 };
                let reach = |square| attacks::piece(piece, Color::White, square, chaser.bitboard());
                let posts = reach(square) & ranks(Color::White, 0, rear);
                let mut reached = at.bitboard();
                let mut moves = 0;
                while moves < 4 && (reached & posts).is_empty() {
                    reached = reached.into_iter().fold(reached, |all, square| all | reach(square));
                    moves += 1;
                }
                if (reached & posts).any() { moves } else { 8 }
            }
        };
        free - needed
    };
    // The pawn cannot outrun a chaser that gets to its square first.
    let is_open = |&square: &Square| {
        square == pawn
            || steps(chaser, square) + i32::from(runner.to_move)
                > runner.moves() - moves_to_queen(square)
    };
    squares.into_iter().take_while(is_open).map(spare).max().unwrap_or(0)
}

/// Whether the side to move has a bare king that is not in check and cannot move.
pub(super) fn is_stalemate(board: &Placement) -> bool {
    let side = board.side_to_move();
    let (king, men) = (board.king(side), board.side(!side));
    if board.side(side).several() {
        return false;
    }
    let attacked = men.into_iter().fold(Bitboard::EMPTY, |attacked, man| {
        attacked | attacks::piece(kind(board, man), !side, man, men)
    });
    !attacked.contains(king) && (attacks::king(king) & !attacked).is_empty()
}
