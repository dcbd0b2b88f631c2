//! What an evaluation needs of a board.

use steinitz_core::Color;

use super::{Bitboard, FenError, Piece, Position, Rules, fen};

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

impl Position {
    /// The position that a board shows, at move 1.
    ///
    /// ```
    /// use steinitz_janggi::Position;
    ///
    /// assert_eq!(Position::from_view(&Position::default()), Ok(Position::default()));
    /// ```
    ///
    /// # Errors
    /// If its sets disagree, or it breaks a rule that a FEN is held to.
    pub fn from_view(board: &(impl BoardView + ?Sized)) -> Result<Self, FenError> {
        let [cho, han] = Color::ALL.map(|side| board.side(side));
        let (mut men, mut unclear) = (0, cho & han);
        for piece in Piece::ALL {
            unclear |= men & board.pieces(piece);
            men |= board.pieces(piece);
        }
        unclear |= men ^ (cho | han) | men & !Bitboard::FULL.0;
        if unclear != 0 {
            return Err(FenError::UnclearBit(unclear.trailing_zeros() as u8));
        }
        let mut position = Self::empty(board.side_to_move(), board.rules());
        position.halfmove_clock = board.halfmove_clock();
        for (side, ours) in Color::ALL.into_iter().zip([cho, han]) {
            for piece in Piece::ALL {
                for square in Bitboard(ours & board.pieces(piece)) {
                    position.toggle(side, piece, square);
                }
            }
        }
        fen::legal(position)
    }
}
