//! The points that a piece attacks, whoever stands on them.

// Shifting 128 bits is slow, so the work is done on one word. No two points within an elephant's
// reach have numbers that differ by 64. So such a set can be folded, its upper word onto its lower,
// moved by a rotation, and unfolded again with a mask.

use steinitz_core::Color;

use super::{
    Bitboard, Piece, Square, Wide,
    leaps::{ELEPHANT_BACK, ELEPHANT_FIRST, ELEPHANT_SECOND, HORSE, HORSE_BACK},
    tables::{CENTERS, DIAGONALS, Line, Point},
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
    officer(Piece::Horse, from, occupied, Bitboard::EMPTY).get()
}

/// The attacks of an elephant.
#[inline(always)]
pub fn elephant(from: Square, occupied: Bitboard) -> Bitboard {
    officer(Piece::Elephant, from, occupied, Bitboard::EMPTY).get()
}

/// The attacks of a rook.
#[inline(always)]
pub fn rook(from: Square, occupied: Bitboard) -> Bitboard {
    officer(Piece::Rook, from, occupied, Bitboard::EMPTY).get()
}

/// The attacks of a cannon, given the cannons of both sides.
///
/// A cannon that stands at the end of a jump is included: it cannot be taken, but it is protected.
#[inline(always)]
pub fn cannon(from: Square, occupied: Bitboard, cannons: Bitboard) -> Bitboard {
    officer(Piece::Cannon, from, occupied, cannons).get()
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
        _ => officer(piece, from, occupied, cannons).get(),
    }
}

/// The attacks of an elephant, a horse, a cannon or a rook.
#[inline(always)]
pub(crate) fn officer(piece: Piece, from: Square, occupied: Bitboard, cannons: Bitboard) -> Wide {
    let point = Point::of(from);
    match piece {
        Piece::Elephant => {
            let around = around(from, occupied);
            let landings = ELEPHANT_FIRST.past(around) & ELEPHANT_SECOND.past(around);
            unfold(landings, from, point.elephant)
        }
        Piece::Horse => unfold(HORSE.past(around(from, occupied)), from, point.horse),
        Piece::Cannon => {
            let ((rank, file), limits) = (lines(point, occupied), lines(point, cannons));
            let mut attacks = (rank.jump.wide() & limits.0.slide.wide() & point.whole_rank.wide())
                | (file.jump.wide() & limits.1.slide.wide() & point.whole_file.wide());
            if point.is_corner && center(from).intersects(occupied - cannons) {
                attacks |= point.far_corner.wide();
            }
            attacks
        }
        _ => {
            let (rank, file) = lines(point, occupied);
            // A palace step is a rook's move in any case.
            let mut attacks = (rank.slide.wide() & point.whole_rank.wide())
                | (file.slide.wide() & point.whole_file.wide())
                | point.palace_steps.wide();
            if point.is_corner && !center(from).intersects(occupied) {
                attacks |= point.far_corner.wide();
            }
            attacks
        }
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
        Piece::Advisor | Piece::King => king(target),
        _ => officer_sources(piece, target, occupied, cannons).get(),
    }
}

/// The same for an elephant, a horse, a cannon or a rook.
#[inline(always)]
pub(crate) fn officer_sources(
    piece: Piece,
    target: Square,
    occupied: Bitboard,
    cannons: Bitboard,
) -> Wide {
    let (point, around) = (Point::of(target), around(target, occupied));
    match piece {
        Piece::Elephant => unfold(ELEPHANT_BACK.past(around), target, point.elephant),
        Piece::Horse => unfold(HORSE_BACK.past(around), target, point.horse),
        _ => officer(piece, target, occupied, cannons),
    }
}

/// The center of the palace on the same half of the board.
#[inline(always)]
fn center(from: Square) -> Bitboard {
    CENTERS & Bitboard::palace(if from.0 < 45 { Color::White } else { Color::Black })
}

/// The points of its file that a rook would attack.
#[inline(always)]
pub(crate) fn along_file(from: Square, occupied: Bitboard) -> Wide {
    let point = Point::of(from);
    lines(point, occupied).1.slide.wide() & point.whole_file.wide()
}

/// The attacks of a set of pawns, and the points that two of them attack.
#[inline(always)]
pub(crate) fn pawns_and_twice(pawns: Wide, side: Color) -> (Wide, Wide) {
    let ([left, right], ahead) = (pawns.aside(), pawns.forward(side));
    let (all, twice) = (left | right | ahead, (left & right) | ((left | right) & ahead));
    let lines = (Bitboard::palace(!side) & DIAGONALS).wide();
    if !(pawns & lines).any() {
        return (all, twice);
    }
    let [left, right] = (pawns & lines).forward(side).aside();
    (all | ((left | right) & lines), twice | (((left & right) | (all & (left | right))) & lines))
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

/// What could block a leap from or to `center`, in one word, turned so that `center` is bit 0.
#[inline(always)]
fn around(center: Square, occupied: Bitboard) -> u64 {
    let near = (occupied & Point::of(center).near).0;
    (near as u64 | (near >> 64) as u64).rotate_right(center.0.into())
}

/// The points of `within` that a word, folded from `center`, holds.
#[inline(always)]
fn unfold(word: u64, center: Square, within: Bitboard) -> Wide {
    Wide::twice(word.rotate_left(center.0.into())) & within.wide()
}

#[inline(always)]
fn lines(point: &Point, occupied: Bitboard) -> (&'static Line, &'static Line) {
    // A rank's inner points never lie in both words.
    let word = if point.seconds[0] < 64 { occupied.0 as u64 } else { (occupied.0 >> 64) as u64 };
    let on_rank = word >> (point.seconds[0] & 63) & 127;
    // Eight bits, nine apart, all meet in the product's top byte.
    let spaced = (occupied.0 >> (point.seconds[1] & 63)) as u64 & 0x8040_2010_0804_0201;
    let on_file = spaced.wrapping_mul(0x0101_0101_0101_0101) >> 56;
    (&point.along_rank[on_rank as usize], &point.along_file[on_file as usize])
}
