//! The points that a piece attacks, whoever stands on them.

use steinitz_core::Color;

use super::{
    Bitboard, Piece, Square,
    tables::{
        ALONG_FILE, CENTERS, DIAGONALS, FILE_LINES, Line, POINTS, Point, RANK_LINES, WINDOW_CENTER,
    },
};

/// The attacks of a king or an advisor.
#[inline(always)]
pub fn king(from: Square) -> Bitboard {
    Bitboard(point(from).palace_steps)
}

/// The attacks of a set of pawns.
#[inline(always)]
pub fn pawns(pawns: Bitboard, side: Color) -> Bitboard {
    // One step forward and one aside leads from a diagonal's point to another only along it.
    let lines = Bitboard::palace(!side) & Bitboard(DIAGONALS);
    pawns.forward(side) | pawns.beside() | ((pawns & lines).forward(side).beside() & lines)
}

/// The attacks of a horse.
#[inline(always)]
pub fn horse(from: Square, occupied: Bitboard) -> Bitboard {
    let [a, b, c, d] = horse_strides(empty_window(from, occupied));
    from_window(from, (a | b | c | d) & point(from).horse)
}

/// The attacks of an elephant.
#[inline(always)]
pub fn elephant(from: Square, occupied: Bitboard) -> Bitboard {
    let empty = empty_window(from, occupied);
    let [a, b, c, d] = outward(horse_strides(empty), empty);
    from_window(from, (a | b | c | d) & point(from).elephant)
}

/// The attacks of a rook.
#[inline(always)]
pub fn rook(from: Square, occupied: Bitboard) -> Bitboard {
    let point = point(from);
    let (rank, file) = lines(point, occupied);
    let mut attacks = from_lines(point, rank.slide, file.slide);
    if Bitboard(DIAGONALS).contains(from) {
        // A palace step is a rook's move in any case, and the center is among them.
        attacks |= point.palace_steps;
        if point.palace_steps & CENTERS & occupied.0 == 0 {
            attacks |= point.far_corner;
        }
    }
    Bitboard(attacks)
}

/// The attacks of a cannon, given the cannons of both sides.
///
/// A cannon that stands at the end of a jump is included: it cannot be taken, but it is protected.
#[inline(always)]
pub fn cannon(from: Square, occupied: Bitboard, cannons: Bitboard) -> Bitboard {
    let point = point(from);
    let (rank, file) = lines(point, occupied);
    let (rank_limit, file_limit) = lines(point, cannons);
    let mut attacks = from_lines(point, rank.jump & rank_limit.slide, file.jump & file_limit.slide);
    if point.palace_steps & CENTERS & (occupied - cannons).0 != 0 {
        attacks |= point.far_corner;
    }
    Bitboard(attacks)
}

/// The attacks of any piece. See [`cannon`] for `cannons`.
#[inline(always)]
pub fn piece(
    piece: Piece,
    side: Color,
    from: Square,
    occupied: Bitboard,
    cannons: Bitboard,
) -> Bitboard {
    match piece {
        Piece::Pawn => pawns(from.bitboard(), side),
        Piece::Advisor | Piece::King => king(from),
        Piece::Elephant => elephant(from, occupied),
        Piece::Horse => horse(from, occupied),
        Piece::Cannon => cannon(from, occupied, cannons),
        Piece::Rook => rook(from, occupied),
    }
}

/// The points from which a piece would attack `target`.
///
/// They differ from its attacks where the way back is not the way there.
#[inline(always)]
pub(crate) fn sources(
    piece: Piece,
    side: Color,
    target: Square,
    occupied: Bitboard,
    cannons: Bitboard,
) -> Bitboard {
    match piece {
        Piece::Pawn => {
            let (target, lines) =
                (target.bitboard(), Bitboard::palace(!side) & Bitboard(DIAGONALS));
            let diagonal = (target & lines).forward(!side).beside() & lines;
            target.forward(!side) | target.beside() | diagonal
        }
        Piece::Horse | Piece::Elephant => {
            let empty = empty_window(target, occupied);
            let mut legs = outward([HERE; 4], !0);
            let mut landings = point(target).horse;
            if piece == Piece::Elephant {
                legs = outward(legs, empty);
                landings = point(target).elephant;
            }
            let [ne, nw, se, sw] = legs.map(|leg| leg & empty);
            let straight = (ne | nw) << 9 | (se | sw) >> 9 | (ne | se) << 1 | (nw | sw) >> 1;
            from_window(target, straight & landings)
        }
        _ => self::piece(piece, side, target, occupied, cannons),
    }
}

/// A window's own point.
const HERE: u64 = 1 << WINDOW_CENTER;

#[inline(always)]
fn point(square: Square) -> &'static Point {
    &POINTS[square.index() & 127]
}

#[inline(always)]
fn empty_window(center: Square, occupied: Bitboard) -> u64 {
    !((occupied.0 << WINDOW_CENTER >> center.0) as u64)
}

#[inline(always)]
fn from_window(center: Square, window: u64) -> Bitboard {
    Bitboard(u128::from(window) << center.0 >> WINDOW_CENTER)
}

/// One diagonal step on from each empty point: north-east, north-west, south-east and south-west.
#[inline(always)]
fn outward([ne, nw, se, sw]: [u64; 4], empty: u64) -> [u64; 4] {
    [(ne & empty) << 10, (nw & empty) << 8, (se & empty) >> 8, (sw & empty) >> 10]
}

/// A step straight and a step outward, by the direction of the second. Steps that leave the board
/// wrap around, and the caller masks them.
#[inline(always)]
fn horse_strides(empty: u64) -> [u64; 4] {
    let (north, south, east, west) = (HERE << 9, HERE >> 9, HERE << 1, HERE >> 1);
    outward([north | east, north | west, south | east, south | west], empty)
}

#[inline(always)]
fn lines(point: &Point, occupied: Bitboard) -> (Line, Line) {
    let (file, rank) = (usize::from(point.file & 15), usize::from(point.rank & 15));
    let on_rank = (occupied.0 >> ((9 * rank + 1) & 127)) as usize & 127;
    // Eight bits, nine apart, all meet in the product's top byte.
    let spaced = (occupied.0 >> (file + 9)) as u64 & 0x8040_2010_0804_0201;
    let on_file = (spaced.wrapping_mul(0x0101_0101_0101_0101) >> 56) as usize;
    (RANK_LINES[file][on_rank], FILE_LINES[rank][on_file])
}

#[inline(always)]
fn from_lines(point: &Point, on_rank: u16, on_file: u16) -> u128 {
    u128::from(on_rank) << ((9 * point.rank) & 127)
        | ALONG_FILE[usize::from(on_file & 1023)] << (point.file & 15)
}
