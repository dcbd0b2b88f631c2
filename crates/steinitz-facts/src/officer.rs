//! One piece, with what a term about it needs of its surroundings.

use steinitz_board::{Bitboard, Color, Piece, Square, attacks::Magic};
use steinitz_core::Lists;

use crate::{
    Facts,
    geometry::{edge_file, facing, ranks},
    walk::reach,
};

/// A knight, bishop, rook or queen.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Officer {
    /// Its kind.
    pub piece: Piece,
    /// Where it stands.
    pub square: Square,
    /// What it attacks; see [`Facts`] for x-rays.
    pub attacks: Bitboard,
    /// Where it could usefully go: not onto its king or a pawn that is stuck or still at home, nor
    /// under attack from a cheaper man.
    pub safe: Bitboard,
    /// Its own side's king.
    pub own_king: Square,
    /// The other king.
    pub enemy_king: Square,
    /// Its square from its side's view, mirrored if need be to put the enemy king on the left; plus
    /// 64 if its own king is on the other wing; plus 128 if the enemy king is on one of the files c
    /// to f; plus 256 if that king has left its first two ranks.
    pub post: usize,
}

/// The post of a1, by the enemy king's square and whether the own king is on the kingside.
static POSTS: [[u16; 2]; 64] = {
    let (mut posts, mut index) = ([[0; 2]; 64], 0);
    while index < 128 {
        let (king, kingside) = (Square::new(index as u32 / 2), index % 2 == 1);
        let region = match (king.rank(), edge_file(king)) {
            (6.., 0 | 1) => 0,
            (6.., _) => 1,
            (_, 0 | 1) => 2,
            _ => 3,
        };
        let opposite = (king.file() >= 4) != kingside;
        let a1 = facing(Square::A1, king, Color::White);
        posts[index / 2][index % 2] = 128 * region + 64 * opposite as u16 + a1 as u16;
        index += 1;
    }
    posts
};

impl Officer {
    /// What all of a side's pieces of one kind have in common. It needs the attacks of cheaper men.
    #[inline(always)]
    pub(crate) fn on_a1(facts: &Facts, us: Color, piece: Piece) -> Self {
        let stuck = facts.pawns().of(us) & (facts.occupied().backward(us) | ranks(us, 1, 1));
        let mut barred = stuck | facts.pieces(us, Piece::King) | facts.attacks(!us, Piece::Pawn);
        if matches!(piece, Piece::Rook | Piece::Queen) {
            barred |= facts.minor_attacks(!us);
        }
        if piece == Piece::Queen {
            barred |= facts.attacks(!us, Piece::Rook);
        }
        let (square, own_king, enemy_king) = (Square::A1, facts.king(us), facts.king(!us));
        let post = POSTS[enemy_king.relative(us).index()][usize::from(own_king.file() >= 4)];
        let post = (usize::from(post) % 512) ^ square.relative(us).index();
        Self { piece, square, attacks: Bitboard::EMPTY, safe: !barred, own_king, enemy_king, post }
    }

    #[inline(always)]
    pub(crate) fn moved(self, square: Square, attacks: Bitboard) -> Self {
        Self { square, attacks, post: self.post ^ square.index(), ..self }
    }

    /// 0 for a knight, up to 3 for a queen.
    #[inline(always)]
    pub fn kind(&self) -> usize {
        self.piece.index() - 1
    }
}

impl Lists<Officer> for Facts {
    fn each(&self, side: Color, mut visit: impl FnMut(&Officer)) {
        for piece in [Piece::Knight, Piece::Bishop, Piece::Rook, Piece::Queen] {
            let first = Officer::on_a1(self, side, piece);
            for square in self.pieces(side, piece) {
                visit(&first.moved(square, reach(self, side, piece, square, Magic)));
            }
        }
    }
}
