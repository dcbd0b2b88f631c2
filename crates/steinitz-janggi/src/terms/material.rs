//! What the pieces are worth, alone and together.

use steinitz_core::{Color, Overlap, Reading, Term, Theme, Words, weights};

use super::words::pieces;
use crate::{
    POINT, Piece,
    board::unroll,
    facts::{Material, OFFICERS, Placement, scene::KINDS},
};

const fn official(piece: Piece) -> i32 {
    POINT * piece.points()
}

weights! {
    /// A value for each piece. They start as the official points.
    pub struct PieceValues as "material" {
        PAWN = (official(Piece::Pawn), official(Piece::Pawn)), stride(4);
        ADVISOR = (official(Piece::Advisor), official(Piece::Advisor)), stride(4);
        ELEPHANT = (official(Piece::Elephant), official(Piece::Elephant)), stride(4);
        HORSE = (official(Piece::Horse), official(Piece::Horse)), stride(4);
        CANNON = (official(Piece::Cannon), official(Piece::Cannon)), stride(4);
        ROOK = (official(Piece::Rook), official(Piece::Rook)), stride(4);
    }

    /// How a piece's worth depends on the others: cannons need screens, and horses and rooks gain
    /// when the enemy's advisors go.
    pub struct Imbalance as "imbalance" {
        /// For each pair of one side's pieces, by their kinds: the lower triangle of a 6 by 6 table.
        TOGETHER[21] = (0, 0);
        /// For each piece with each enemy of an earlier kind: the triangle without its diagonal.
        AGAINST[15] = (0, 0);
    }

    /// Whether a side has enough left to mate with.
    pub struct MaterialChances as "material_chances" {
        /// By its rooks and by its elephants, horses and cannons together.
        FORCE[3][5] = (0, 0), chances;
        /// By the enemy's advisors.
        GUARDS[3] = (0, 0), chances;
    }
}

impl Term for PieceValues {
    type Facts = Placement;

    const THEME: Theme = Theme::Material;

    #[inline(always)]
    fn read(&self, board: &Placement, us: Color, r: &mut impl Reading) {
        let values =
            [Self::PAWN, Self::ADVISOR, Self::ELEPHANT, Self::HORSE, Self::CANNON, Self::ROOK];
        unroll!(piece in [Pawn, Advisor, Elephant, Horse, Cannon, Rook] {
            let count = board.material().count(us, piece);
            r.times_on(values[piece.index()], count, board.pieces(us, piece));
        });
    }

    fn tell(&self, board: &Placement, us: Color, words: &mut Words<'_>) {
        words.balance(board.material().lead(us));
    }
}

impl Term for Imbalance {
    type Facts = Material;

    const THEME: Theme = Theme::Material;

    #[inline(always)]
    fn read(&self, material: &Material, us: Color, r: &mut impl Reading) {
        unroll!(piece in [Pawn, Advisor, Elephant, Horse, Cannon, Rook] {
            let (ours, row) = (material.count(us, piece), piece.index());
            let first = row * (row + 1) / 2;
            r.times(Self::TOGETHER.at(first + row), ours * (ours - 1) / 2);
            for (column, &other) in Piece::ALL[..row].iter().enumerate() {
                r.times(Self::TOGETHER.at(first + column), ours * material.count(us, other));
                r.times(Self::AGAINST.at(first - row + column), ours * material.count(!us, other));
            }
        });
    }

    fn tell(&self, material: &Material, us: Color, words: &mut Words<'_>) {
        words.balance(material.lead(us));
    }
}

impl Term for MaterialChances {
    type Facts = Material;

    const THEME: Theme = Theme::WinningChances;
    const OVERLAPS: &[Overlap] = &[Overlap::new("guards", "material_chances.force")];

    #[inline(always)]
    fn read(&self, material: &Material, us: Color, r: &mut impl Reading) {
        let [elephants, horses, cannons, rooks] =
            OFFICERS.map(|piece| material.count(us, piece) as usize);
        r.times(Self::FORCE.at(rooks).at(elephants + horses + cannons), 1);
        r.times(Self::GUARDS.at(material.count(!us, Piece::Advisor) as usize), 1);
    }

    fn tell(&self, material: &Material, us: Color, words: &mut Words<'_>) {
        let force = OFFICERS.map(|piece| (material.count(us, piece), KINDS[piece.index()]));
        let squares =
            OFFICERS.map(|piece| pieces(words, us, piece)).into_iter().reduce(|a, b| a | b);
        // A rook with some help, or three other pieces, can mate against most guards.
        match (material.count(us, Piece::Rook), force.iter().map(|kind| kind.0).sum()) {
            (_, 0) => words.fault("$us has no rook, cannon, horse or elephant left"),
            (0, ..=2) | (1, 1) => words.fault(format_args!(
                "Of rooks, cannons, horses and elephants, $us has only {}",
                Words::list(force.into_iter().rev())
            )),
            _ => return,
        }
        .showing(squares.unwrap_or_default());
    }
}
