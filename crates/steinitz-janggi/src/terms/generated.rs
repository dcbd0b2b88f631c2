//! Tables generated from a few parameters.

use alloc::vec::Vec;

use steinitz_core::{__private::Tabulates, Color, Reading, Term, Theme, Weights, Words, weights};

use super::tables::{PAWN_RANK, cell_index};
use super::words::{FACE, place};
use crate::{Piece, Square, board::unroll, facts::Placement};

weights! {
    /// Tables for pawns, elephants, horses, cannons and rooks from five numbers each. They are for
    /// each rank advanced, each file from the edge, each rank from the nearer back rank, the
    /// middle file, and each step closer than four to the center of the enemy palace.
    pub struct GeneratedSquares as "generated_squares" {
        PAWN[5] = (0, 0), theme(Theme::Space);
        ELEPHANT[5] = (0, 0);
        HORSE[5] = (0, 0);
        CANNON[5] = (0, 0);
        ROOK[5] = (0, 0);
    }
}

/// How often each parameter applies at a table's row and column.
#[inline(always)]
fn features(row: usize, column: usize) -> [i32; 5] {
    let (row, column) = (row as i32, column as i32);
    let from_palace = (row - 8).abs().max(4 - column);
    [row, column, row.min(9 - row), i32::from(column == 4), (4 - from_palace).max(0)]
}

impl Term for GeneratedSquares {
    type Facts = Placement;

    const THEME: Theme = Theme::PieceActivity;
    const GLOSSARY: &[(&str, &str)] = &[FACE];

    #[inline(always)]
    fn read(&self, board: &Placement, us: Color, r: &mut impl Reading) {
        Self::entries(board, us, |entry, square| Self::read_entry(entry, square, r));
    }

    fn tell(&self, board: &Placement, us: Color, words: &mut Words<'_>) {
        for piece in Piece::ALL {
            for square in board.pieces(us, piece) {
                place(piece, square, us, words);
            }
        }
    }
}

/// Each kind has an entry for each side and each bit of a set. Those past the board are blank.
const BITS: usize = 128;

impl Tabulates for GeneratedSquares {
    const ENTRIES: usize = 5 * 2 * BITS;

    #[inline(always)]
    fn entries(board: &Placement, us: Color, mut visit: impl FnMut(usize, u128)) {
        const BLANK: u128 = 1 << (BITS - 1);
        // A man that was taken gets a blank, which costs less than a loop of varying length.
        let mut visit = |piece: Piece, at_start: usize| {
            let first = (2 * piece.index().saturating_sub(1) + us.index()) * BITS;
            let mut take = |men: u128| {
                visit(first + (men | BLANK).trailing_zeros() as usize, men & men.wrapping_neg());
                men & men.wrapping_sub(1)
            };
            let mut men = (0..at_start).fold(board.pieces(us, piece).bits(), |men, _| take(men));
            while men != 0 {
                men = take(men);
            }
        };
        visit(Piece::Pawn, 5);
        unroll!(piece in officers {
            visit(piece, 2);
        });
    }

    #[inline(always)]
    fn read_entry(entry: usize, square: u128, r: &mut impl Reading) {
        let Some(point) = Square::try_new((entry % BITS) as u32) else { return };
        let (kind, cell) = (entry / BITS / 2, cell_index(point, Color::ALL[entry / BITS % 2]));
        let (row, column) = (cell / 5, cell % 5);
        let parameters = [Self::PAWN, Self::ELEPHANT, Self::HORSE, Self::CANNON, Self::ROOK][kind];
        let row = if kind == 0 { row.max(PAWN_RANK) } else { row };
        for (index, count) in features(row, column).into_iter().enumerate() {
            r.times_on(parameters.at(index), count, square);
        }
    }
}

impl GeneratedSquares {
    /// The same evaluation with full tables in place of this term, as a start for tuning them.
    /// Each table's mean goes to the piece's value.
    ///
    /// It is `None` unless `weights` has this term and [`PieceValues`](super::PieceValues).
    pub fn expand(weights: &Weights) -> Option<Weights> {
        let mut full = Weights::new(weights.game(), weights.stack());
        for entry in weights.entries().filter(|entry| !entry.name.starts_with("generated_squares."))
        {
            full.set(entry.name, entry.shape, &entry.pairs());
        }
        for piece in [Piece::Pawn, Piece::Elephant, Piece::Horse, Piece::Cannon, Piece::Rook] {
            let name = |term: &str| alloc::format!("{term}.{piece}");
            let (term, lowest) = if piece == Piece::Pawn {
                ("pawn_squares", PAWN_RANK)
            } else {
                ("piece_squares", 0)
            };
            let parameters = weights.get(&name("generated_squares"))?.pairs();
            let entry = |cell: usize| {
                let counted = || features(cell / 5, cell % 5).into_iter().zip(&parameters);
                [0, 1].map(|half| counted().map(|(count, pair)| count * pair[half]).sum::<i32>())
            };
            let mut table: Vec<[i32; 2]> = (5 * lowest..50).map(entry).collect();
            let mut value = *weights.get(&name("material"))?.pairs().first()?;
            for half in 0..2 {
                let mean = table.iter().map(|pair| pair[half]).sum::<i32>() / table.len() as i32;
                table.iter_mut().for_each(|pair| pair[half] -= mean);
                value[half] += mean;
            }
            full.set(&name(term), &[10 - lowest, 5], &table);
            full.set(&name("material"), &[], &[value]);
        }
        Some(full)
    }
}
