//! The parts of a position that change seldom, and so can key a cache.

use steinitz_core::{Color, Key};

use super::Placement;
use crate::{Bitboard, Piece, Rules, board::unroll};

/// How many pieces of each kind the sides have, and whether they will be counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Material {
    /// A byte for each kind.
    counts: [u64; 2],
    counted: bool,
}

impl Material {
    #[inline(always)]
    pub(super) fn new(pieces: &[Bitboard; 7], sides: [Bitboard; 2], rules: Rules) -> Self {
        let mut counts = [0; 2];
        unroll!(piece in [Pawn, Advisor, Elephant, Horse, Cannon, Rook] {
            let (kind, shift) = (pieces[piece.index()], 8 * piece.index());
            counts[0] |= u64::from((kind & sides[0]).count()) << shift;
            counts[1] |= u64::from((kind & sides[1]).count()) << shift;
        });
        Self { counts, counted: rules.counts_points() }
    }

    /// How many of these pieces a side has.
    #[inline(always)]
    pub fn count(&self, side: Color, piece: Piece) -> i32 {
        if piece == Piece::King {
            1
        } else {
            self.counts[side.index()].to_le_bytes()[piece.index()].into()
        }
    }

    /// What a side's pieces are worth in official points, without Han's 1.5.
    #[inline(always)]
    pub fn points(&self, side: Color) -> i32 {
        // The values in reverse, so that the product's top byte is the sum of counts times values.
        const VALUES: u64 = {
            let (mut bytes, mut kind) = ([0; 8], 0);
            while kind < 7 {
                bytes[kind] = Piece::ALL[kind].points() as u8;
                kind += 1;
            }
            u64::from_be_bytes(bytes)
        };
        (self.counts[side.index()].wrapping_mul(VALUES) >> 56) as i32
    }

    /// A side's [`points`](Self::points) less its opponent's.
    #[inline(always)]
    pub fn lead(&self, side: Color) -> i32 {
        self.points(side) - self.points(!side)
    }

    /// Whether the rules let points decide a game.
    #[inline(always)]
    pub fn is_counted(&self) -> bool {
        self.counted
    }
}

impl Key for Material {
    const TABLE: &'static str = "material";
    const BYTES: usize = 256 << 10;

    #[inline(always)]
    fn words(&self) -> [u64; 3] {
        [self.counts[0] | u64::from(self.counted) << 56, self.counts[1], 0]
    }

    #[inline(always)]
    fn from_words([cho, han, _]: [u64; 3]) -> Self {
        Self { counts: [cho & !(1 << 56), han], counted: cho >> 56 != 0 }
    }
}

/// Both sides' pawns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pawns([Bitboard; 2]);

impl Pawns {
    #[inline(always)]
    pub(super) fn new(board: &Placement) -> Self {
        Self([board.pieces(Color::White, Piece::Pawn), board.pieces(Color::Black, Piece::Pawn)])
    }

    /// One side's pawns.
    #[inline(always)]
    pub fn of(&self, side: Color) -> Bitboard {
        self.0[side.index()]
    }
}

impl Key for Pawns {
    const TABLE: &'static str = "pawns";
    const BYTES: usize = 1 << 20;

    #[inline(always)]
    fn words(&self) -> [u64; 3] {
        let [cho, han] = [self.0[0].0, self.0[1].0];
        // A hash mixes low bits best, and Cho's pawns are seldom below bit 27.
        [
            (cho as u64).rotate_right(27),
            (han as u64).rotate_right(27),
            (cho >> 64 << 26 | han >> 64) as u64,
        ]
    }

    #[inline(always)]
    fn from_words([cho, han, high]: [u64; 3]) -> Self {
        let join = |low: u64, high: u64| {
            Bitboard(u128::from(low.rotate_left(27)) | u128::from(high) << 64)
        };
        Self([join(cho, high >> 26), join(han, high % (1 << 26))])
    }
}

/// Each side's king, advisors and cannons, as far as they are in its own palace.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Palaces([u32; 2]);

impl Palaces {
    /// A palace fills a third of its ranks, so three sets fit side by side, this far to the left.
    const SHIFTS: [(Piece, u32); 3] = [(Piece::King, 0), (Piece::Advisor, 3), (Piece::Cannon, 6)];

    /// The number of a palace's first point.
    const FIRST: [u32; 2] = [3, 66];

    #[inline(always)]
    pub(super) fn new(board: &Placement) -> Self {
        Self([Self::pack(board, Color::White), Self::pack(board, Color::Black)])
    }

    #[inline(always)]
    fn pack(board: &Placement, side: Color) -> u32 {
        let mut packed = 0;
        for (piece, shift) in Self::SHIFTS {
            let inside = board.pieces(side, piece) & Bitboard::palace(side);
            packed |= ((inside.0 >> Self::FIRST[side.index()]) as u32) << shift;
        }
        packed
    }

    /// A side's king, advisors or cannons in its palace. There are none of any other kind.
    #[inline(always)]
    pub fn pieces(&self, side: Color, piece: Piece) -> Bitboard {
        let Some(&(_, shift)) = Self::SHIFTS.iter().find(|(kind, _)| *kind == piece) else {
            return Bitboard::EMPTY;
        };
        let bits = u128::from(self.0[side.index()] >> shift) << Self::FIRST[side.index()];
        Bitboard(bits) & Bitboard::palace(side)
    }
}

impl Key for Palaces {
    const TABLE: &'static str = "palace";
    const BYTES: usize = 256 << 10;

    #[inline(always)]
    fn words(&self) -> [u64; 3] {
        [self.0[0].into(), self.0[1].into(), 0]
    }

    #[inline(always)]
    fn from_words([cho, han, _]: [u64; 3]) -> Self {
        Self([cho as u32, han as u32])
    }
}
