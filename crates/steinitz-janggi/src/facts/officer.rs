//! One piece that roams the board.

use steinitz_core::{Color, Shows};

use super::{Facts, geometry::FromKing, officer_index};
use crate::{
    Bitboard, Piece, Square,
    board::{Below, Point},
};

/// An elephant, a horse, a cannon or a rook.
#[derive(Clone, Copy, Debug)]
pub struct Officer {
    pub(super) piece: Piece,
    pub(super) square: Square,
    pub(super) attacks: Bitboard,
    pub(super) safe_moves: u32,
    /// Around its own king, and around the enemy's.
    pub(crate) from_kings: [FromKing; 2],
    /// Three bits, from the highest: whether an enemy pawn can step forward or aside and attack it,
    /// whether a pawn of its own stands ahead of it on its file, and whether an enemy's does.
    pub(crate) among_pawns: Below<8>,
}

impl Officer {
    /// What is in hand before the walk.
    pub(super) const NONE: Self = Self {
        piece: Piece::Rook,
        square: Square(0),
        attacks: Bitboard::EMPTY,
        safe_moves: 0,
        from_kings: [Below::ZERO; 2],
        among_pawns: Below::ZERO,
    };

    /// Its kind.
    #[inline(always)]
    pub fn piece(&self) -> Piece {
        self.piece
    }

    /// Where it stands.
    #[inline(always)]
    pub fn square(&self) -> Square {
        self.square
    }

    /// The points that it attacks or protects. See [`cannon`](crate::attacks::cannon) for a cannon's.
    #[inline(always)]
    pub fn attacks(&self) -> Bitboard {
        self.attacks
    }

    /// How many of those are empty, and out of the enemy pawns' reach.
    #[inline(always)]
    pub fn safe_moves(&self) -> usize {
        self.safe_moves as usize
    }

    /// The points that a horse or an elephant would attack, but for the men in its way.
    #[inline(always)]
    pub(crate) fn blocked(&self) -> Bitboard {
        let leaps = match self.piece {
            Piece::Horse => Point::of(self.square).horse,
            Piece::Elephant => Point::of(self.square).elephant,
            _ => Bitboard::EMPTY,
        };
        (leaps.wide() - self.attacks.wide()).now().get()
    }

    /// Whether it attacks a point further up its file.
    #[inline(always)]
    pub(crate) fn attacks_ahead(&self, us: Color) -> bool {
        (self.attacks.wide() & Point::of(self.square).ahead[us.index()].wide()).any()
    }

    /// Whether it attacks a point of its rank.
    #[inline(always)]
    pub(crate) fn attacks_aside(&self) -> bool {
        (self.attacks.wide() & Point::of(self.square).whole_rank.wide()).any()
    }

    /// 0 for an elephant, up to 3 for a rook.
    #[inline(always)]
    pub fn kind(&self) -> usize {
        officer_index(self.piece)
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
