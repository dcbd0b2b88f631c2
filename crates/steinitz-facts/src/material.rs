//! How many of each piece there are.

use steinitz_board::{Bitboard, Color, Piece};
use steinitz_core::Key;

/// Each side's count of each piece, with its light and dark bishops told apart: the key of the
/// `material` table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Material {
    /// Pawns to queens, and then the bishops on light squares.
    counts: [[u8; 6]; 2],
}

const LIGHT_BISHOPS: usize = 5;

impl Material {
    /// The [`phase`](Self::phase) of the opening position.
    pub const FULL_PHASE: i32 = 24;

    #[inline(always)]
    pub(crate) fn new([white, black]: &[[Bitboard; 6]; 2]) -> Self {
        #[inline(always)]
        fn count(&[pawns, knights, bishops, rooks, queens, _]: &[Bitboard; 6]) -> [u8; 6] {
            [
                pawns.count() as u8,
                knights.count() as u8,
                bishops.count() as u8,
                rooks.count() as u8,
                queens.count() as u8,
                (bishops & Bitboard::LIGHT).count() as u8,
            ]
        }
        Self { counts: [count(white), count(black)] }
    }

    /// How many of a piece a side has.
    #[inline(always)]
    pub fn count(&self, side: Color, piece: Piece) -> i32 {
        if piece == Piece::King { 1 } else { self.counts[side.index()][piece.index()].into() }
    }

    /// A side's knights and bishops.
    #[inline(always)]
    pub fn minors(&self, side: Color) -> i32 {
        self.count(side, Piece::Knight) + self.count(side, Piece::Bishop)
    }

    /// A side's pieces, pawns aside, at 3 for a minor piece, 5 for a rook and 9 for a queen.
    #[inline(always)]
    pub fn piece_points(&self, side: Color) -> i32 {
        3 * self.minors(side)
            + 5 * self.count(side, Piece::Rook)
            + 9 * self.count(side, Piece::Queen)
    }

    /// A side's pieces and pawns, a pawn counting 1.
    #[inline(always)]
    pub fn points(&self, side: Color) -> i32 {
        self.piece_points(side) + self.count(side, Piece::Pawn)
    }

    /// Whether a side has a bishop on the light squares, and whether on the dark.
    #[inline(always)]
    pub fn bishop_shades(&self, side: Color) -> [bool; 2] {
        let counts = &self.counts[side.index()];
        [counts[LIGHT_BISHOPS] > 0, counts[Piece::Bishop.index()] > counts[LIGHT_BISHOPS]]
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
        (self.phase_of(Color::White) + self.phase_of(Color::Black)).min(Self::FULL_PHASE)
    }

    /// One side's share of the phase, without a limit.
    #[inline(always)]
    pub fn phase_of(&self, side: Color) -> i32 {
        self.minors(side) + 2 * self.count(side, Piece::Rook) + 4 * self.count(side, Piece::Queen)
    }
}

impl Key for Material {
    const TABLE: &'static str = "material";
    const BYTES: usize = 128 << 10;

    #[inline(always)]
    fn words(&self) -> [u64; 3] {
        #[inline(always)]
        fn word([a, b, c, d, e, f]: [u8; 6]) -> u64 {
            u64::from_le_bytes([a, b, c, d, e, f, 0, 0])
        }
        [word(self.counts[0]), word(self.counts[1]), 0]
    }
}
