//! What an evaluation needs of a board.

use steinitz_core::Color;

use super::Piece;

/// A Janggi board that can be evaluated. This is all that an engine has to provide.
///
/// A set of points is a `u128` with bit `rank * 9 + file`: a1, Cho's left-hand corner, is bit 0 and
/// i10 is bit 89. A board that breaks the rules gets a meaningless score, but never a panic.
pub trait BoardView {
    /// The pieces of one kind, of both sides.
    fn pieces(&self, piece: Piece) -> u128;

    /// All the pieces of one side. Cho is [`Color::White`].
    fn colors(&self, color: Color) -> u128;

    /// Who moves next.
    fn side_to_move(&self) -> Color;
}
