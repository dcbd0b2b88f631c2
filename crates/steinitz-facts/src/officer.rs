//! One piece, with what a term about it needs of its surroundings.

use steinitz_board::{Bitboard, Color, Piece, Square};
use steinitz_core::Lists;

use crate::{
    Facts,
    geometry::{facing, ranks},
};

/// A knight, bishop, rook or queen.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Officer {
    /// Its kind.
    pub piece: Piece,
    /// Where it stands.
    pub square: Square,
    /// What it attacks; see [`Facts`] for pins and x-rays.
    pub attacks: Bitboard,
    /// Where it could usefully go: not onto its king or a pawn that is stuck or still at home, nor
    /// under attack from a cheaper man.
    pub safe: Bitboard,
    /// Its own side's king.
    pub own_king: Square,
    /// The other king.
    pub enemy_king: Square,
    /// Its square as its side sees it with its king on the left, plus 64 if the other king is then
    /// on the right.
    pub post: usize,
}

impl Officer {
    /// 0 for a knight, up to 3 for a queen.
    #[inline(always)]
    pub fn kind(&self) -> usize {
        self.piece.index() - 1
    }
}

impl Lists<Officer> for Facts {
    #[inline(always)]
    fn each(&self, side: Color, mut visit: impl FnMut(&Officer)) {
        let at_home = ranks(side, 1, 1);
        let stuck = self.pawns().of(side) & (self.occupied().backward(side) | at_home);
        let for_minors =
            !(stuck | self.pieces(side, Piece::King) | self.attacks(!side, Piece::Pawn));
        let for_rooks = for_minors & !self.minor_attacks(!side);
        let for_queens = for_rooks & !self.attacks(!side, Piece::Rook);
        let (own_king, enemy_king) = (self.king(side), self.king(!side));
        let opposite = 64 * usize::from(self.kings().on_opposite_wings());
        let view = facing(Square::A1, own_king, side).index() + opposite;
        // Four loops written out, so that each knows its piece at compile time.
        macro_rules! loops {
            ($($piece:ident $safe:ident),*) => {$(
                for (square, attacks) in self.attacks_by_piece(side, Piece::$piece) {
                    let (piece, safe, post) = (Piece::$piece, $safe, square.index() ^ view);
                    visit(&Officer { piece, square, attacks, safe, own_king, enemy_king, post });
                }
            )*};
        }
        loops!(Knight for_minors, Bishop for_minors, Rook for_rooks, Queen for_queens);
    }
}
