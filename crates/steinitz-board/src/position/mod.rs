//! A chess position that obeys the rules.

mod exchange;
mod game;
mod generate;
mod play;
mod san;
mod start;

use core::{
    fmt,
    hash::{Hash, Hasher},
};

pub use san::SanError;

use crate::{
    Bitboard, BoardView, Color, Piece, Setup, SetupError, Square, Wing, castling::is_standard,
};

/// A position of chess or Chess960. An invalid one cannot be built.
///
/// Parse one from a FEN, or check a [`Setup`]. Moves and outcomes come from the
/// [`Game`](crate::Game) trait, and a move makes a new position. The default is the usual start.
/// Two positions are equal when their FENs are.
#[derive(Clone, Copy)]
pub struct Position {
    setup: Setup,
    checkers: Bitboard,
    /// The men of the side to move that shield their king from a slider.
    pinned: Bitboard,
    /// Half-moves since a null move, which no repetition reaches across. It stops at its maximum.
    since_null: u16,
}

impl Position {
    pub(crate) fn from_valid(setup: Setup) -> Self {
        let (checkers, pinned) = (Bitboard::EMPTY, Bitboard::EMPTY);
        let mut position = Self { setup, checkers, pinned, since_null: u16::MAX };
        position.find_checks_and_pins();
        position.drop_idle_en_passant();
        position
    }

    /// The men and the rest of the FEN. Copy it to edit the position.
    #[inline(always)]
    pub const fn setup(&self) -> &Setup {
        &self.setup
    }

    /// Who moves next.
    #[inline(always)]
    pub const fn side_to_move(&self) -> Color {
        self.setup.side_to_move
    }

    /// The man on a square.
    #[inline]
    pub fn man_on(&self, square: Square) -> Option<(Color, Piece)> {
        self.setup.man_on(square)
    }

    /// The square of a side's king.
    #[inline(always)]
    pub fn king(&self, color: Color) -> Square {
        self.setup.king(color)
    }

    /// The men that give check.
    #[inline(always)]
    pub const fn checkers(&self) -> Bitboard {
        self.checkers
    }

    /// The square on which a pawn can legally capture en passant.
    #[inline(always)]
    pub const fn en_passant(&self) -> Option<Square> {
        self.setup.en_passant
    }

    /// The rook with which a side may still castle on a wing.
    #[inline]
    pub fn castling_rook(&self, color: Color, wing: Wing) -> Option<Square> {
        let rooks = self.setup.castling_rooks & self.setup.sides[color.index()];
        (rooks & wing.beside(self.king(color))).first()
    }

    /// Whether a castling right remains that standard chess does not know.
    pub fn is_chess960(&self) -> bool {
        Color::ALL.into_iter().any(|color| {
            let rooks = self.setup.castling_rooks & self.setup.sides[color.index()];
            !rooks.into_iter().all(|rook| is_standard(self.king(color), rook))
        })
    }

    /// Whether no series of moves could mate with these men: besides the kings there is one
    /// knight, or only bishops that all stand on one colour.
    #[inline]
    pub fn is_insufficient_material(&self) -> bool {
        let [pawns, knights, bishops, rooks, queens, _] = self.setup.pieces;
        let opposite = (bishops & Bitboard::LIGHT).any() && (bishops & Bitboard::DARK).any();
        (pawns | rooks | queens).is_empty()
            && if knights.any() { !(knights | bishops).several() } else { !opposite }
    }

    /// The same position with the sides exchanged and the ranks reversed.
    #[must_use]
    #[inline]
    pub fn color_flipped(&self) -> Self {
        let Setup { pieces, sides: [white, black], .. } = self.setup;
        Self::from_valid(Setup {
            pieces: pieces.map(Bitboard::flip),
            sides: [black.flip(), white.flip()],
            castling_rooks: self.setup.castling_rooks.flip(),
            side_to_move: !self.side_to_move(),
            en_passant: self.en_passant().map(Square::flip),
            ..self.setup
        })
    }

    /// The same position with the files reversed. Castling rights stay with their rooks.
    #[must_use]
    #[inline]
    pub fn mirrored(&self) -> Self {
        Self::from_valid(Setup {
            pieces: self.setup.pieces.map(Bitboard::mirror),
            sides: self.setup.sides.map(Bitboard::mirror),
            castling_rooks: self.setup.castling_rooks.mirror(),
            en_passant: self.en_passant().map(Square::mirror),
            ..self.setup
        })
    }
}

impl TryFrom<Setup> for Position {
    type Error = SetupError;

    fn try_from(setup: Setup) -> Result<Self, SetupError> {
        setup.validate().map(|()| Self::from_valid(setup))
    }
}

impl PartialEq for Position {
    fn eq(&self, other: &Self) -> bool {
        self.setup == other.setup
    }
}

impl Eq for Position {}

impl Hash for Position {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.setup.hash(state);
    }
}

impl fmt::Debug for Position {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Position({self})")
    }
}

impl BoardView for Position {
    #[inline(always)]
    fn pieces(&self, piece: Piece) -> u64 {
        self.setup.pieces(piece)
    }

    #[inline(always)]
    fn side(&self, color: Color) -> u64 {
        self.setup.side(color)
    }

    #[inline(always)]
    fn side_to_move(&self) -> Color {
        self.setup.side_to_move
    }

    #[inline(always)]
    fn castling_rooks(&self) -> u64 {
        self.setup.castling_rooks.0
    }

    #[inline(always)]
    fn halfmove_clock(&self) -> u16 {
        self.setup.halfmove_clock
    }
}
