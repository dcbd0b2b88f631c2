//! What an evaluation needs of a board.

use steinitz_core::Color;

use super::{Piece, Rules};

/// A Janggi board that can be evaluated. This is all that an engine has to provide.
///
/// A set of points is a `u128` with bit `rank * 9 + file`: a1, Cho's left-hand corner, is bit 0 and
/// i10 is bit 89. A board that breaks the rules gets a meaningless score, but never a panic.
/// Mark the methods `#[inline]`, and call [`host::check`](crate::host::check) from a test.
pub trait BoardView {
    /// The pieces of one kind, of both sides.
    fn pieces(&self, piece: Piece) -> u128;

    /// All the pieces of one side. Cho is [`Color::White`].
    fn side(&self, color: Color) -> u128;

    /// Who moves next.
    fn side_to_move(&self) -> Color;

    /// Half-moves since the last capture; 0 if the board does not count them.
    #[inline(always)]
    fn halfmove_clock(&self) -> u16 {
        0
    }

    /// The rules, which say whether points will be counted.
    #[inline(always)]
    fn rules(&self) -> Rules {
        Rules::Janggi
    }
}
