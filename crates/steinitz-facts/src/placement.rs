//! Where the men stand.

use steinitz_board::{Bitboard, BoardView, Color, Piece, Square};
use steinitz_core::{Table, Weight};

use crate::{Kings, Material, Pawns};

/// A copy of what a [`BoardView`] says, so that the terms compile once for every kind of board.
pub(crate) struct Snapshot {
    pieces: [u64; 6],
    sides: [u64; 2],
    castling_rooks: u64,
    halfmove_clock: u16,
    side_to_move: Color,
}

impl Snapshot {
    #[inline(always)]
    pub(crate) fn of<B: BoardView + ?Sized>(board: &B) -> Self {
        Self {
            pieces: [
                board.pieces(Piece::Pawn),
                board.pieces(Piece::Knight),
                board.pieces(Piece::Bishop),
                board.pieces(Piece::Rook),
                board.pieces(Piece::Queen),
                board.pieces(Piece::King),
            ],
            sides: [board.side(Color::White), board.side(Color::Black)],
            castling_rooks: board.castling_rooks(),
            halfmove_clock: board.halfmove_clock(),
            side_to_move: board.side_to_move(),
        }
    }

    #[inline(always)]
    fn men(&self, side: Color) -> [Bitboard; 6] {
        let mut men = [Bitboard(self.sides[side.index()]); 6];
        for (men, &pieces) in men.iter_mut().zip(&self.pieces) {
            men.0 &= pieces;
        }
        men
    }
}

/// Every man, the turn and the clock: all that can be known without looking along a line.
#[derive(Clone, Debug)]
pub struct Placement {
    kinds: [u64; 6],
    sides: [Bitboard; 2],
    pub(crate) kings: Kings,
    pub(crate) material: Material,
    halfmove_clock: u16,
    side_to_move: Color,
}

impl Placement {
    #[inline(always)]
    pub(crate) fn new(board: &Snapshot) -> Self {
        let men @ [[white_pawns, .., white_king], [black_pawns, .., black_king]] =
            [board.men(Color::White), board.men(Color::Black)];
        Self {
            kinds: board.pieces,
            sides: [Bitboard(board.sides[0]), Bitboard(board.sides[1])],
            kings: Kings {
                pawns: Pawns([white_pawns, black_pawns]),
                // A board without a king gets some score, rather than a panic.
                squares: [
                    Square::new(white_king.0.trailing_zeros()),
                    Square::new(black_king.0.trailing_zeros()),
                ],
                castling_rooks: Bitboard(board.castling_rooks),
            },
            material: Material::new(&men),
            halfmove_clock: board.halfmove_clock,
            side_to_move: board.side_to_move,
        }
    }

    /// A side's men of one kind.
    #[inline(always)]
    pub fn pieces(&self, side: Color, piece: Piece) -> Bitboard {
        self.side(side) & self.of_kind(piece)
    }

    /// Both sides' men of one kind.
    #[inline(always)]
    pub fn of_kind(&self, piece: Piece) -> Bitboard {
        Bitboard(self.kinds[piece.index()])
    }

    /// Each side's weight, White's first: entry 1 for the side to move, and 0 for the other.
    #[inline(always)]
    pub fn by_turn(&self, weights: Table<Weight, 2>) -> [Weight; 2] {
        [weights.at((!self.side_to_move).index()), weights.at(self.side_to_move.index())]
    }

    /// A side's knights and bishops.
    #[inline(always)]
    pub fn minors(&self, side: Color) -> Bitboard {
        self.side(side) & (self.of_kind(Piece::Knight) | self.of_kind(Piece::Bishop))
    }

    /// A side's rooks and queens.
    #[inline(always)]
    pub fn majors(&self, side: Color) -> Bitboard {
        self.side(side) & (self.of_kind(Piece::Rook) | self.of_kind(Piece::Queen))
    }

    /// A side's men but for its pawns and king.
    #[inline(always)]
    pub fn officers(&self, side: Color) -> Bitboard {
        self.minors(side) | self.majors(side)
    }

    /// All of a side's men.
    #[inline(always)]
    pub fn side(&self, side: Color) -> Bitboard {
        self.sides[side.index()]
    }

    /// Every man.
    #[inline(always)]
    pub fn occupied(&self) -> Bitboard {
        self.sides[0] | self.sides[1]
    }

    /// Where a side's king stands.
    #[inline(always)]
    pub fn king(&self, side: Color) -> Square {
        self.kings.of(side)
    }

    /// The kings and castling rights.
    #[inline(always)]
    pub fn kings(&self) -> &Kings {
        &self.kings
    }

    /// The pawns.
    #[inline(always)]
    pub fn pawns(&self) -> &Pawns {
        &self.kings.pawns
    }

    /// The counts.
    #[inline(always)]
    pub fn material(&self) -> &Material {
        &self.material
    }

    /// Who moves next.
    #[inline(always)]
    pub fn side_to_move(&self) -> Color {
        self.side_to_move
    }

    /// Half-moves since the last capture or pawn move, up to 100.
    #[inline(always)]
    pub fn halfmove_clock(&self) -> i32 {
        i32::from(self.halfmove_clock).min(100)
    }
}
