//! A position in 40 bytes.

use crate::{Bitboard, BoardView, Color, Piece, Position, Setup, Square};

/// A [`Position`] in 40 bytes, which can be evaluated as it is.
///
/// Three bitboards spell each man's kind in binary, so reading one kind takes two operations.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PackedPosition {
    /// Bits 0, 1 and 2 of the codes, from 1 for a pawn to 6 for a king.
    planes: [u64; 3],
    white: u64,
    castling_files: [u8; 2],
    side_to_move: Color,
    en_passant: Option<Square>,
    halfmove_clock: u16,
    fullmove_number: u16,
}

const _: () = assert!(size_of::<PackedPosition>() == 40);

impl PackedPosition {
    #[inline]
    pub(crate) fn new(setup: &Setup) -> Self {
        let [pawns, knights, bishops, rooks, queens, kings] = setup.pieces.map(u64::from);
        let castling = setup.castling_rooks.0;
        Self {
            planes: [pawns | bishops | queens, knights | bishops | kings, rooks | queens | kings],
            white: setup.sides[0].0,
            castling_files: [castling as u8, (castling >> 56) as u8],
            side_to_move: setup.side_to_move,
            en_passant: setup.en_passant,
            halfmove_clock: setup.halfmove_clock,
            fullmove_number: setup.fullmove_number,
        }
    }

    pub(crate) fn unpack(&self) -> Position {
        let Self { en_passant, fullmove_number, .. } = *self;
        Position::from_valid(Setup { en_passant, fullmove_number, ..Setup::from_view(self) })
    }

    /// A hash of all but the counters. Five independent mixes cost less than keeping a Zobrist
    /// key up to date in positions that are never looked up.
    #[inline]
    pub(crate) fn key(&self) -> u64 {
        let state = u64::from(u16::from_le_bytes(self.castling_files))
            | (self.side_to_move as u64) << 16
            | self.en_passant.map_or(64, |square| square as u64) << 24;
        let [low, middle, high] = self.planes;
        let (mut key, mut salt) = (0, 0_u64);
        for word in [low, middle, high, self.white, state] {
            salt = salt.wrapping_add(0x9e37_79b9_7f4a_7c15);
            key ^= mix(word ^ salt);
        }
        key
    }
}

/// The SplitMix64 finaliser: a bijection in which every input bit reaches every output bit.
#[inline(always)]
fn mix(mut word: u64) -> u64 {
    word = (word ^ word >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    word = (word ^ word >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    word ^ word >> 31
}

impl BoardView for PackedPosition {
    #[inline(always)]
    fn pieces(&self, piece: Piece) -> u64 {
        let [low, middle, high] = self.planes;
        match piece {
            Piece::Pawn => low & !(middle | high),
            Piece::Knight => middle & !(low | high),
            Piece::Bishop => low & middle,
            Piece::Rook => high & !(low | middle),
            Piece::Queen => low & high,
            Piece::King => middle & high,
        }
    }

    #[inline(always)]
    fn side(&self, color: Color) -> u64 {
        let [low, middle, high] = self.planes;
        match color {
            Color::White => self.white,
            Color::Black => (low | middle | high) ^ self.white,
        }
    }

    #[inline(always)]
    fn side_to_move(&self) -> Color {
        self.side_to_move
    }

    #[inline(always)]
    fn castling_rooks(&self) -> u64 {
        let [white, black] = self.castling_files.map(|files| Bitboard(files.into()));
        (white | black.flip()).0
    }

    #[inline(always)]
    fn halfmove_clock(&self) -> u16 {
        self.halfmove_clock
    }
}
