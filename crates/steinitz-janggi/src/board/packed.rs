//! A position in 40 bytes.

use steinitz_core::Color;

use super::{Bitboard, BoardView, Piece, Position, Rules, position::LastTurn, tables::BITS};

/// A [`Position`] in 40 bytes, for keeping millions. It can be evaluated as it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PackedPosition {
    /// The point of each piece of the two sets, cheapest kinds first.
    points: [[u8; 16]; 2],
    halfmove_clock: u16,
    fullmove_number: u16,
    turn: Color,
    rules: Rules,
    last_turn: LastTurn,
    checked: bool,
}

/// The point of a captured piece: off the board, yet within a bitboard's 128 bits.
const CAPTURED: u8 = 127;

/// Where each kind's pieces start among a side's sixteen.
const FIRST_SLOT: [usize; 7] = [0, 5, 7, 9, 11, 13, 15];

impl PackedPosition {
    pub(super) fn new(position: &Position) -> Self {
        let mut points = [[CAPTURED; 16]; 2];
        for side in Color::ALL {
            for piece in Piece::ALL {
                let slots = &mut points[side.index()][FIRST_SLOT[piece.index()]..];
                for (slot, square) in slots.iter_mut().zip(position.men(side, piece)) {
                    *slot = square.0;
                }
            }
        }
        let Position { halfmove_clock, fullmove_number, turn, rules, last_turn, checked, .. } =
            *position;
        Self { points, halfmove_clock, fullmove_number, turn, rules, last_turn, checked }
    }

    pub(super) fn position(&self) -> Position {
        let mut board = Position::empty(self.turn, self.rules);
        for side in Color::ALL {
            for piece in Piece::ALL {
                for square in Bitboard(self.men(side, piece)) {
                    board.toggle(side, piece, square);
                }
            }
        }
        let Self { halfmove_clock, fullmove_number, last_turn, checked, .. } = *self;
        Position { halfmove_clock, fullmove_number, last_turn, checked, ..board }
    }

    #[inline(always)]
    fn men(&self, side: Color, piece: Piece) -> u128 {
        union(&self.points[side.index()][FIRST_SLOT[piece.index()]..][..piece.in_a_set()])
    }
}

#[inline(always)]
fn union(points: &[u8]) -> u128 {
    points.iter().fold(0, |set, &point| set | BITS[usize::from(point & 127)])
}

impl BoardView for PackedPosition {
    #[inline(always)]
    fn pieces(&self, piece: Piece) -> u128 {
        self.men(Color::White, piece) | self.men(Color::Black, piece)
    }

    #[inline(always)]
    fn side(&self, color: Color) -> u128 {
        union(&self.points[color.index()])
    }

    #[inline(always)]
    fn side_to_move(&self) -> Color {
        self.turn
    }

    #[inline(always)]
    fn halfmove_clock(&self) -> u16 {
        self.halfmove_clock
    }

    #[inline(always)]
    fn rules(&self) -> Rules {
        self.rules
    }
}
