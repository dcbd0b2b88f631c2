//! Rooks and cannons that point at the enemy king.

use steinitz_core::{Color, Reading, Term, Theme, Words, weights};

use crate::{
    Bitboard, Piece, Square,
    board::{Point, Wide},
    facts::{Placement, between},
};

weights! {
    /// A rook or a cannon on the enemy king's file or rank, by the men between them. Those decide
    /// who is pinned, who may not step in, and who can leave with check.
    pub struct KingLines as "king_lines" {
        /// By whether its owner is to move, whether it is a rook, whether the line is a rank, whether
        /// a cannon stands between, and then by its own men between and by the enemy's.
        MEN[2][2][2][2][3][4] = (0, 0);
        /// The same without the turn, as danger to the king.
        DANGER[2][2][2][3][4] = (0, 0), attack;
    }
}

/// The rooks and cannons of `us` on the file or the rank of the enemy king.
#[inline(always)]
fn in_line(board: &Placement, us: Color) -> Bitboard {
    let king = Point::of(board.king(!us));
    let heavy = board.wide_kind(Piece::Rook) | board.wide_kind(Piece::Cannon);
    (heavy & board.wide_side(us) & (king.whole_file.wide() | king.whole_rank.wide())).now().get()
}

/// Says that the man on `square` is in line with the enemy king.
pub(super) fn tell_line(board: &Placement, square: Square, us: Color, words: &mut Words<'_>) {
    let king = board.king(!us);
    let men = between(square, king).get() & board.occupied();
    match men.count() {
        0 => words.fact("$man is in line with $them's king, with nothing between"),
        1 => words.fact("$man is in line with $them's king, with one man between"),
        _ => words.fact("$man is in line with $them's king, with $count men between"),
    }
    .on(square)
    .showing(men | king.bitboard())
    .counting(men.count());
}

pub(super) const IN_LINE: (&str, &str) = (
    "in line",
    "On the same file or rank. A cannon gives check over exactly one man, which must not be a cannon.",
);

impl Term for KingLines {
    type Facts = Placement;

    const THEME: Theme = Theme::KingSafety;
    const GLOSSARY: &[(&str, &str)] = &[IN_LINE];

    #[inline(always)]
    fn read(&self, board: &Placement, us: Color, r: &mut impl Reading) {
        let king = board.king(!us);
        for square in in_line(board, us) {
            let (path, piece) = (between(square, king), Point::of(square).itself.wide());
            let flags = Wide::which_any([
                path & board.wide_kind(Piece::Cannon),
                piece & Point::of(king).whole_rank.wide(),
                piece & board.wide_kind(Piece::Rook),
                Wide::default(),
            ]) & 7;
            let men = |side| (path & board.wide_side(side)).count();
            let entry = (flags * 3 + men(us).min(2)) * 4 + men(!us).min(3);
            r.on(Self::MEN.by(board.side_to_move() == us).flat(entry), square);
            r.on(Self::DANGER.flat(entry), square);
        }
    }

    fn tell(&self, board: &Placement, us: Color, words: &mut Words<'_>) {
        in_line(board, us).into_iter().for_each(|square| tell_line(board, square, us, words));
    }
}
