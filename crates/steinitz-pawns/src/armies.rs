//! What pawns are worth in the company of each kind of piece.

use steinitz_board::{Bitboard, Color, Piece, Square};
use steinitz_core::{Reading, Term, weights};
use steinitz_facts::{
    Material, Structure,
    geometry::{folded, rank},
};

weights! {
    /// Each pawn by the pieces on the board. Files count from the edge.
    pub struct PawnsAndPieces as "pawns_and_pieces" {
        /// By whether its side has a knight (1), a rook (2) and a queen (4), its rank and its file.
        WITH[8][8][4] = (0, 0);
        /// The same by the enemy's pieces.
        AGAINST[8][8][4] = (0, 0);
        /// Each knight and each rook, by the number of rams.
        RAMS[2][6] = (0, 0);
    }

    /// Each passed pawn by the pieces on the board, and by its rank.
    pub struct PassersAndPieces as "passers_and_pieces" {
        /// By its side's [`army`](Material::army).
        WITH[16][8] = (0, 0);
        /// By the enemy's.
        AGAINST[16][8] = (0, 0);
        /// Winning chances for one of a side's own, by the kind of ending.
        CHANCES[8][8] = (0, 0), chances;
        /// The same for one of the enemy's.
        COUNTERPLAY[8][8] = (0, 0), chances;
        /// Against a side without pieces, once for any whose square the king has left: by
        /// whether that is so only if the pawn moves first, or in any case.
        UNSTOPPABLE[2] = |certain| (0, 50 + 150 * certain), stride(4);
    }
}

/// A side's army without its bishops, whose colour has a term of its own.
#[inline(always)]
fn company(material: &Material, side: Color) -> usize {
    let army = material.army(side);
    army & 1 | army >> 2 << 1
}

/// Pawns alone; minor pieces; those with opposite bishops; rooks; rooks and minor pieces; those
/// with opposite bishops; queens; queens and more.
#[inline(always)]
fn ending(material: &Material) -> usize {
    let opposite = usize::from(material.has_opposite_bishops());
    match material.army(Color::White) | material.army(Color::Black) {
        0 => 0,
        1..4 => 1 + opposite,
        4 => 3,
        5..8 => 4 + opposite,
        8 => 6,
        _ => 7,
    }
}

impl Term for PawnsAndPieces {
    type Facts = Structure;

    #[inline(always)]
    fn read(&self, structure: &Structure, us: Color, r: &mut impl Reading) {
        let (material, pawns) = (structure.material(), structure.pawns());
        let with = Self::WITH.at(company(material, us));
        let against = Self::AGAINST.at(company(material, !us));
        for pawn in pawns.of(us) {
            r.on(with.flat(folded(pawn, us)), pawn);
            r.on(against.flat(folded(pawn, us)), pawn);
        }
        let rams = pawns.rammed(us).count() as usize;
        r.times(Self::RAMS.at(0).at(rams), material.count(us, Piece::Knight));
        r.times(Self::RAMS.at(1).at(rams), material.count(us, Piece::Rook));
    }
}

impl Term for PassersAndPieces {
    type Facts = Structure;

    #[inline(always)]
    fn read(&self, structure: &Structure, us: Color, r: &mut impl Reading) {
        let (material, pawns) = (structure.material(), structure.pawns());
        for pawn in pawns.passed(us) {
            let rank = rank(pawn, us);
            r.on(Self::WITH.at(material.army(us)).at(rank), pawn);
            r.on(Self::AGAINST.at(material.army(!us)).at(rank), pawn);
            r.on(Self::CHANCES.at(ending(material)).at(rank), pawn);
        }
        for pawn in pawns.passed(!us) {
            r.times(Self::COUNTERPLAY.at(ending(material)).at(rank(pawn, !us)), 1);
        }
        if material.army(!us) == 0 {
            let (mut start, mut runners) = (0, Bitboard::EMPTY);
            for pawn in pawns.passed(us) {
                let queening = Square::at(pawn.file(), 7).relative(us);
                let distance = usize::from(structure.kings().of(!us).distance(queening));
                let moves = (7 - rank(pawn, us)).min(5);
                if distance > moves {
                    (start, runners) = (start.max(distance - moves - 1), runners | pawn.bitboard());
                }
            }
            r.times_on(Self::UNSTOPPABLE.at(start), runners.any().into(), runners);
        }
    }
}
