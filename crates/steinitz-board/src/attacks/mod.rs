//! The squares that pieces attack. Every table is static, so nothing needs a start-up call.
//!
//! ```
//! use steinitz_board::{Square, attacks};
//!
//! let reach = attacks::rook(Square::A1, Square::A3.bitboard());
//! assert!(reach.contains(Square::A3) && !reach.contains(Square::A4));
//! ```

mod geometry;
mod magic;
mod magics;
#[cfg(target_arch = "x86_64")]
mod pext;

use geometry::{DIAGONAL, STRAIGHT, Steps, slide};
#[doc(hidden)]
pub use magic::Magic;
#[cfg(target_arch = "x86_64")]
#[doc(hidden)]
pub use pext::Pext;

use crate::{Bitboard, Color, Piece, Square};

/// A way to look up the attacks of bishops and rooks. All ways give the same answers.
#[doc(hidden)]
pub trait Sliders: Copy {
    /// The squares that a bishop attacks, the first blocker of each ray included.
    fn bishop(self, square: Square, occupied: Bitboard) -> Bitboard;

    /// The squares that a rook attacks, the first blocker of each ray included.
    fn rook(self, square: Square, occupied: Bitboard) -> Bitboard;
}

/// The number of blocker sets, over all squares and both sliders.
const BLOCKER_SETS: usize = 107_648;

const fn table(groups: &[Steps], occupied: u64) -> [Bitboard; 64] {
    let mut table = [Bitboard::EMPTY; 64];
    let mut i = 0;
    while i < 64 * groups.len() {
        table[i % 64].0 |= slide(i % 64, &groups[i / 64], occupied);
        i += 1;
    }
    table
}

// A leaper is a slider on a full board.
static KNIGHT: [Bitboard; 64] =
    table(&[[(1, 2), (2, 1), (2, -1), (1, -2)], [(-1, 2), (-2, 1), (-2, -1), (-1, -2)]], !0);
static KING: [Bitboard; 64] = table(&[DIAGONAL, STRAIGHT], !0);
static BISHOP_RAYS: [Bitboard; 64] = table(&[DIAGONAL], 0);
static ROOK_RAYS: [Bitboard; 64] = table(&[STRAIGHT], 0);

/// For two squares in line, that whole line or else the part between them.
const fn lines(is_whole: bool) -> [[Bitboard; 64]; 64] {
    let (mut lines, mut i) = ([[Bitboard::EMPTY; 64]; 64], 0);
    while i < 2 * 64 {
        let (a, rays) = (i % 64, if i < 64 { &BISHOP_RAYS } else { &ROOK_RAYS });
        let mut higher = rays[a].0 >> a << a;
        while higher != 0 {
            let b = higher.trailing_zeros() as usize;
            let shared = rays[a].0 & rays[b].0;
            let line =
                if is_whole { shared | 1 << a | 1 << b } else { shared & !0 << a & !(!0 << b) };
            (lines[a][b].0, lines[b][a].0) = (line, line);
            higher &= higher - 1;
        }
        i += 1;
    }
    lines
}

static LINE: [[Bitboard; 64]; 64] = lines(true);
static BETWEEN: [[Bitboard; 64]; 64] = lines(false);

/// The squares that these pawns of `color` attack.
#[inline(always)]
pub const fn pawns(pawns: Bitboard, color: Color) -> Bitboard {
    let (east, west) = match color {
        Color::White => (pawns.0 << 9, pawns.0 << 7),
        Color::Black => (pawns.0 >> 7, pawns.0 >> 9),
    };
    Bitboard(east & !Bitboard::file(0).0 | west & !Bitboard::file(7).0)
}

/// The squares that a knight attacks.
#[inline(always)]
pub const fn knight(square: Square) -> Bitboard {
    KNIGHT[square.index()]
}

/// The squares that a king attacks.
#[inline(always)]
pub const fn king(square: Square) -> Bitboard {
    KING[square.index()]
}

/// The squares that a bishop attacks on an empty board.
#[inline(always)]
pub const fn bishop_rays(square: Square) -> Bitboard {
    BISHOP_RAYS[square.index()]
}

/// The squares that a rook attacks on an empty board.
#[inline(always)]
pub const fn rook_rays(square: Square) -> Bitboard {
    ROOK_RAYS[square.index()]
}

/// The squares that a bishop attacks, the first blocker of each ray included.
#[inline(always)]
pub fn bishop(square: Square, occupied: Bitboard) -> Bitboard {
    Magic.bishop(square, occupied)
}

/// The squares that a rook attacks, the first blocker of each ray included.
#[inline(always)]
pub fn rook(square: Square, occupied: Bitboard) -> Bitboard {
    Magic.rook(square, occupied)
}

/// The squares that any piece attacks. Only a pawn minds its `color`.
#[inline(always)]
pub fn piece(piece: Piece, color: Color, square: Square, occupied: Bitboard) -> Bitboard {
    match piece {
        Piece::Pawn => pawns(square.bitboard(), color),
        Piece::Knight => knight(square),
        Piece::Bishop => bishop(square, occupied),
        Piece::Rook => rook(square, occupied),
        Piece::Queen => bishop(square, occupied) | rook(square, occupied),
        Piece::King => king(square),
    }
}

/// The squares strictly between two that share a rank, file or diagonal; else none.
#[inline(always)]
pub const fn between(a: Square, b: Square) -> Bitboard {
    BETWEEN[a.index()][b.index()]
}

/// The whole rank, file or diagonal through two different squares; else none.
#[inline(always)]
pub const fn line(a: Square, b: Square) -> Bitboard {
    LINE[a.index()][b.index()]
}
