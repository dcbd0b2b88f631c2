//! What an evaluation asks of a board.

use crate::{Color, Piece};

/// The whole of what an engine's board must provide to be evaluated.
///
/// Bitboards have a1 in bit 0, h1 in bit 7 and h8 in bit 63. Mark the methods `#[inline]`, and
/// call [`host::check`](crate::host::check) from a test. A board without bitboards can use
/// [`Setup::from_mailbox`](crate::Setup::from_mailbox) instead.
// There is no impl for `&B`: on a `&&Board` it would outrank the host's methods of the same names.
pub trait BoardView {
    /// The squares of both sides' pieces of one kind.
    fn pieces(&self, piece: Piece) -> u64;

    /// The squares of all of one side's men.
    fn side(&self, color: Color) -> u64;

    /// Who moves next.
    fn side_to_move(&self) -> Color;

    /// The squares of the rooks, of both sides, that may still castle.
    fn castling_rooks(&self) -> u64;

    /// Half-moves since the last capture or pawn move; 0 if the board does not count them.
    #[inline(always)]
    fn halfmove_clock(&self) -> u16 {
        0
    }
}
