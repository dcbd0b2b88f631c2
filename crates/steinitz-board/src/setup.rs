//! A board on which anything may stand, and the checks that make it a position.

use core::fmt;

use crate::{Bitboard, BoardView, Color, Piece, Square, Wing, attacks};

/// Men on a board and the rest of a FEN, unchecked. `Position::try_from` checks it.
///
/// ```
/// use steinitz_board::{Color, Piece, Position, Setup, SetupError, Square};
///
/// let mut setup = Setup::default();
/// setup.put(Square::E1, Color::White, Piece::King);
/// assert_eq!(Position::try_from(setup), Err(SetupError::NoKing(Color::Black)));
/// setup.put(Square::E8, Color::Black, Piece::King);
/// assert_eq!(Position::try_from(setup)?.to_string(), "4k3/8/8/8/8/8/8/4K3 w - - 0 1");
/// # Ok::<(), SetupError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Setup {
    /// Both sides' men of each kind, by [`Piece::index`].
    pub pieces: [Bitboard; 6],
    /// Each side's men, by [`Color::index`].
    pub sides: [Bitboard; 2],
    /// The rooks that may still castle.
    pub castling_rooks: Bitboard,
    /// Who moves next.
    pub side_to_move: Color,
    /// The square that a pawn has just skipped. A position keeps it only if a capture is legal.
    pub en_passant: Option<Square>,
    /// Half-moves since the last capture or pawn move.
    pub halfmove_clock: u16,
    /// The move number, from 1.
    pub fullmove_number: u16,
}

/// Why a [`Setup`] is no position. The checks run in this order, so the last four, which a
/// tolerant reader may repair, come up only when the men themselves stand well.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SetupError {
    /// A square is in two piece bitboards, or in both sides'.
    Overlap(Square),
    /// A square is in a piece bitboard but in neither side's, or the reverse.
    Mismatch(Square),
    /// There are no men at all.
    EmptyBoard,
    /// This side has no king.
    NoKing(Color),
    /// This side has this many kings.
    TooManyKings(Color, u32),
    /// This side has this many pawns.
    TooManyPawns(Color, u32),
    /// This side has this many men.
    TooManyMen(Color, u32),
    /// A pawn stands on the first or last rank.
    PawnOnBackRank(Square),
    /// This side is in check, but not to move.
    OpponentInCheck(Color),
    /// This castling square holds no rook that shares a back rank with its king.
    CastlingRook(Square),
    /// This rook is the second with a castling right on its wing.
    CastlingTwice(Square),
    /// No pawn can just have skipped this square.
    EnPassant(Square),
    /// The move number is 0.
    MoveNumber,
}

impl fmt::Display for SetupError {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Overlap(square) => write!(f, "bitboards overlap on {square}"),
            Self::Mismatch(square) => {
                write!(f, "the piece and side bitboards disagree on {square}")
            }
            Self::EmptyBoard => f.write_str("the board is empty, without even a king"),
            Self::NoKing(side) => write!(f, "{side} has no king"),
            Self::TooManyKings(side, count) => write!(f, "{side} has {count} kings"),
            Self::TooManyPawns(side, count) => write!(f, "{side} has {count} pawns, more than 8"),
            Self::TooManyMen(side, count) => {
                write!(f, "{side} has {count} men, more than 16 pieces and pawns")
            }
            Self::PawnOnBackRank(square) => write!(f, "a pawn stands on {square}, on a back rank"),
            Self::OpponentInCheck(side) => {
                write!(f, "{side} is in check but is not the side to move")
            }
            Self::CastlingRook(square) => {
                write!(f, "castling needs a rook on {square} with its king on the same back rank")
            }
            Self::CastlingTwice(square) => {
                write!(f, "the rook on {square} is the second with a castling right on its wing")
            }
            Self::EnPassant(square) => write!(
                f,
                "en passant on {square} is impossible: no pawn has just skipped that square"
            ),
            Self::MoveNumber => f.write_str("the move number is 0, but moves count from 1"),
        }
    }
}

impl core::error::Error for SetupError {}

/// An empty board with White to move.
impl Default for Setup {
    #[inline]
    fn default() -> Self {
        Self {
            pieces: [Bitboard::EMPTY; 6],
            sides: [Bitboard::EMPTY; 2],
            castling_rooks: Bitboard::EMPTY,
            side_to_move: Color::White,
            en_passant: None,
            halfmove_clock: 0,
            fullmove_number: 1,
        }
    }
}

impl Setup {
    /// Reads a board that has no bitboards, by asking what stands on each square. The result is a
    /// [`BoardView`]: set its castling rooks and clock, and evaluate it.
    #[inline]
    pub fn from_mailbox(
        side_to_move: Color,
        mut man_on: impl FnMut(Square) -> Option<(Color, Piece)>,
    ) -> Self {
        let mut setup = Self { side_to_move, ..Self::default() };
        for square in (0..64).map(Square::new) {
            if let Some((color, piece)) = man_on(square) {
                setup.add(square, color, piece);
            }
        }
        setup
    }

    /// A copy of all that a board shows.
    pub fn from_view(board: &(impl BoardView + ?Sized)) -> Self {
        Self {
            pieces: Piece::ALL.map(|piece| board.pieces(piece).into()),
            sides: Color::ALL.map(|color| board.side(color).into()),
            castling_rooks: board.castling_rooks().into(),
            side_to_move: board.side_to_move(),
            halfmove_clock: board.halfmove_clock(),
            ..Self::default()
        }
    }

    /// Puts a man on a square, in place of any other.
    #[inline]
    pub fn put(&mut self, square: Square, color: Color, piece: Piece) {
        self.remove(square);
        self.add(square, color, piece);
    }

    /// Empties a square.
    #[inline]
    pub fn remove(&mut self, square: Square) {
        self.pieces = self.pieces.map(|set| set & !square.bitboard());
        self.sides = self.sides.map(|set| set & !square.bitboard());
    }

    /// The man on a square.
    #[inline]
    pub fn man_on(&self, square: Square) -> Option<(Color, Piece)> {
        let color = Color::ALL[usize::from(self.sides[1].contains(square))];
        Some((color, self.piece_on(square)?))
    }

    /// The rook that `K` or `Q` names in a Chess960 FEN: the outermost on that wing, if the king
    /// is on its back rank.
    pub fn outer_rook(&self, color: Color, wing: Wing) -> Option<Square> {
        let king = (self.men(color, Piece::King) & Bitboard::relative_rank(color, 0)).first()?;
        let rooks = self.men(color, Piece::Rook) & wing.beside(king);
        if wing == Wing::King { rooks.last() } else { rooks.first() }
    }

    #[inline(always)]
    pub(crate) fn add(&mut self, square: Square, color: Color, piece: Piece) {
        self.pieces[piece.index()] |= square.bitboard();
        self.sides[color.index()] |= square.bitboard();
    }

    #[inline(always)]
    pub(crate) fn piece_on(&self, square: Square) -> Option<Piece> {
        Piece::ALL.into_iter().find(|piece| self.pieces[piece.index()].contains(square))
    }

    #[inline(always)]
    pub(crate) fn men(&self, color: Color, piece: Piece) -> Bitboard {
        self.sides[color.index()] & self.pieces[piece.index()]
    }

    #[inline(always)]
    pub(crate) fn occupied(&self) -> Bitboard {
        self.sides[0] | self.sides[1]
    }

    #[inline(always)]
    pub(crate) fn king(&self, color: Color) -> Square {
        Square::new(self.men(color, Piece::King).0.trailing_zeros())
    }

    /// The men that move as bishops, and those that move as rooks.
    #[inline(always)]
    pub(crate) fn sliders(&self) -> (Bitboard, Bitboard) {
        let [_, _, bishops, rooks, queens, _] = self.pieces;
        (bishops | queens, rooks | queens)
    }

    /// The men of `by` that attack a square when only `occupied` blocks them.
    #[inline(always)]
    pub(crate) fn attackers(&self, square: Square, by: Color, occupied: Bitboard) -> Bitboard {
        let [pawns, knights, .., kings] = self.pieces;
        let (diagonal, straight) = self.sliders();
        self.sides[by.index()]
            & (attacks::pawns(square.bitboard(), !by) & pawns
                | attacks::knight(square) & knights
                | attacks::king(square) & kings
                | attacks::bishop(square, occupied) & diagonal
                | attacks::rook(square, occupied) & straight)
    }

    #[inline]
    pub(crate) fn validate(&self) -> Result<(), SetupError> {
        self.validate_men()?;
        let (us, them) = (self.side_to_move, !self.side_to_move);
        if self.attackers(self.king(them), us, self.occupied()).any() {
            return Err(SetupError::OpponentInCheck(them));
        }
        self.validate_castling()?;
        if let Some(square) = self.en_passant {
            let skipped = square.bitboard() & Bitboard::relative_rank(us, 5);
            if (skipped.forward(them) & self.men(them, Piece::Pawn)).is_empty()
                || ((skipped | skipped.backward(them)) & self.occupied()).any()
            {
                return Err(SetupError::EnPassant(square));
            }
        }
        if self.fullmove_number == 0 { Err(SetupError::MoveNumber) } else { Ok(()) }
    }

    fn validate_men(&self) -> Result<(), SetupError> {
        let (mut seen, mut twice) = (Bitboard::EMPTY, self.sides[0] & self.sides[1]);
        for set in self.pieces {
            twice |= seen & set;
            seen |= set;
        }
        forbid(twice, SetupError::Overlap)?;
        forbid(seen ^ self.occupied(), SetupError::Mismatch)?;
        if seen.is_empty() {
            return Err(SetupError::EmptyBoard);
        }
        for color in Color::ALL {
            let count = |piece| self.men(color, piece).count();
            match (count(Piece::King), count(Piece::Pawn), self.sides[color.index()].count()) {
                (0, _, _) => return Err(SetupError::NoKing(color)),
                (kings @ 2.., _, _) => return Err(SetupError::TooManyKings(color, kings)),
                (_, pawns @ 9.., _) => return Err(SetupError::TooManyPawns(color, pawns)),
                (_, _, men @ 17..) => return Err(SetupError::TooManyMen(color, men)),
                _ => {}
            }
        }
        let back_ranks = Bitboard::rank(0) | Bitboard::rank(7);
        forbid(self.pieces[Piece::Pawn.index()] & back_ranks, SetupError::PawnOnBackRank)
    }

    fn validate_castling(&self) -> Result<(), SetupError> {
        let mut unexplained = self.castling_rooks;
        for color in Color::ALL {
            let king = self.king(color);
            let rooks = self.men(color, Piece::Rook) & Bitboard::relative_rank(color, 0);
            for wing in Wing::ALL {
                let rights = self.castling_rooks & rooks & wing.beside(king);
                forbid(Bitboard(rights.0 & rights.0.wrapping_sub(1)), SetupError::CastlingTwice)?;
                unexplained ^= rights;
            }
        }
        forbid(unexplained, SetupError::CastlingRook)
    }
}

fn forbid(squares: Bitboard, error: fn(Square) -> SetupError) -> Result<(), SetupError> {
    squares.first().map_or(Ok(()), |square| Err(error(square)))
}

impl BoardView for Setup {
    #[inline(always)]
    fn pieces(&self, piece: Piece) -> u64 {
        self.pieces[piece.index()].0
    }

    #[inline(always)]
    fn side(&self, color: Color) -> u64 {
        self.sides[color.index()].0
    }

    #[inline(always)]
    fn side_to_move(&self) -> Color {
        self.side_to_move
    }

    #[inline(always)]
    fn castling_rooks(&self) -> u64 {
        self.castling_rooks.0
    }

    #[inline(always)]
    fn halfmove_clock(&self) -> u16 {
        self.halfmove_clock
    }
}
