//! The count of material, and the wish to trade when ahead.

use steinitz_board::{Bitboard, Color, Piece};
use steinitz_core::{BothReading, BothSquares, Reading, Term, Theme, Words, weights};
use steinitz_facts::Material;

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
    type Facts = Material;

    const THEME: Theme = Theme::Material;

    #[inline(always)]
    fn read_both(&self, material: &Material, r: &mut impl BothReading) {
        // All else being equal, the larger army wins.
        let (pawns, knights) = (material.men(Piece::Pawn), material.men(Piece::Knight));
        let (bishops, rooks) = (material.men(Piece::Bishop), material.men(Piece::Rook));
        let queens = material.men(Piece::Queen);
        r.times_on(Self::PAWN, pawns.counts(), pawns);
        r.times_on(Self::KNIGHT, knights.counts(), knights);
        r.times_on(Self::BISHOP, bishops.counts(), bishops);
        r.times_on(Self::ROOK, rooks.counts(), rooks);
        r.times_on(Self::QUEEN, queens.counts(), queens);
    }

    #[inline]
    fn tell(&self, material: &Material, us: Color, words: &mut Words<'_>) {
        words.balance(material.points(us) - material.points(!us));
    }
}

impl Term for Trading {
    type Facts = Material;

    const THEME: Theme = Theme::Material;

    #[inline(always)]
    fn read(&self, material: &Material, us: Color, r: &mut impl Reading) {
        // The fewer pieces are left, the more a lead tells; but it takes a pawn to make a queen.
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

    #[inline]
    fn tell(&self, material: &Material, us: Color, words: &mut Words<'_>) {
        PieceValues.tell(material, us, words);
    }
}
