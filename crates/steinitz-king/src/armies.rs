//! How much the kinds of pieces on the board endanger a king.

use steinitz_board::{Color, Piece};
use steinitz_core::{Overlap, Reading, Term, Theme, Words, weights};
use steinitz_facts::{
    Diagram, Structure,
    geometry::{edge_file, rank},
};

use crate::words::{AROUND, attack};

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

    const THEME: Theme = Theme::KingSafety;
    const ENDGAME_THEME: Theme = Theme::PieceActivity;
    const GLOSSARY: &[(&str, &str)] = &[AROUND];
    // The table of armies is the simplest that always applies, so it holds the usual danger.
    const OVERLAPS: &[Overlap] = &[
        Overlap::new("square", "king_places.king")
            .by(|[_, rank, file, ..]| 4 * rank + file, |[rank, file, ..]| 4 * rank + file)
            .zero_in_endgame_where(|[majors, ..]| majors == 0),
        Overlap::new("bishops", "king_and_pieces.army"),
    ];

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

    fn tell(&self, structure: &Structure, us: Color, words: &mut Words<'_>) {
        let (king, diagram) = (structure.kings().of(us), Diagram::of(words));
        diagram.tell_active_king(king, words).of(Self::SQUARE);
        diagram.tell_place(king, words).of(Self::SQUARE);
        attack(us, us, words);
    }
}
