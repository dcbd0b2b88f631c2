//! The count of material, and the wish to trade when ahead.

use steinitz_board::{Bitboard, Color, Piece};
use steinitz_core::{BothReading, Reading, Term, weights};
use steinitz_facts::{Material, Placement};

weights! {
    /// A value for each man but the king.
    pub struct PieceValues as "material" {
        PAWN = (100, 100), stride(2);
        KNIGHT = (300, 300), stride(4);
        BISHOP = (300, 300), stride(4);
        ROOK = (500, 500), stride(4);
        QUEEN = (900, 900), stride(8);
    }

    /// A factor on the lead in material, which grows as pieces leave the board and shrinks as the
    /// leader's pawns do.
    pub struct Trading as "trading" {
        /// In 1024ths, for each unit of phase that is gone.
        PIECES_GONE = (12, 12), range(4, 100);
        /// In 1024ths, for each pawn that the leader has lost.
        PAWNS_GONE = (-30, -30), range(-100, -10);
    }
}

impl Term for PieceValues {
    type Facts = Placement;

    #[inline(always)]
    fn read_both(&self, board: &Placement, r: &mut impl BothReading) {
        let [us, _] = board.camps();
        r.on(Self::PAWN, us.pawns());
        r.on(Self::KNIGHT, us.pieces(Piece::Knight));
        r.on(Self::BISHOP, us.pieces(Piece::Bishop));
        r.on(Self::ROOK, us.pieces(Piece::Rook));
        r.on(Self::QUEEN, us.pieces(Piece::Queen));
    }
}

impl Term for Trading {
    type Facts = Material;

    #[inline(always)]
    fn read(&self, material: &Material, us: Color, r: &mut impl Reading) {
        let lead = material.points(us) - material.points(!us);
        if lead <= 0 {
            return;
        }
        let ([a, b], [c, d]) = (r.pair(Self::PIECES_GONE), r.pair(Self::PAWNS_GONE));
        // The mean of each pair serves in every phase, or the taper could turn the incentive round.
        let doubled_factor = (a + b) * (Material::FULL_PHASE - material.phase())
            + (c + d) * (8 - material.count(us, Piece::Pawn));
        let bonus = doubled_factor * (100 * lead) / 2048;
        r.add([bonus, bonus], Bitboard::EMPTY);
    }
}
