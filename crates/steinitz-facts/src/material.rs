//! How many of each piece there are.

use steinitz_board::{Bitboard, Color, Piece};
use steinitz_core::{BothSquares, Key};

use crate::{Both, Placement, lanes::Lanes};

/// Each side's count of each piece, with its light and dark bishops told apart: the key of the
/// `material` table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Material {
    /// For each side, a byte each for pawns to queens, and then for the bishops on light squares.
    counts: [u64; 2],
}

const LIGHT_BISHOPS: usize = 5;
const PHASES: [u8; 5] = [0, 1, 1, 2, 4];

/// Each side's count, moved up by `SHIFT` bits.
#[inline(always)]
fn bytes<const SHIFT: i32>(men: Both) -> Lanes {
    let [white, black] = men.counts();
    Lanes::new(white as u64, black as u64).left::<SHIFT>()
}

/// The counts times the values, summed in one multiplication. No legal sum overflows a byte.
#[inline(always)]
fn weigh(counts: u64, [pawn, knight, bishop, rook, queen]: [u8; 5]) -> i32 {
    (counts.wrapping_mul(u64::from_be_bytes([pawn, knight, bishop, rook, queen, 0, 0, 0])) >> 56)
        as i32
}

impl Material {
    /// The [`phase`](Self::phase) of the opening position.
    pub const FULL_PHASE: i32 = 24;

    pub(crate) const NONE: Self = Self { counts: [0; 2] };

    #[inline(always)]
    pub(crate) fn of(board: &Placement) -> Self {
        let [us, _] = board.camps();
        let light = Both::new(Bitboard::LIGHT, Bitboard::LIGHT);
        let counts = bytes::<0>(us.pawns())
            .or(bytes::<8>(us.pieces(Piece::Knight)))
            .or(bytes::<16>(us.pieces(Piece::Bishop)))
            .or(bytes::<24>(us.pieces(Piece::Rook)))
            .or(bytes::<32>(us.pieces(Piece::Queen)))
            .or(bytes::<40>(us.pieces(Piece::Bishop) & light));
        Self { counts: counts.get() }
    }

    #[inline(always)]
    fn byte(&self, side: Color, index: usize) -> i32 {
        (self.counts[side.index()] >> (8 * index) & 0xff) as i32
    }

    /// How many of a piece a side has.
    #[inline(always)]
    pub fn count(&self, side: Color, piece: Piece) -> i32 {
        if piece == Piece::King { 1 } else { self.byte(side, piece.index()) }
    }

    /// A side's knights and bishops.
    #[inline(always)]
    pub fn minors(&self, side: Color) -> i32 {
        self.count(side, Piece::Knight) + self.count(side, Piece::Bishop)
    }

    /// A side's pieces, pawns aside, at 3 for a minor piece, 5 for a rook and 9 for a queen.
    #[inline(always)]
    pub fn piece_points(&self, side: Color) -> i32 {
        weigh(self.counts[side.index()], [0, 3, 3, 5, 9])
    }

    /// A side's pieces and pawns, a pawn counting 1.
    #[inline(always)]
    pub fn points(&self, side: Color) -> i32 {
        weigh(self.counts[side.index()], [1, 3, 3, 5, 9])
    }

    /// Whether a side has a bishop on the light squares, and whether on the dark.
    #[inline(always)]
    pub fn bishop_shades(&self, side: Color) -> [bool; 2] {
        let light = self.byte(side, LIGHT_BISHOPS);
        [light > 0, self.count(side, Piece::Bishop) > light]
    }

    /// Whether a side has bishops of both colours.
    #[inline(always)]
    pub fn has_bishop_pair(&self, side: Color) -> bool {
        let [light, dark] = self.bishop_shades(side);
        light & dark
    }

    /// Whether both sides have bishops, and they can never meet.
    #[inline(always)]
    pub fn has_opposite_bishops(&self) -> bool {
        let (white, black) = (self.bishop_shades(Color::White), self.bishop_shades(Color::Black));
        (white[0] != white[1]) & (white[0] != black[0]) & (white[1] != black[1])
    }

    /// Both sides' pieces at 1 for a minor piece, 2 for a rook and 4 for a queen, up to
    /// [`FULL_PHASE`](Self::FULL_PHASE).
    #[inline(always)]
    pub fn phase(&self) -> i32 {
        weigh(self.counts[0] + self.counts[1], PHASES).min(Self::FULL_PHASE)
    }

    /// One side's share of the phase, without a limit.
    #[inline(always)]
    pub fn phase_of(&self, side: Color) -> i32 {
        weigh(self.counts[side.index()], PHASES)
    }
}

impl Key for Material {
    const TABLE: &'static str = "material";
    const BYTES: usize = 64 << 10;

    #[inline(always)]
    fn words(&self) -> [u64; 3] {
        [self.counts[0], self.counts[1], 0]
    }
}
