//! Regions of the board, and table indices that treat both sides and both wings alike.

use steinitz_board::{Bitboard, Color, Square, attacks};

/// d4, e4, d5 and e5.
pub const CENTER: Bitboard = Bitboard(0x0000_0018_1800_0000);
/// The sixteen squares from c3 to f6.
pub const WIDE_CENTER: Bitboard = Bitboard(0x0000_3c3c_3c3c_0000);
/// The files a to d.
pub const QUEENSIDE: Bitboard = Bitboard(0x0f0f_0f0f_0f0f_0f0f);

/// The ranks `first` to `last`, counted from 0 at `side`'s back rank.
///
/// ```
/// # use steinitz_facts::{*, geometry::*}; use steinitz_board::{*, Color::*, Piece::*, Square::*};
/// assert_eq!(ranks(Black, 0, 1), Bitboard::rank(7) | Bitboard::rank(6));
/// ```
#[inline(always)]
pub const fn ranks(side: Color, first: u8, last: u8) -> Bitboard {
    Bitboard(u64::MAX << (8 * first) & u64::MAX >> (56 - 8 * last)).relative(side)
}

/// A square's rank, from 0 at `side`'s back rank.
///
/// ```
/// # use steinitz_facts::{*, geometry::*}; use steinitz_board::{*, Color::*, Piece::*, Square::*};
/// assert_eq!((rank(E2, White), rank(E2, Black)), (1, 6));
/// ```
#[inline(always)]
pub const fn rank(square: Square, side: Color) -> usize {
    square.relative(side).rank() as usize
}

/// A square's file, from 0 at the nearer edge to 3 in the centre.
///
/// ```
/// # use steinitz_facts::{*, geometry::*}; use steinitz_board::{*, Color::*, Piece::*, Square::*};
/// assert_eq!([A4, D4, G4].map(edge_file), [0, 3, 1]);
/// ```
#[inline(always)]
pub const fn edge_file(square: Square) -> usize {
    facing(square, square, Color::White).file() as usize & 3
}

/// A square's place in a table by [`rank`] and [`edge_file`], for
/// [`Table::flat`](steinitz_core::Table::flat). One load beats the arithmetic.
///
/// ```
/// # use steinitz_facts::{*, geometry::*}; use steinitz_board::{*, Color::*, Piece::*, Square::*};
/// assert_eq!(folded(G7, Black), 4 * 1 + 1);
/// ```
#[inline(always)]
pub fn folded(square: Square, side: Color) -> usize {
    static PLACES: [[u8; 64]; 2] = {
        let (mut places, mut index) = ([[0; 64]; 2], 0);
        while index < 128 {
            let (side, square) = (Color::ALL[index / 64], Square::new(index as u32));
            places[index / 64][index % 64] = (4 * rank(square, side) + edge_file(square)) as u8;
            index += 1;
        }
        places
    };
    let place = usize::from(PLACES[side.index()][square.index()]);
    #[allow(unsafe_code)]
    // SAFETY: a rank is below 8, and a file from the edge below 4.
    unsafe {
        core::hint::assert_unchecked(place < 32);
    }
    place
}

/// `square` as `side` sees it, with the board mirrored if that puts `anchor` on the queenside.
///
/// ```
/// # use steinitz_facts::{*, geometry::*}; use steinitz_board::{*, Color::*, Piece::*, Square::*};
/// assert_eq!(facing(H6, G8, Black), A3);
/// ```
#[inline(always)]
pub const fn facing(square: Square, anchor: Square, side: Color) -> Square {
    Square::new(square as u32 ^ ((anchor as u32 >> 2 & 1) * 7) ^ (56 * side as u32))
}

/// The lowest rank that `squares` has on a file, or 0 if it has none there.
///
/// ```
/// # use steinitz_facts::{*, geometry::*}; use steinitz_board::{*, Color::*, Piece::*, Square::*};
/// assert_eq!(lowest_rank(Bitboard::from_iter([C3, C5]), 2), 2);
/// ```
#[inline(always)]
pub const fn lowest_rank(squares: Bitboard, file: usize) -> usize {
    (squares.0 >> (file % 8) & Bitboard::file(0).0).trailing_zeros() as usize / 8 % 8
}

/// The squares in front of these, as `side` sees it.
///
/// ```
/// # use steinitz_facts::{*, geometry::*}; use steinitz_board::{*, Color::*, Piece::*, Square::*};
/// assert_eq!(Vec::from_iter(ahead(E3.bitboard(), Black)), [E1, E2]);
/// ```
#[inline(always)]
pub const fn ahead(squares: Bitboard, side: Color) -> Bitboard {
    squares.forward(side).fill_forward(side)
}

/// The squares of this square's colour.
///
/// ```
/// # use steinitz_facts::{*, geometry::*}; use steinitz_board::{*, Color::*, Piece::*, Square::*};
/// assert_eq!(shade(A1), Bitboard::DARK);
/// ```
#[inline(always)]
pub const fn shade(square: Square) -> Bitboard {
    let light = Bitboard::LIGHT.0 >> square as u32 & 1;
    Bitboard(Bitboard::DARK.0 ^ light.wrapping_neg())
}

/// The nine squares around a king, moved in from the edge.
///
/// ```
/// # use steinitz_facts::{*, geometry::*}; use steinitz_board::{*, Color::*, Piece::*, Square::*};
/// assert_eq!(king_zone(H1), king_zone(G2));
/// ```
#[inline(always)]
pub fn king_zone(king: Square) -> Bitboard {
    static ZONES: [Bitboard; 64] = {
        const fn inward(line: u8) -> u8 {
            line + (line == 0) as u8 - (line == 7) as u8
        }
        let (mut zones, mut index) = ([Bitboard::EMPTY; 64], 0);
        while index < 64 {
            let middle = Square::at(inward(index % 8), inward(index / 8));
            zones[index as usize] = Bitboard(attacks::king(middle).0 | middle.bitboard().0);
            index += 1;
        }
        zones
    };
    ZONES[king.index()]
}

/// How many values [`offset`] has room for.
pub const OFFSETS: usize = 128;

/// Where `square` lies from `king`: eight times (7 plus the ranks ahead, as `side` sees it), plus
/// the files apart.
///
/// ```
/// # use steinitz_facts::{*, geometry::*}; use steinitz_board::{*, Color::*, Piece::*, Square::*};
/// assert_eq!(offset(G8, F6, Black), 8 * (7 + 2) + 1);
/// ```
#[inline(always)]
pub fn offset(king: Square, square: Square, side: Color) -> usize {
    static TABLE: [[u8; 64]; 64] = {
        let (mut table, mut index) = ([[0; 64]; 64], 0);
        while index < 64 * 64 {
            let (king, square) = (index / 64, index % 64);
            table[king][square] =
                (8 * (7 + square / 8 - king / 8) + (square % 8).abs_diff(king % 8)) as u8;
            index += 1;
        }
        table
    };
    usize::from(TABLE[king.relative(side).index()][square.relative(side).index()]) % OFFSETS
}

/// The squares [`ahead`] of one.
///
/// ```
/// # use steinitz_facts::{*, geometry::*}; use steinitz_board::{*, Color::*, Piece::*, Square::*};
/// assert_eq!(Vec::from_iter(path_of(C3, Black)), [C1, C2]);
/// ```
#[inline(always)]
pub const fn path_of(square: Square, side: Color) -> Bitboard {
    Bitboard(match side {
        Color::White => Bitboard::file(0).0 << 8 << square as u32,
        Color::Black => Bitboard::file(7).0 >> 8 >> (63 - square as u32),
    })
}

/// The [`distance`](Square::distance) of two squares, as the index of a table.
///
/// ```
/// # use steinitz_facts::{*, geometry::*}; use steinitz_board::{*, Color::*, Piece::*, Square::*};
/// assert_eq!(steps(G1, C3), 4);
/// ```
#[inline(always)]
pub fn steps(from: Square, to: Square) -> usize {
    static STEPS: [[u8; 64]; 64] = {
        let (mut steps, mut index) = ([[0; 64]; 64], 0);
        while index < 64 * 64 {
            let (from, to) = (index / 64, index % 64);
            steps[from][to] = Square::new(from as u32).distance(Square::new(to as u32));
            index += 1;
        }
        steps
    };
    usize::from(STEPS[from.index()][to.index()]) % 8
}
