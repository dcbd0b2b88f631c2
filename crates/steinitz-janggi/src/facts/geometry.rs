//! How points lie toward each other.

use steinitz_core::Color;

use crate::{
    Bitboard, Square,
    board::{Below, Point, Wide},
};

/// A piece stands from two ranks behind a king to nine before it, as the king's owner sees it.
pub(crate) const KING_RANKS: usize = 12;
/// It stands up to five files to either side.
pub(crate) const KING_FILES: usize = 6;

/// An entry in a table of those ranks by those files.
pub(super) type FromKing = Below<{ KING_RANKS * KING_FILES }>;

/// Each point's entry for a king on `king`.
#[inline(always)]
pub(super) fn around_king(king: Square) -> &'static [FromKing; 128] {
    static TABLES: [[FromKing; 128]; 32] = {
        let (mut tables, mut number) = ([[Below::ZERO; 128]; 32], 0);
        while number < 90 * 90 {
            let (king, point) = (Square((number / 90) as u8), Square((number % 90) as u8));
            let side = if king.rank() < 5 { Color::White } else { Color::Black };
            if Bitboard::palace(side).contains(king) {
                let rank = point.relative(side).rank() + 2 - king.relative(side).rank();
                tables[row(king)][point.index()] = Below::new(
                    (rank * KING_FILES as u8 + point.file().abs_diff(king.file())) as usize,
                );
            }
            number += 1;
        }
        tables
    };
    /// Cho's palace has the numbers from 3 to 23, and Han's 63 more. These rows tell them apart.
    const fn row(king: Square) -> usize {
        (king.index() + (king.index() >> 6) * 4) % 32
    }
    &TABLES[row(king)]
}

/// The points between two that share a rank or a file.
#[inline(always)]
pub(crate) fn between(one: Square, other: Square) -> Wide {
    let (one, other) = (Point::of(one), Point::of(other));
    let line = (one.whole_rank.wide() & other.whole_rank.wide())
        | (one.whole_file.wide() & other.whole_file.wide());
    (line & (one.lower.wide() ^ other.lower.wide())) - one.itself.wide() - other.itself.wide()
}
