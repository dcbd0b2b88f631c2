//! How much the kinds of pieces on the board endanger a king.

use steinitz_board::{Color, Piece};
use steinitz_core::{Reading, Term, weights};
use steinitz_facts::{
    Structure,
    geometry::{edge_file, rank},
};

weights! {
    /// The king, by the pieces that could attack it.
    pub struct KingAndPieces as "king_and_pieces" {
        /// By whether the enemy has no major piece, rooks alone or a queen; and by the king's rank
        /// and its file from the edge.
        SQUARE[3][8][4] = (0, 0);
        /// Danger by the enemy's [`army`](steinitz_facts::Material::army).
        ARMY[16] = |army| (army / 8 * 70, army / 8 * 150), danger, stride(2);
        /// Danger by its own bishops and the enemy's as seen from its square, and its file from the
        /// edge.
        BISHOPS[4][4][4] = (0, 0), danger;
    }
}

impl Term for KingAndPieces {
    type Facts = Structure;

    #[inline(always)]
    fn read(&self, structure: &Structure, us: Color, r: &mut impl Reading) {
        let (king, material) = (structure.kings().of(us), structure.material());
        let has = |piece| material.count(!us, piece) > 0;
        let majors = if has(Piece::Queen) { 2 } else { has(Piece::Rook).into() };
        r.on(Self::SQUARE.at(majors).at(rank(king, us)).at(edge_file(king)), king);
        r.on(Self::ARMY.at(material.army(!us)), king);
        let bishops = Self::BISHOPS.at(material.bishops_from(us, king.bitboard()));
        r.on(bishops.at(material.bishops_from(!us, king.bitboard())).at(edge_file(king)), king);
    }
}
