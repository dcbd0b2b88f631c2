//! Full tables: a value for each point, the same on both wings.
//!
//! Rows run from the owner's back rank, and columns from the edge to the middle file.

use steinitz_core::{Color, Overlap, Reading, Term, Theme, Words, weights};

use super::words::{FACE, place};
use crate::{
    Piece, Square,
    board::Point,
    facts::{Officer, Palaces, Pawns},
};

weights! {
    /// Where elephants, horses, cannons and rooks stand: 50 values each.
    pub struct PieceSquares as "piece_squares" {
        ELEPHANT[10][5] = (0, 0), centered;
        HORSE[10][5] = (0, 0), centered;
        CANNON[10][5] = (0, 0), centered;
        ROOK[10][5] = (0, 0), centered;
    }

    /// Where pawns stand: 35 values, from the fourth rank on.
    pub struct PawnSquares as "pawn_squares" {
        PAWN[7][5] = (0, 0), centered;
    }

    /// Where the king and the advisors stand in their palace.
    pub struct PalaceSquares as "palace_squares" {
        KING[3][2] = (0, 0), centered;
        ADVISOR[3][2] = (0, 0), centered;
    }
}

/// The rank on which pawns start. A set-up pawn behind it counts as on it.
pub(super) const PAWN_RANK: usize = 3;

/// A point's row and column in the tables of `side`.
#[inline(always)]
pub(super) fn cell(square: Square, side: Color) -> (usize, usize) {
    let row = Point::of(square).row[side.index()].get();
    (row, cell_index(square, side) - 5 * row)
}

/// The same as one number, row by row.
#[inline(always)]
pub(super) fn cell_index(square: Square, side: Color) -> usize {
    Point::of(square).cell[side.index()].get()
}

impl Term for PieceSquares {
    type Facts = Officer;

    const THEME: Theme = Theme::PieceActivity;
    const GLOSSARY: &[(&str, &str)] = &[FACE];
    const OVERLAPS: &[Overlap] = &[
        Overlap::new("elephant", "material.elephant"),
        Overlap::new("horse", "material.horse"),
        Overlap::new("cannon", "material.cannon"),
        Overlap::new("rook", "material.rook"),
    ];

    #[inline(always)]
    fn read(&self, officer: &Officer, us: Color, r: &mut impl Reading) {
        let tables = [Self::ELEPHANT, Self::HORSE, Self::CANNON, Self::ROOK];
        r.on(tables[officer.kind()].flat(cell_index(officer.square(), us)), officer.square());
    }

    fn tell(&self, officer: &Officer, us: Color, words: &mut Words<'_>) {
        place(officer.piece(), officer.square(), us, words);
    }
}

impl Term for PawnSquares {
    type Facts = Pawns;

    const THEME: Theme = Theme::Space;
    const OVERLAPS: &[Overlap] = &[Overlap::new("pawn", "material.pawn")];

    #[inline(always)]
    fn read(&self, pawns: &Pawns, us: Color, r: &mut impl Reading) {
        for square in pawns.of(us) {
            let (row, column) = cell(square, us);
            r.on(Self::PAWN.at(row.saturating_sub(PAWN_RANK)).at(column), square);
        }
    }

    fn tell(&self, pawns: &Pawns, us: Color, words: &mut Words<'_>) {
        for pawn in pawns.of(us) {
            place(Piece::Pawn, pawn, us, words);
        }
    }
}

impl Term for PalaceSquares {
    type Facts = Palaces;

    const THEME: Theme = Theme::KingSafety;
    const OVERLAPS: &[Overlap] =
        &[Overlap::between_sides("king"), Overlap::new("advisor", "material.advisor")];

    #[inline(always)]
    fn read(&self, palaces: &Palaces, us: Color, r: &mut impl Reading) {
        for (piece, table) in [(Piece::King, Self::KING), (Piece::Advisor, Self::ADVISOR)] {
            for square in palaces.pieces(us, piece) {
                let (row, column) = cell(square, us);
                r.on(table.at(row).at(usize::from(column == 4)), square);
            }
        }
    }

    fn tell(&self, palaces: &Palaces, us: Color, words: &mut Words<'_>) {
        for piece in [Piece::King, Piece::Advisor] {
            for square in palaces.pieces(us, piece) {
                place(piece, square, us, words);
            }
        }
    }
}
