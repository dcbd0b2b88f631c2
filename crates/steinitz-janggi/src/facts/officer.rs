//! One piece that roams the board.

use steinitz_core::Shows;

use super::{Facts, officer_index};
use crate::{Bitboard, Piece, Square};

/// An elephant, a horse, a cannon or a rook.
#[derive(Clone, Copy, Debug)]
pub struct Officer {
    pub(super) piece: Piece,
    pub(super) square: Square,
    pub(super) attacks: Bitboard,
    pub(super) safe_moves: u32,
}

impl Officer {
    /// What is in hand before the walk.
    pub(super) const NONE: Self =
        Self { piece: Piece::Rook, square: Square(0), attacks: Bitboard::EMPTY, safe_moves: 0 };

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
