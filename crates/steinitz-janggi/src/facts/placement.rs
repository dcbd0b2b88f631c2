//! Where the pieces stand.

use steinitz_core::Color;

use super::Material;
use crate::{
    Bitboard, BoardView, Piece, Rules, Square,
    board::{Wide, unroll},
};

/// A copy of what a board shows, so that the terms are compiled once and not for each board type.
#[derive(Clone, Copy)]
pub(super) struct Snapshot {
    pieces: [Bitboard; 7],
    sides: [Bitboard; 2],
    occupied: Bitboard,
    turn: Color,
    halfmove_clock: u16,
    rules: Rules,
}

impl Snapshot {
    #[inline(always)]
    pub(super) fn of(board: &(impl BoardView + ?Sized)) -> Self {
        let mut pieces = [Bitboard::EMPTY; 7];
        unroll!(piece in [Pawn, Advisor, Elephant, Horse, Cannon, Rook, King] {
            pieces[piece.index()] = Bitboard(board.pieces(piece));
        });
        let sides =
            [Bitboard::new(board.side(Color::White)), Bitboard::new(board.side(Color::Black))];
        Self {
            pieces,
            sides,
            occupied: sides[0] | sides[1],
            turn: board.side_to_move(),
            halfmove_clock: board.halfmove_clock(),
            rules: board.rules(),
        }
    }
}

/// Where the pieces stand, and the state of the game: the facts that cost nothing to find.
#[derive(Clone, Debug)]
pub struct Placement {
    pieces: [Bitboard; 7],
    sides: [Bitboard; 2],
    occupied: Bitboard,
    material: Material,
    turn: Color,
    halfmove_clock: u16,
    rules: Rules,
}

impl Placement {
    #[inline(always)]
    pub(super) fn new(board: &Snapshot) -> Self {
        let Snapshot { pieces, sides, occupied, turn, halfmove_clock, rules } = *board;
        let material = Material::new(&pieces, sides, rules);
        Self { pieces, sides, occupied, material, turn, halfmove_clock, rules }
    }

    /// One side's pieces of one kind.
    #[inline(always)]
    pub fn pieces(&self, side: Color, piece: Piece) -> Bitboard {
        self.sides[side.index()] & self.pieces[piece.index()]
    }

    /// Both sides' pieces of one kind.
    #[inline(always)]
    pub fn of_kind(&self, piece: Piece) -> Bitboard {
        self.pieces[piece.index()]
    }

    /// All of one side's pieces.
    #[inline(always)]
    pub fn side(&self, side: Color) -> Bitboard {
        self.sides[side.index()]
    }

    #[inline(always)]
    pub(crate) fn wide_kind(&self, piece: Piece) -> Wide {
        self.of_kind(piece).wide().now()
    }

    #[inline(always)]
    pub(crate) fn wide_side(&self, side: Color) -> Wide {
        self.side(side).wide().now()
    }

    #[inline(always)]
    pub(crate) fn wide_pieces(&self, side: Color, piece: Piece) -> Wide {
        self.wide_kind(piece) & self.wide_side(side)
    }

    /// The points with a piece on them.
    #[inline(always)]
    pub fn occupied(&self) -> Bitboard {
        self.occupied
    }

    /// Where a side's king stands.
    #[inline(always)]
    pub fn king(&self, side: Color) -> Square {
        // The palace's last point stands in for the king of a board that has none.
        let last = [23, 86][side.index()];
        Square(
            ((self.of_kind(Piece::King) & Bitboard::palace(side)).0 | 1 << last).trailing_zeros()
                as u8,
        )
    }

    /// How many pieces each side has.
    #[inline(always)]
    pub fn material(&self) -> &Material {
        &self.material
    }

    /// Who moves next.
    #[inline(always)]
    pub fn side_to_move(&self) -> Color {
        self.turn
    }

    /// Half-moves since the last capture, or 0 if the board does not count them.
    #[inline(always)]
    pub fn halfmove_clock(&self) -> i32 {
        self.halfmove_clock.into()
    }

    /// The rules in force.
    #[inline(always)]
    pub fn rules(&self) -> Rules {
        self.rules
    }
}
