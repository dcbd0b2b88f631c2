//! What the endings say to a player.

use steinitz_board::{Bitboard, Color};
use steinitz_core::Words;
use steinitz_facts::{
    Placement,
    geometry::{ahead, rank},
};

use super::{
    bare_king,
    claim::{Claims, Means},
    fortress::Fortress,
    runner::Runner,
    survey::{self, Survey},
};

pub(super) const GLOSSARY: &[(&str, &str)] = &[
    ("alone", "With the two kings, and every other man off the board."),
    ("bare king", "One whose side has no other man."),
    ("blocked", "A pawn with an enemy pawn on the square in front of it."),
    ("catch", "To take a pawn that runs, or to get in its way, before it is safely a queen."),
    ("cut off", "An enemy rook holds a file or a rank between the king and the pawn."),
    ("fortress", "A set-up in which the weaker side just waits, and cannot be driven out."),
    ("pawn wall", "Blocked pawns, past which no man of a side can ever get to take a pawn."),
    ("queening", "A pawn's reaching the last rank, where it becomes a queen."),
    ("stalemated", "It is not in check and has no move, so the game is drawn."),
];

/// A step's change goes to the first sentence that it bears out, so each side says what it has for
/// itself: its way to win, or else its hope of a draw.
#[inline]
pub(super) fn tell(board: &Placement, us: Color, words: &mut Words<'_>) {
    let (survey, king, their_king) = (Survey::of(board), board.king(us), board.king(!us));
    let (pawns, their_pawns) = (board.pawns().of(us), board.pawns().of(!us));
    if board.side_to_move() == us && bare_king::is_stalemate(board) {
        words.fact("$us's bare king is stalemated").showing(king);
    }
    if let Some(fortress) = survey.fortresses[us.index()] {
        let text = match fortress {
            Fortress::BishopAndBlockedPawn => {
                "$them has a fortress against the bishop and its blocked pawn"
            }
            Fortress::RookAndRookPawnAgainstBishop => {
                "$them's bishop has a fortress against the rook and pawn"
            }
            Fortress::RookAgainstBishopWithBlockedPawns => {
                "$them's bishop and blocked pawn form a fortress against the rook"
            }
            Fortress::QueenAgainstRookAndPawn => {
                "$them's rook and pawn form a fortress against the queen"
            }
            Fortress::PawnWall => "A pawn wall keeps $us from the enemy pawns",
        };
        words.fault(text).showing(board.side(!us));
    }
    let mut claims = Claims::new();
    let means = survey.claimants[us.index()].into_iter().filter_map(|man| {
        survey::claims(board, us, man, &mut claims);
        claims.iter().map(|claim| claim.means).max()
    });
    let foremost = pawns.into_iter().max_by_key(|&pawn| rank(pawn, us));
    let sentence = match means.max().or(foremost.filter(|_| survey.is_whole).map(Means::Pawn)) {
        Some(Means::PawnAlone(_)) if board.occupied().count() == 3 => Some(
            words
                .fact("$them's king cannot stop the lone pawn")
                .showing(pawns | their_king.bitboard()),
        ),
        Some(Means::PawnAlone(pawn)) => Some(
            words.fact("$man wins alone against the bare king").about(pawn).showing(their_king),
        ),
        Some(Means::Queen) if their_pawns.any() && board.minors(!us).any() => Some(
            words
                .merit("$us's queen faces only a minor piece and $count pawn(s)")
                .showing(board.side(!us))
                .counting(their_pawns.count()),
        ),
        Some(Means::Queen) if their_pawns.any() && board.officers(!us).any() => {
            Some(words.merit("$us's queen faces only a rook and a pawn").showing(board.side(!us)))
        }
        Some(Means::Queen) if their_pawns.any() => {
            Some(words.merit("$us's queen faces only pawns").showing(their_pawns))
        }
        Some(Means::Queen) => {
            Some(words.merit("$us's queen faces a lone piece").showing(board.officers(!us)))
        }
        Some(Means::Runner(pawn)) => {
            Some(words.merit("$them's king cannot catch $others").showing(pawn))
        }
        Some(Means::CutOff(pawn)) => {
            Some(words.merit("$them's king is cut off from $others").showing(pawn))
        }
        Some(Means::Pawn(pawn)) => {
            let moves = Runner::new(board, us, pawn).moves().unsigned_abs();
            Some(
                words
                    .merit("$man is $count move(s) from queening")
                    .about(pawn)
                    .showing(Bitboard::EMPTY)
                    .counting(moves),
            )
        }
        Some(Means::PieceAgainstPawn) | None => None,
    };
    if sentence.is_none()
        && their_pawns.any()
        && (survey.is_whole || survey.claimants[us.index()].any() && !their_pawns.several())
    {
        let is_in_front = !their_pawns.several() && ahead(their_pawns, !us).contains(king);
        let text = match is_in_front {
            true => "$us's king stands in front of the only enemy pawn",
            false => "$us has only $count pawn(s) to stop",
        };
        words.merit(text).showing(their_pawns);
    }
}
