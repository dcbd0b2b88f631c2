//! A side's claim to win with some of its men, and what a win is worth.

use arrayvec::ArrayVec;
use steinitz_board::{Color, Piece, Square};
use steinitz_core::Weight;
use steinitz_facts::{
    Placement,
    geometry::{self, rank},
};

/// The evidence for an ending that could go either way.
pub(super) const DOUBTFUL: i32 = LIKELY / 2;
/// The evidence that earns three quarters of the prize.
pub(super) const LIKELY: i32 = 1024;
/// The evidence that earns all of it.
pub(super) const SURE: i32 = 3 * LIKELY;

/// A way to win, which the side's other men can only help.
pub(super) struct Claim {
    pub(super) means: Means,
    /// Their sum says how sure the win is. With none, it is certain.
    pub(super) evidence: ArrayVec<Weight, 12>,
    /// The score if it is.
    pub(super) prize: i32,
}

/// Those of one man. Nine others at most can help a pawn against a bare king.
pub(super) type Claims = ArrayVec<Claim, 9>;

/// What would win, the least telling first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Means {
    Pawn(Square),
    PieceAgainstPawn,
    CutOff(Square),
    Runner(Square),
    Queen,
    PawnAlone(Square),
}

impl Claim {
    /// A win is worth more with every man, so that none is thrown away to reach one. It is worth
    /// most against a bare king, where it leads up to the scores of a forced mate.
    pub(super) fn new(board: &Placement, us: Color, means: Means, progress: i32) -> Self {
        let lead = board.material().points(us) - board.material().points(!us);
        let worth = match lead {
            _ if !board.side(!us).several() => 600 + 300 * lead,
            0.. => 500 + 100 * lead,
            _ => 500 + 25 * lead.max(-8),
        };
        Self { means, evidence: ArrayVec::new(), prize: worth + progress }
    }

    /// Progress is to push the pawn, and to lead the way with the king.
    pub(super) fn by_pawn(board: &Placement, us: Color, means: Means, pawn: Square) -> Self {
        let rank = rank(pawn, us) as u8;
        let ahead = Square::at(pawn.file(), (rank + 2).min(7)).relative(us);
        let progress = 40 * i32::from(rank) - 4 * steps(board.king(us), ahead);
        Self::new(board, us, means, progress)
    }

    #[inline(always)]
    pub(super) fn given(mut self, evidence: &[Weight]) -> Self {
        evidence.iter().for_each(|&weight| self.evidence.push(weight));
        self
    }
}

/// The king's steps between two squares.
pub(super) fn steps(from: Square, to: Square) -> i32 {
    geometry::steps(from, to) as i32
}

/// The entry for `value` on an axis that starts at `first`.
pub(super) fn from(first: i32, value: i32) -> usize {
    (value - first).max(0) as usize
}

/// The kind of the man on a square.
pub(super) fn kind(board: &Placement, man: Square) -> Piece {
    Piece::ALL.into_iter().find(|&piece| board.of_kind(piece).contains(man)).unwrap_or(Piece::King)
}
