//! One piece, with what a term about it needs of its surroundings.

use steinitz_board::{Bitboard, Color, Piece, Square, attacks::Magic};
use steinitz_core::{Lists, Shows};

use crate::{
    Facts,
    axes::KingSetting,
    geometry::{edge_file, facing, ranks},
    walk::reach,
};

/// A knight, bishop, rook or queen.
///
/// Examples without a position are about [the crate's](crate).
#[derive(Clone, Copy, Debug)]
pub struct Officer {
    piece: Piece,
    square: Square,
    attacks: Bitboard,
    safe: Bitboard,
    kings: [Square; 2],
    post: usize,
}

/// The post of a1, by the side, the enemy king's square and the own king's file.
static POSTS: [[[u16; 8]; 64]; 2] = {
    let (mut posts, mut index) = ([[[0; 8]; 64]; 2], 0);
    while index < 2 * 64 * 8 {
        let (side, king, file) =
            (Color::ALL[index / 512], Square::new(index as u32 / 8), index % 8);
        let setting = ((king.file() >= 4) != (file >= 4)) as u8
            * KingSetting::OPPOSITE_WINGS.bits()
            + (edge_file(king) >= 2) as u8 * KingSetting::ENEMY_CENTRAL.bits()
            + (king.relative(side).rank() < 6) as u8 * KingSetting::ENEMY_OUT.bits();
        let a1 = facing(Square::A1, king, side);
        posts[side.index()][king.index()][file] = 64 * setting as u16 + a1 as u16;
        index += 1;
    }
    posts
};

impl Officer {
    /// What is in hand before the walk.
    pub(crate) const NONE: Self = Self {
        piece: Piece::Knight,
        square: Square::A1,
        attacks: Bitboard::EMPTY,
        safe: Bitboard::EMPTY,
        kings: [Square::A1; 2],
        post: 0,
    };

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
        let kings = [facts.king(us), facts.king(!us)];
        let post = usize::from(POSTS[us.index()][kings[1].index()][kings[0].index() % 8]) % 512;
        Self { piece, square: Square::A1, attacks: Bitboard::EMPTY, safe: !barred, kings, post }
    }

    /// `attacks` must be those of one piece.
    #[inline(always)]
    pub(crate) fn moved(self, square: Square, attacks: Bitboard) -> Self {
        Self { square, attacks, post: self.post ^ square.index(), ..self }
    }

    /// Its kind.
    ///
    /// ```
    /// # use steinitz_facts::{*, geometry::*}; use steinitz_board::{*, Color::*, Piece::*, Square::*};
    /// # let fen = "r3k2r/pp3ppp/2n5/1B1p4/3P4/2P2N2/P4PPP/R3K2R w KQkq - 4 12";
    /// # let board = Facts::of(&fen.parse::<Position>().unwrap());
    /// # let mut all = vec![]; steinitz_core::Lists::each(&board, Black, |o: &Officer| all.push(*o));
    /// let knight: Officer = all[0]; // Black's
    /// assert_eq!(knight.piece(), Knight);
    /// ```
    #[inline(always)]
    pub fn piece(&self) -> Piece {
        self.piece
    }

    /// Where it stands.
    ///
    /// ```
    /// # use steinitz_facts::{*, geometry::*}; use steinitz_board::{*, Color::*, Piece::*, Square::*};
    /// # let fen = "r3k2r/pp3ppp/2n5/1B1p4/3P4/2P2N2/P4PPP/R3K2R w KQkq - 4 12";
    /// # let board = Facts::of(&fen.parse::<Position>().unwrap());
    /// # let mut all = vec![]; steinitz_core::Lists::each(&board, Black, |o: &Officer| all.push(*o));
    /// let knight: Officer = all[0]; // Black's
    /// assert_eq!(knight.square(), C6);
    /// ```
    #[inline(always)]
    pub fn square(&self) -> Square {
        self.square
    }

    /// What it attacks; see [`Facts`] for x-rays.
    ///
    /// ```
    /// # use steinitz_facts::{*, geometry::*}; use steinitz_board::{*, Color::*, Piece::*, Square::*};
    /// # let fen = "r3k2r/pp3ppp/2n5/1B1p4/3P4/2P2N2/P4PPP/R3K2R w KQkq - 4 12";
    /// # let board = Facts::of(&fen.parse::<Position>().unwrap());
    /// # let mut all = vec![]; steinitz_core::Lists::each(&board, Black, |o: &Officer| all.push(*o));
    /// let knight: Officer = all[0]; // Black's
    /// assert_eq!(Vec::from_iter(knight.attacks() & board.side(White)), [D4]);
    /// ```
    #[inline(always)]
    pub fn attacks(&self) -> Bitboard {
        self.attacks
    }

    /// To how many squares it could usefully go: not onto its king or a pawn that is stuck or still
    /// at home, nor under attack from a cheaper man.
    ///
    /// ```
    /// # use steinitz_facts::{*, geometry::*}; use steinitz_board::{*, Color::*, Piece::*, Square::*};
    /// # let fen = "r3k2r/pp3ppp/2n5/1B1p4/3P4/2P2N2/P4PPP/R3K2R w KQkq - 4 12";
    /// # let board = Facts::of(&fen.parse::<Position>().unwrap());
    /// # let mut all = vec![]; steinitz_core::Lists::each(&board, Black, |o: &Officer| all.push(*o));
    /// let knight: Officer = all[0]; // Black's
    /// assert_eq!(knight.safe_moves(), 4);
    /// ```
    #[inline(always)]
    #[allow(unsafe_code)]
    pub fn safe_moves(&self) -> usize {
        let moves = (self.attacks & self.safe).count() as usize;
        // SAFETY: these are the attacks of one piece, and not even a queen has more than 27.
        unsafe { core::hint::assert_unchecked(moves <= 27) };
        moves
    }

    /// Its own side's king.
    ///
    /// ```
    /// # use steinitz_facts::{*, geometry::*}; use steinitz_board::{*, Color::*, Piece::*, Square::*};
    /// # let fen = "r3k2r/pp3ppp/2n5/1B1p4/3P4/2P2N2/P4PPP/R3K2R w KQkq - 4 12";
    /// # let board = Facts::of(&fen.parse::<Position>().unwrap());
    /// # let mut all = vec![]; steinitz_core::Lists::each(&board, Black, |o: &Officer| all.push(*o));
    /// let knight: Officer = all[0]; // Black's
    /// assert_eq!(knight.own_king(), E8);
    /// ```
    #[inline(always)]
    pub fn own_king(&self) -> Square {
        self.kings[0]
    }

    /// The other king.
    ///
    /// ```
    /// # use steinitz_facts::{*, geometry::*}; use steinitz_board::{*, Color::*, Piece::*, Square::*};
    /// # let fen = "r3k2r/pp3ppp/2n5/1B1p4/3P4/2P2N2/P4PPP/R3K2R w KQkq - 4 12";
    /// # let board = Facts::of(&fen.parse::<Position>().unwrap());
    /// # let mut all = vec![]; steinitz_core::Lists::each(&board, Black, |o: &Officer| all.push(*o));
    /// let knight: Officer = all[0]; // Black's
    /// assert_eq!(knight.enemy_king(), E1);
    /// ```
    #[inline(always)]
    pub fn enemy_king(&self) -> Square {
        self.kings[1]
    }

    /// Its square from its side's view, mirrored if need be to put the enemy king on the left; plus
    /// 64 if its own king is on the other wing; plus 128 if the enemy king is on one of the files c
    /// to f; plus 256 if that king has left its first two ranks.
    ///
    /// ```
    /// # use steinitz_facts::{*, geometry::*}; use steinitz_board::{*, Color::*, Piece::*, Square::*};
    /// # let fen = "r3k2r/pp3ppp/2n5/1B1p4/3P4/2P2N2/P4PPP/R3K2R w KQkq - 4 12";
    /// # let board = Facts::of(&fen.parse::<Position>().unwrap());
    /// # let mut all = vec![]; steinitz_core::Lists::each(&board, Black, |o: &Officer| all.push(*o));
    /// let knight: Officer = all[0]; // Black's
    /// assert_eq!(knight.post(), F3.index() + 128);
    /// ```
    #[inline(always)]
    pub fn post(&self) -> usize {
        self.post
    }

    /// How the kings stand, from its side's view.
    ///
    /// ```
    /// # use steinitz_facts::{*, geometry::*}; use steinitz_board::{*, Color::*, Piece::*, Square::*};
    /// # let fen = "r3k2r/pp3ppp/2n5/1B1p4/3P4/2P2N2/P4PPP/R3K2R w KQkq - 4 12";
    /// # let board = Facts::of(&fen.parse::<Position>().unwrap());
    /// # let mut all = vec![]; steinitz_core::Lists::each(&board, Black, |o: &Officer| all.push(*o));
    /// let knight: Officer = all[0]; // Black's
    /// assert_eq!(knight.king_setting(), axes::KingSetting::ENEMY_CENTRAL);
    /// ```
    #[inline(always)]
    pub fn king_setting(&self) -> KingSetting {
        KingSetting::from_bits_retain((self.post / 64) as u8)
    }

    /// Its square from its side's view, mirrored if need be to put the enemy king on the left.
    ///
    /// ```
    /// # use steinitz_facts::{*, geometry::*}; use steinitz_board::{*, Color::*, Piece::*, Square::*};
    /// # let fen = "r3k2r/pp3ppp/2n5/1B1p4/3P4/2P2N2/P4PPP/R3K2R w KQkq - 4 12";
    /// # let board = Facts::of(&fen.parse::<Position>().unwrap());
    /// # let mut all = vec![]; steinitz_core::Lists::each(&board, Black, |o: &Officer| all.push(*o));
    /// let knight: Officer = all[0]; // Black's
    /// assert_eq!(knight.facing_enemy_king(), F3);
    /// ```
    #[inline(always)]
    pub fn facing_enemy_king(&self) -> Square {
        Square::new(self.post as u32)
    }

    /// 0 for a knight, up to 3 for a queen.
    ///
    /// ```
    /// # use steinitz_facts::{*, geometry::*}; use steinitz_board::{*, Color::*, Piece::*, Square::*};
    /// # let fen = "r3k2r/pp3ppp/2n5/1B1p4/3P4/2P2N2/P4PPP/R3K2R w KQkq - 4 12";
    /// # let board = Facts::of(&fen.parse::<Position>().unwrap());
    /// # let mut all = vec![]; steinitz_core::Lists::each(&board, Black, |o: &Officer| all.push(*o));
    /// let knight: Officer = all[0]; // Black's
    /// assert_eq!(knight.kind(), 0);
    /// ```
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

    #[inline(always)]
    fn in_hand(&self) -> Option<&Officer> {
        Some(&self.in_hand)
    }
}

/// Never holds. It is here for its message, when a term about one piece stands outside `Each`.
#[diagnostic::on_unimplemented(
    message = "add a term about one `Officer` as `Each::<Officer, _>::new(term)`",
    label = "a term here reads an `Officer`"
)]
pub trait InsideEach {}

#[doc(hidden)]
impl Shows<Officer> for Facts
where
    for<'never> Officer: InsideEach,
{
    fn show(&self) -> &Officer {
        &self.in_hand
    }
}
