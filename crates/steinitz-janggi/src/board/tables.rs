//! Attack tables, built at compile time.
//!
//! Tables by point have 128 rows, so that an index from a bit scan needs no bounds check.

use steinitz_core::Color;

use super::{Below, Bitboard, Square};

/// What is known of a point on an empty board.
#[derive(Clone, Copy)]
#[repr(C, align(256))]
pub(crate) struct Point {
    pub(crate) itself: Bitboard,
    /// The points further up its file, as each side sees it.
    pub(crate) ahead: [Bitboard; 2],
    /// The numbers of its rank's and its file's second points, the first that can hide another.
    pub(super) seconds: [u8; 2],
    pub(super) is_corner: bool,
    /// Its place in each side's table of ten ranks by five files, the same on both wings.
    pub(crate) cell: [Below<50>; 2],
    /// Its rank as each side counts them.
    pub(crate) row: [Below<10>; 2],

    // The next cache line is for rooks and cannons.
    pub(crate) whole_rank: Bitboard,
    pub(crate) whole_file: Bitboard,
    /// Where a king or an advisor steps.
    pub(super) palace_steps: Bitboard,
    /// By what stands on the rank's seven inner points. A piece on the edge hides nothing.
    pub(super) along_rank: &'static [Line; 128],
    /// By what stands on the file's eight.
    pub(super) along_file: &'static [Line; 256],

    // And this one for horses and elephants.
    /// The points whose numbers are within 20 of this one's: all that can block a leap from or to it.
    pub(super) near: Bitboard,
    pub(crate) horse: Bitboard,
    pub(crate) elephant: Bitboard,
    /// The palace corner across the center from this one.
    pub(super) far_corner: Bitboard,

    /// The points with lower numbers.
    pub(crate) lower: Bitboard,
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

static ALONG_RANK: [[Line; 128]; 9] = lines(false);
static ALONG_FILE: [[Line; 256]; 10] = lines(true);

/// A row for each place on a line, with an entry for each way to occupy its inner points.
const fn lines<const WAYS: usize, const PLACES: usize>(along_file: bool) -> [[Line; WAYS]; PLACES] {
    let mut table = [[Line { slide: Bitboard::EMPTY, jump: Bitboard::EMPTY }; WAYS]; PLACES];
    let mut entry = 0;
    while entry < WAYS * PLACES {
        table[entry / WAYS][entry % WAYS] = line(entry / WAYS, entry % WAYS, along_file);
        entry += 1;
    }
    table
}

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
        itself: none,
        lower: none,
        ahead: [none; 2],
        along_rank: &ALONG_RANK[0],
        along_file: &ALONG_FILE[0],
        seconds: [0; 2],
        is_corner: false,
        cell: [Below::ZERO; 2],
        row: [Below::ZERO; 2],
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
    (point.along_rank, point.along_file) = (&ALONG_RANK[file as usize], &ALONG_FILE[rank as usize]);
    point.seconds = [9 * rank + 1, file + 9];
    (point.whole_file, point.whole_rank) = (Bitboard::file(file), Bitboard::rank(rank));
    (point.itself.0, point.lower.0) = (1 << from.0, (1 << from.0) - 1);
    let behind = point.whole_file.0 & point.lower.0;
    point.ahead = [Bitboard(point.whole_file.0 ^ behind ^ point.itself.0), Bitboard(behind)];
    point.is_corner = DIAGONALS.contains(from) && !CENTERS.contains(from);
    let (column, rows) = (4 - file.abs_diff(4) as usize, [rank as usize, 9 - rank as usize]);
    point.row = [Below::new(rows[0]), Below::new(rows[1])];
    point.cell = [Below::new(5 * rows[0] + column), Below::new(5 * rows[1] + column)];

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
