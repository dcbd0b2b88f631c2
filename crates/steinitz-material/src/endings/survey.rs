//! Which of the endings a board is.

use steinitz_board::{Bitboard, Color, Piece, Square};
use steinitz_facts::Placement;

use super::{
    bare_king,
    claim::{Claims, kind},
    duel,
    fortress::{self, Fortress},
    pawn_duel, queen, race, rook_ending, wall,
};
use crate::endgames::{can_force_mate, cannot_take_corner};

/// The one test that an ordinary position pays for.
#[inline(always)]
pub(super) fn may_be_known(board: &Placement) -> bool {
    let is_spent = |side| board.officers(side).is_empty() || board.side(side).count() <= 2;
    board.phase() <= 8
        && (is_spent(Color::White)
            || is_spent(Color::Black)
            || board.occupied().count() <= 6
            || board.phase() == 5 && board.of_kind(Piece::Queen).any()
            || wall::is_possible(board))
}

/// Without a count, which is slow on the portable path that the rules of the endings run on.
#[inline(always)]
pub(super) fn more_than_two(men: Bitboard) -> bool {
    Bitboard(men.0 & men.0.wrapping_sub(1)).several()
}

#[derive(Default, PartialEq)]
pub(super) struct Survey {
    /// Whether the verdicts know every man on the board, so that the terms have nothing to add.
    pub(super) is_whole: bool,
    /// For each side, the fortress that keeps it from winning.
    pub(super) fortresses: [Option<Fortress>; 2],
    /// For each side, the men that may have a claim.
    pub(super) claimants: [Bitboard; 2],
}

impl Survey {
    #[inline(never)]
    pub(super) fn of(board: &Placement) -> Self {
        let mut survey = Self { is_whole: bare_king::is_stalemate(board), ..Self::default() };
        if survey.is_whole {
            return survey;
        }
        for us in Color::ALL {
            let (pawns, theirs) = (board.pawns().of(us), few(board.side(!us)));
            let (ours, queens) = (pawns | board.officers(us), board.pieces(us, Piece::Queen));
            let has_rook = |side| board.pieces(side, Piece::Rook).any();
            let fortress = fortress::against(board, us);
            survey.fortresses[us.index()] = fortress;
            let claimants = match theirs {
                _ if fortress.is_some() => Bitboard::EMPTY,
                1 if needs_a_queen(board, us) => pawns,
                1 => Bitboard::EMPTY,
                2 => pawns | board.majors(us),
                _ if board.officers(!us).is_empty() => board.pawns().passed(us) | queens,
                _ => queens,
            };
            survey.claimants[us.index()] = claimants;
            survey.is_whole |= (claimants & pawns).any()
                && match (few(ours), theirs) {
                    (_, 1) | (1, 2) => true,
                    (2, 2) => has_rook(us) && has_rook(!us),
                    _ => false,
                };
            survey.is_whole |=
                ours == queens && few(ours) == 1 && queen::faces_a_minor_and_pawns(board, us);
        }
        survey
    }
}

/// How many men there are, up to three.
fn few(men: Bitboard) -> u8 {
    u8::from(men.any()) + u8::from(men.several()) + u8::from(more_than_two(men))
}

/// Against a bare king, `Endgames` has already judged a forced mate and a corner that is held.
fn needs_a_queen(board: &Placement, us: Color) -> bool {
    let corner_is_held = |pawn| cannot_take_corner(board, us, pawn);
    !can_force_mate(board.material(), us)
        && !board.pawns().of(us).first().is_some_and(corner_is_held)
}

/// Every way in which one of the claimants could win, alone or with one other man. Our further
/// men are left out, so that a won ending stays won with them.
#[inline(never)]
pub(super) fn claims(board: &Placement, us: Color, man: Square, claims: &mut Claims) {
    claims.clear();
    let (piece, pawns) = (kind(board, man), board.pawns());
    let theirs = pawns.of(!us) | board.officers(!us);
    let Some(rival) = theirs.first() else { return bare_king::claims(board, us, man, claims) };
    let is_race = board.officers(!us).is_empty() && more_than_two(pawns.all());
    if piece == Piece::Queen {
        claims.extend(queen::claim(board, us));
    } else if is_race && pawns.passed(us).contains(man) {
        claims.extend(race::claim(board, us, man));
    }
    match (piece, kind(board, rival)) {
        _ if theirs.several() => {}
        (Piece::Pawn, Piece::Pawn) => claims.push(pawn_duel::claim(board, us, man, rival)),
        (_, Piece::Pawn) => claims.extend(duel::piece_wins(board, us, man, rival)),
        (Piece::Pawn, their_piece) => {
            claims.extend(duel::pawn_wins(board, us, man, rival));
            if their_piece == Piece::Rook {
                let rooks =
                    board.pieces(us, Piece::Rook).into_iter().take(claims.remaining_capacity());
                claims.extend(rooks.map(|rook| rook_ending::claim(board, us, man, [rook, rival])));
            }
        }
        _ => {}
    }
}
