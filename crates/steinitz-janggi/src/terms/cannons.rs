//! Cannons that aim at the king.

use steinitz_core::{Color, Reading, Term, Theme, Words, weights};

use crate::{Bitboard, Piece, Square, board::Point, facts::Placement};

weights! {
    /// What a cannon has to jump over to reach the enemy king. With no piece between them, nothing
    /// may step in; with two, neither may leave.
    pub struct CannonScreens as "cannon_screens" {
        /// A cannon on the enemy king's file, or its rank, by the pieces between them.
        AT_KING[2][5] = (0, 0);
        /// The same, where one of those pieces is a cannon, which cannot be jumped.
        MUFFLED = (0, 0);
    }
}

impl Term for CannonScreens {
    type Facts = Placement;

    const THEME: Theme = Theme::KingSafety;
    const GLOSSARY: &[(&str, &str)] = &[(
        "in line",
        "On the same file or rank. A cannon gives check over exactly one man, which must not be a cannon.",
    )];

    #[inline(always)]
    fn read(&self, board: &Placement, us: Color, r: &mut impl Reading) {
        let king = board.king(!us);
        for square in board.pieces(us, Piece::Cannon) & lines(king) {
            let (along_rank, screens) = screens(board, square, king);
            if screens.intersects(board.of_kind(Piece::Cannon)) {
                r.on(Self::MUFFLED, square);
            } else {
                r.on(Self::AT_KING.at(along_rank.into()).at(screens.count() as usize), square);
            }
        }
    }

    fn tell(&self, board: &Placement, us: Color, words: &mut Words<'_>) {
        let king = board.king(!us);
        for cannon in board.pieces(us, Piece::Cannon) & lines(king) {
            let (_, screens) = screens(board, cannon, king);
            match screens.count() {
                0 => words.fact("$man is in line with $them's king, with nothing between"),
                1 => words.fact("$man is in line with $them's king, with one man between"),
                _ => words.fact("$man is in line with $them's king, with $count men between"),
            }
            .on(cannon)
            .showing(screens | king.bitboard())
            .counting(screens.count());
        }
    }
}

/// The king's file and rank.
#[inline(always)]
fn lines(king: Square) -> Bitboard {
    Point::of(king).whole_file | Point::of(king).whole_rank
}

/// Whether a cannon that is in line with the king shares its rank, and the pieces between them.
#[inline(always)]
fn screens(board: &Placement, cannon: Square, king: Square) -> (bool, Bitboard) {
    let Point { whole_file, whole_rank, .. } = *Point::of(king);
    let along_rank = whole_rank.contains(cannon);
    let line = if along_rank { whole_rank } else { whole_file };
    let (low, high) = (cannon.min(king).bitboard().0, cannon.max(king).bitboard().0);
    (along_rank, Bitboard(high.wrapping_sub(low << 1)) & line & board.occupied())
}
