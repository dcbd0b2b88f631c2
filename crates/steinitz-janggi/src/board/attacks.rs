//! The points that a piece attacks, whoever stands on them.

// Shifting 128 bits is slow, so the work is done on one word. No two points of a rank, or
// within an elephant's reach have numbers that differ by 64. So such a set can be folded, its upper
// word onto its lower, moved by a rotation, and unfolded again with a mask.

use steinitz_core::Color;

use super::{
    Bitboard, Piece, Square,
    tables::{CENTERS, DIAGONALS, LINES, LINES_LEN, Line, Point},
};

/// The attacks of a king or an advisor.
#[inline(always)]
pub fn king(from: Square) -> Bitboard {
    Point::of(from).palace_steps
}

/// The attacks of a set of pawns.
#[inline(always)]
pub fn pawns(pawns: Bitboard, side: Color) -> Bitboard {
    steps(pawns, side, Bitboard::palace(!side))
}

/// The attacks of a horse.
#[inline(always)]
pub fn horse(from: Square, occupied: Bitboard) -> Bitboard {
    let [a, b, c, d] = horse_strides(empty_around(from, occupied));
    unfold(a | b | c | d, from.0, Point::of(from).horse)
}

/// The attacks of an elephant.
#[inline(always)]
pub fn elephant(from: Square, occupied: Bitboard) -> Bitboard {
    let empty = empty_around(from, occupied);
    let [a, b, c, d] = outward(horse_strides(empty), empty);
    unfold(a | b | c | d, from.0, Point::of(from).elephant)
}

/// The attacks of a rook.
#[inline(always)]
pub fn rook(from: Square, occupied: Bitboard) -> Bitboard {
    let point = Point::of(from);
    let (rank, file) = lines(point, occupied);
    let mut attacks = (rank.slide & point.whole_rank) | (file.slide & point.whole_file);
    if point.on_diagonal {
        // A palace step is a rook's move in any case, and the center is among them.
        attacks |= point.palace_steps;
        if !(point.palace_steps & CENTERS).intersects(occupied) {
            attacks |= point.far_corner;
        }
    }
    attacks
}

/// The attacks of a cannon, given the cannons of both sides.
///
/// A cannon that stands at the end of a jump is included: it cannot be taken, but it is protected.
#[inline(always)]
pub fn cannon(from: Square, occupied: Bitboard, cannons: Bitboard) -> Bitboard {
    let point = Point::of(from);
    let (rank, file) = lines(point, occupied);
    let (rank_limit, file_limit) = lines(point, cannons);
    let mut attacks = (rank.jump & rank_limit.slide & point.whole_rank)
        | (file.jump & file_limit.slide & point.whole_file);
    if point.on_diagonal && (point.palace_steps & CENTERS).intersects(occupied - cannons) {
        attacks |= point.far_corner;
    }
    attacks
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
        Piece::Pawn => steps(target.bitboard(), !side, Bitboard::palace(!side)),
        Piece::Horse | Piece::Elephant => {
            let empty = empty_around(target, occupied);
            let mut legs = outward([1; 4], !0);
            let mut landings = Point::of(target).horse;
            if piece == Piece::Elephant {
                legs = outward(legs, empty);
                landings = Point::of(target).elephant;
            }
            let [ne, nw, se, sw] = legs.map(|leg| leg & empty);
            let along_file = (ne | nw).rotate_left(9) | (se | sw).rotate_right(9);
            let along_rank = (ne | se).rotate_left(1) | (nw | sw).rotate_right(1);
            unfold(along_file | along_rank, target.0, landings)
        }
        _ => self::piece(piece, side, target, occupied, cannons),
    }
}

/// Steps aside, forward as `side` sees it, and forward along the diagonals of one palace.
#[inline(always)]
fn steps(from: Bitboard, side: Color, palace: Bitboard) -> Bitboard {
    let straight = from.forward(side) | from.beside();
    let lines = palace & DIAGONALS;
    if !from.intersects(lines) {
        return straight;
    }
    // One step forward and one aside leads from a diagonal's point to another only along it.
    straight | ((from & lines).forward(side).beside() & lines)
}

/// The set in one word, turned so that the point numbered `origin` is bit 0.
#[inline(always)]
fn fold(set: Bitboard, origin: u8) -> u64 {
    (set.0 as u64 | (set.0 >> 64) as u64).rotate_right(origin.into())
}

/// The points of `within` that a word, folded from `origin`, holds.
#[inline(always)]
fn unfold(word: u64, origin: u8, within: Bitboard) -> Bitboard {
    let word = word.rotate_left(origin.into());
    let (low, high) = (word & within.0 as u64, word & (within.0 >> 64) as u64);
    Bitboard(u128::from(high) << 64 | u128::from(low))
}

#[inline(always)]
fn empty_around(center: Square, occupied: Bitboard) -> u64 {
    !fold(occupied & Point::of(center).near, center.0)
}

/// One diagonal step on from each empty point: north-east, north-west, south-east and south-west.
#[inline(always)]
fn outward([ne, nw, se, sw]: [u64; 4], empty: u64) -> [u64; 4] {
    let [ne, nw, se, sw] = [ne & empty, nw & empty, se & empty, sw & empty];
    [ne.rotate_left(10), nw.rotate_left(8), se.rotate_right(8), sw.rotate_right(10)]
}

/// A step straight and a step outward, by the direction of the second. Steps that leave the board
/// wrap around, and are lost in unfolding.
#[inline(always)]
fn horse_strides(empty: u64) -> [u64; 4] {
    let (north, south, east, west) = (1 << 9, 1 << (64 - 9), 1 << 1, 1 << (64 - 1));
    outward([north | east, north | west, south | east, south | west], empty)
}

#[inline(always)]
fn lines(point: &Point, occupied: Bitboard) -> (&'static Line, &'static Line) {
    let on_rank = fold(occupied & point.whole_rank, point.seconds[0]) & 127;
    // Eight bits, nine apart, all meet in the product's top byte.
    let spaced = (occupied.0 >> (point.seconds[1] & 63)) as u64 & 0x8040_2010_0804_0201;
    let on_file = spaced.wrapping_mul(0x0101_0101_0101_0101) >> 56;
    let entry = |row: u16, pattern: u64| &LINES[(usize::from(row) + pattern as usize) % LINES_LEN];
    (entry(point.rows[0], on_rank), entry(point.rows[1], on_file))
}
