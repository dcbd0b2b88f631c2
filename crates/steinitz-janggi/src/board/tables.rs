//! Attack tables, built at compile time.
//!
//! Tables by point have 128 rows, so that an index from a bit scan needs no bounds check.

use steinitz_core::Color;

use super::{Bitboard, Square};

/// How far the elephant's longest stride, three ranks and two files, moves a point's number. So all
/// that matters to a horse or an elephant fits a 64-bit window with the piece on this bit.
pub(super) const WINDOW_CENTER: u32 = 29;

/// What a point's attack sets need, in one cache line.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Point {
    /// Where a king or an advisor steps.
    pub(super) palace_steps: u128,
    /// The palace corner across the center from this one.
    pub(super) far_corner: u128,
    /// Where a horse lands on an empty board, as a window.
    pub(super) horse: u64,
    /// Where an elephant lands on an empty board, as a window.
    pub(super) elephant: u64,
    pub(super) file: u8,
    pub(super) rank: u8,
}

/// The points reached along one rank or file, a bit for each.
#[derive(Clone, Copy)]
pub(super) struct Line {
    /// Up to and including the first piece each way.
    pub(super) slide: u16,
    /// From beyond the first piece, up to and including the second.
    pub(super) jump: u16,
}

/// The centers of both palaces, e2 and e9.
pub(super) const CENTERS: u128 = 1 << 13 | 1 << 76;

/// The centers and corners of both palaces.
pub(super) const DIAGONALS: u128 = {
    let cho = 0b000101000_000010000_000101000;
    cho | cho << 63
};

pub(super) static POINTS: [Point; 128] = points();

/// By file, and by what stands on files b to h. A piece on the edge hides nothing.
pub(super) static RANK_LINES: [[Line; 128]; 16] = lines(9);

/// By rank, and by what stands on ranks 2 to 9.
pub(super) static FILE_LINES: [[Line; 256]; 16] = lines(10);

/// A line's ten bits, laid along the a-file.
pub(super) static ALONG_FILE: [u128; 1024] = {
    let mut table = [0; 1024];
    let mut bits = 1;
    while bits < 1024 {
        table[bits] = table[bits >> 1] << 9 | (bits & 1) as u128;
        bits += 1;
    }
    table
};

const fn points() -> [Point; 128] {
    let blank = Point { palace_steps: 0, far_corner: 0, horse: 0, elephant: 0, file: 0, rank: 0 };
    let mut table = [blank; 128];
    let mut pair = 0;
    while pair < 90 * 90 {
        let (from, to) = (Square((pair / 90) as u8), Square((pair % 90) as u8));
        let point = &mut table[from.index()];
        (point.file, point.rank) = (from.file(), from.rank());
        let in_window = (WINDOW_CENTER + to.0 as u32).wrapping_sub(from.0 as u32);
        let both = from.bitboard().0 | to.bitboard().0;
        let palaces = Bitboard::palace(Color::White).0 | Bitboard::palace(Color::Black).0;
        match (from.file().abs_diff(to.file()), from.rank().abs_diff(to.rank())) {
            (0, 1) | (1, 0) if both & palaces == both => point.palace_steps |= 1 << to.0,
            (1, 1) if both & DIAGONALS == both => point.palace_steps |= 1 << to.0,
            (2, 2) if both & DIAGONALS == both => point.far_corner = 1 << to.0,
            (1, 2) | (2, 1) => point.horse |= 1 << in_window,
            (2, 3) | (3, 2) => point.elephant |= 1 << in_window,
            _ => {}
        }
        pair += 1;
    }
    table
}

const fn lines<const PATTERNS: usize>(length: i32) -> [[Line; PATTERNS]; 16] {
    let mut table = [[Line { slide: 0, jump: 0 }; PATTERNS]; 16];
    let mut entry = 0;
    while entry < length as usize * PATTERNS {
        let (from, inner) = (entry / PATTERNS, entry % PATTERNS);
        let line = &mut table[from][inner];
        let mut step = -1;
        while step <= 1 {
            let (mut to, mut passed) = (from as i32 + step, 0);
            while 0 <= to && to < length && passed < 2 {
                *(if passed == 0 { &mut line.slide } else { &mut line.jump }) |= 1 << to;
                passed += (inner << 1 >> to) & 1;
                to += step;
            }
            step += 2;
        }
        entry += 1;
    }
    table
}
