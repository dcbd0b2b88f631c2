//! Castling, judged from the position alone.

use steinitz_board::{Bitboard, Color, Piece};
use steinitz_core::{Reading, Term, Theme, Words, weights};
use steinitz_facts::Placement;

weights! {
    /// A king on its back rank within two files of a corner, with no rook shut in behind it and no
    /// castling right left.
    pub struct Castled as "castled" {
        KING = (25, 10), range(10, 400);
    }

    /// Each right that a king has lost without being [`Castled`].
    pub struct CastlingRights as "castling_rights" {
        LOST = (-15, -5), range(-400, -5);
    }
}

#[inline(always)]
fn is_castled(board: &Placement, us: Color) -> bool {
    /// For a king on the first rank, the squares that must hold no rook. Elsewhere, all of them.
    static CORNERS: [u64; 64] = {
        let mut corners = [!0; 64];
        [corners[0], corners[1], corners[2]] = [0, 0b1, 0b11];
        [corners[7], corners[6], corners[5]] = [0, 0b1000_0000, 0b1100_0000];
        corners
    };
    let corner = Bitboard(CORNERS[board.king(us).relative(us).index()]);
    let in_the_way = board.pieces(us, Piece::Rook) | board.pieces(us, Piece::King);
    (corner & in_the_way.relative(us) | board.kings().castling_rooks(us)).is_empty()
}

impl Term for Castled {
    type Facts = Placement;

    const THEME: Theme = Theme::KingSafety;
    const GLOSSARY: &[(&str, &str)] = &[(
        "castled",
        "On the back rank within two files of a corner, with no rook shut in behind it, however it came there.",
    )];

    #[inline(always)]
    fn read(&self, board: &Placement, us: Color, r: &mut impl Reading) {
        // The king is behind unmoved pawns, and its rook can reach the centre.
        r.times_on(Self::KING, is_castled(board, us).into(), board.king(us));
    }

    #[inline]
    fn tell(&self, _: &Placement, _: Color, words: &mut Words<'_>) {
        words.merit("$man is castled");
    }
}

impl Term for CastlingRights {
    type Facts = Placement;

    const THEME: Theme = Theme::KingSafety;

    #[inline(always)]
    fn read(&self, board: &Placement, us: Color, r: &mut impl Reading) {
        // A king that cannot castle stays in the way of its rooks, where the files open first.
        let lost = 2 - board.kings().castling_rooks(us).count() as i32;
        r.times_on(Self::LOST, if is_castled(board, us) { 0 } else { lost }, board.king(us));
    }

    #[inline]
    fn tell(&self, board: &Placement, us: Color, words: &mut Words<'_>) {
        match board.kings().castling_rooks(us).any() {
            true => words.fault("$man keeps the right to castle on only one wing"),
            false => words.fault("$man may no longer castle"),
        };
    }
}
