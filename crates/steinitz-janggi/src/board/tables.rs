//! Attack tables, built at compile time.
//!
//! Tables by point have 128 rows, so that an index from a bit scan needs no bounds check.

use steinitz_core::Color;

use super::{Bitboard, Square};

/// What is known of a point on an empty board.
#[derive(Clone, Copy)]
#[repr(C, align(128))]
pub(crate) struct Point {
    pub(crate) whole_rank: Bitboard,
    pub(crate) whole_file: Bitboard,
    /// The points whose numbers are within 20 of this one's: all that can block a leap from or to it.
    pub(super) near: Bitboard,
    pub(super) horse: Bitboard,
    pub(super) elephant: Bitboard,
    /// Where a king or an advisor steps.
    pub(super) palace_steps: Bitboard,
    /// The palace corner across the center from this one.
    pub(super) far_corner: Bitboard,
    /// Where its rows of [`LINES`] start, for its rank and for its file.
    pub(super) rows: [u16; 2],
    /// The numbers of its rank's and its file's second points, the first that can hide another.
    pub(super) seconds: [u8; 2],
    pub(super) on_diagonal: bool,
    /// Its place in each side's table of ten ranks by five files, the same on both wings.
    pub(crate) cell: [u8; 2],
}

impl Point {
    #[inline(always)]
    pub(crate) fn of(square: Square) -> &'static Self {
        &POINTS[square.index() & 127]
    }
}

/// The points reached along a rank or a file, repeated on every rank or file.
#[derive(Clone, Copy)]
#[repr(align(32))]
pub(super) struct Line {
    /// Up to and including the first piece each way.
    pub(super) slide: Bitboard,
    /// From beyond the first piece, up to and including the second.
    pub(super) jump: Bitboard,
}

/// The centers of both palaces, e2 and e9.
pub(super) const CENTERS: Bitboard = Bitboard(1 << 13 | 1 << 76);

/// The centers and corners of both palaces.
pub(super) const DIAGONALS: Bitboard = {
    let cho = 0b000101000_000010000_000101000;
    Bitboard(cho | cho << 63)
};

/// Each point as a set, and nothing from 90 on. A load is cheaper than a 128-bit shift.
pub(super) static BITS: [u128; 128] = {
    let (mut bits, mut point) = ([0; 128], 0);
    while point < 90 {
        bits[point] = 1 << point;
        point += 1;
    }
    bits
};

static POINTS: [Point; 128] = points();

/// A row for each of the ten places on a file, by what stands on its eight inner points, and then
/// one for each of the nine places on a rank, by its seven. A piece on the edge hides nothing.
pub(super) static LINES: [Line; LINES_LEN] = {
    let mut table = [Line { slide: Bitboard::EMPTY, jump: Bitboard::EMPTY }; LINES_LEN];
    let mut entry = 0;
    while entry < RANK_ROWS + 9 * 128 {
        table[entry] = match entry.checked_sub(RANK_ROWS) {
            None => line(entry / 256, entry % 256, true),
            Some(entry) => line(entry / 128, entry % 128, false),
        };
        entry += 1;
    }
    table
};

/// A power of two, so that a mask can stand in for the bounds check.
pub(super) const LINES_LEN: usize = 4096;

const RANK_ROWS: usize = 10 * 256;

const fn line(from: usize, inner: usize, along_file: bool) -> Line {
    let mut reached = [0; 2];
    let mut step = -1;
    while step <= 1 {
        let (mut to, mut passed) = (from as i8 + step, 0);
        while 0 <= to && to < 10 && passed < 2 {
            reached[passed] |=
                if along_file { Bitboard::rank(to as u8) } else { Bitboard::file(to as u8) }.0;
            passed += (inner << 1 >> to) & 1;
            to += step;
        }
        step += 2;
    }
    Line { slide: Bitboard(reached[0]), jump: Bitboard(reached[1]) }
}

const fn points() -> [Point; 128] {
    let none = Bitboard::EMPTY;
    let mut table = [Point {
        whole_rank: none,
        whole_file: none,
        near: none,
        horse: none,
        elephant: none,
        palace_steps: none,
        far_corner: none,
        rows: [0; 2],
        seconds: [0; 2],
        on_diagonal: false,
        cell: [0; 2],
    }; 128];
    let mut number = 0;
    while number < 90 {
        describe(Square(number), &mut table[number as usize]);
        number += 1;
    }
    table
}

const fn describe(from: Square, point: &mut Point) {
    let (file, rank) = (from.file(), from.rank());
    point.rows = [RANK_ROWS as u16 + 128 * file as u16, 256 * rank as u16];
    point.seconds = [9 * rank + 1, file + 9];
    (point.whole_file, point.whole_rank) = (Bitboard::file(file), Bitboard::rank(rank));
    point.on_diagonal = DIAGONALS.contains(from);
    let column = 4 - file.abs_diff(4);
    point.cell = [5 * rank + column, 5 * (9 - rank) + column];

    let palaces = Bitboard::palace(Color::White).0 | Bitboard::palace(Color::Black).0;
    let mut to = Square(0);
    while to.0 < 90 {
        let (target, both) = (1 << to.0, 1 << to.0 | 1 << from.0);
        match (file.abs_diff(to.file()), rank.abs_diff(to.rank())) {
            (0, 1) | (1, 0) if both & palaces == both => point.palace_steps.0 |= target,
            (1, 1) if both & DIAGONALS.0 == both => point.palace_steps.0 |= target,
            (2, 2) if both & DIAGONALS.0 == both => point.far_corner.0 = target,
            (1, 2) | (2, 1) => point.horse.0 |= target,
            (2, 3) | (3, 2) => point.elephant.0 |= target,
            _ => {}
        }
        if from.0.abs_diff(to.0) <= 20 {
            point.near.0 |= target;
        }
        to.0 += 1;
    }
}
