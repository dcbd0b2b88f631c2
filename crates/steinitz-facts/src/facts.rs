//! The one walk over the pieces, and what it finds.

use core::ops::Deref;

use arrayvec::ArrayVec;
use steinitz_board::{
    Bitboard, Color, Piece, Square,
    attacks::{self, Sliders},
};
use steinitz_core::Shows;

use crate::{Kings, Material, Pawns, Placement};

/// A [`Placement`], whose methods it shares, with every attack on the board.
///
/// Bishops and rooks see through queens, and rooks through friendly rooks too. A piece that is
/// pinned to its king attacks only along the pin.
#[derive(Clone, Debug)]
// With the lists last, the compiler can tell that writing to them changes nothing else.
#[repr(C)]
pub struct Facts {
    placement: Placement,
    sides: [Attacks; 2],
    lists: [[List; 4]; 2],
}

/// No side has more than fifteen pieces.
type List = ArrayVec<Bitboard, 15>;

#[derive(Clone, Copy, Debug, Default)]
struct Attacks {
    by_kind: [Bitboard; 6],
    once: Bitboard,
    twice: Bitboard,
    king_blockers: Bitboard,
    king_diagonals: Bitboard,
    king_lines: Bitboard,
}

impl Attacks {
    #[inline(always)]
    fn find(board: &Placement, us: Color, sliders: impl Sliders, lists: &mut [List; 4]) -> Self {
        let (king, occupied) = (board.king(us), board.occupied());
        let for_bishops = occupied ^ board.of_kind(Piece::Queen);
        let for_rooks = for_bishops ^ board.pieces(us, Piece::Rook);
        let blockers = king_blockers(board, us);
        let (pawns, around_king) = (board.pawns().attacks(us), attacks::king(king));
        let mut once = pawns | around_king;
        let mut twice = pawns & around_king | board.pawns().double_attacks(us);
        macro_rules! walk {
            ($piece:ident, |$square:ident| $attacks:expr) => {{
                let (mut all, list) = (Bitboard::EMPTY, &mut lists[Piece::$piece.index() - 1]);
                list.clear();
                for $square in board.pieces(us, Piece::$piece) {
                    let mut attacks = $attacks;
                    if blockers.contains($square) {
                        seldom();
                        attacks &= attacks::line(king, $square);
                    }
                    (all, twice, once) = (all | attacks, twice | once & attacks, once | attacks);
                    if list.try_push(attacks).is_err() {
                        seldom();
                        break;
                    }
                }
                all
            }};
        }
        let by_kind = [
            pawns,
            walk!(Knight, |square| attacks::knight(square)),
            walk!(Bishop, |square| sliders.bishop(square, for_bishops)),
            walk!(Rook, |square| sliders.rook(square, for_rooks)),
            walk!(Queen, |square| sliders.bishop(square, occupied)
                | sliders.rook(square, occupied)),
            around_king,
        ];
        Self {
            by_kind,
            once,
            twice,
            king_blockers: blockers,
            king_diagonals: sliders.bishop(king, occupied),
            king_lines: sliders.rook(king, occupied),
        }
    }
}

#[cold]
#[inline(always)]
fn seldom() {}

#[inline(always)]
fn king_blockers(board: &Placement, us: Color) -> Bitboard {
    let (king, queens) = (board.king(us), board.pieces(!us, Piece::Queen));
    let aiming = attacks::bishop_rays(king) & (board.pieces(!us, Piece::Bishop) | queens)
        | attacks::rook_rays(king) & (board.pieces(!us, Piece::Rook) | queens);
    let mut blockers = Bitboard::EMPTY;
    for slider in aiming {
        let between = attacks::between(king, slider) & board.occupied();
        blockers |= if between.several() { Bitboard::EMPTY } else { between };
    }
    blockers
}

impl Facts {
    /// Facts with no attacks yet. They are filled in place, since moving them would copy the lists.
    #[inline(always)]
    pub(crate) fn new(placement: Placement) -> Self {
        let lists = || [List::new(), List::new(), List::new(), List::new()];
        Self { placement, sides: Default::default(), lists: [lists(), lists()] }
    }

    #[inline(always)]
    pub(crate) fn find_attacks(&mut self, sliders: impl Sliders) {
        let [white, black] = &mut self.lists;
        self.sides = [
            Attacks::find(&self.placement, Color::White, sliders, white),
            Attacks::find(&self.placement, Color::Black, sliders, black),
        ];
    }

    /// The squares that a side's men of one kind attack.
    #[inline(always)]
    pub fn attacks(&self, side: Color, piece: Piece) -> Bitboard {
        self.sides[side.index()].by_kind[piece.index()]
    }

    /// The squares that a side's knights and bishops attack.
    #[inline(always)]
    pub fn minor_attacks(&self, side: Color) -> Bitboard {
        self.attacks(side, Piece::Knight) | self.attacks(side, Piece::Bishop)
    }

    /// Each of a side's pieces of one kind, with its attacks. Pawns and kings are not listed.
    #[inline(always)]
    pub fn attacks_by_piece(&self, side: Color, piece: Piece) -> impl Iterator<Item = (Square, Bitboard)> {
        let list = self.lists[side.index()].get(piece.index().wrapping_sub(1));
        let attacks = list.map_or(&[][..], List::as_slice);
        self.pieces(side, piece).into_iter().zip(attacks.iter().copied())
    }

    /// The squares that a side attacks.
    #[inline(always)]
    pub fn attacked(&self, side: Color) -> Bitboard {
        self.sides[side.index()].once
    }

    /// The squares that a side attacks with two men or more.
    #[inline(always)]
    pub fn attacked_twice(&self, side: Color) -> Bitboard {
        self.sides[side.index()].twice
    }

    /// The men of either colour that alone stand between a side's king and an enemy slider: its
    /// own are pinned, and the enemy's can discover check.
    #[inline(always)]
    pub fn king_blockers(&self, side: Color) -> Bitboard {
        self.sides[side.index()].king_blockers
    }

    /// The squares from which an enemy piece of this kind would check a side's king.
    #[inline(always)]
    pub fn checking_squares(&self, side: Color, piece: Piece) -> Bitboard {
        let Attacks { king_diagonals, king_lines, .. } = self.sides[side.index()];
        match piece {
            Piece::Pawn => attacks::pawns(self.pieces(side, Piece::King), side),
            Piece::Knight => attacks::knight(self.king(side)),
            Piece::Bishop => king_diagonals,
            Piece::Rook => king_lines,
            Piece::Queen => king_diagonals | king_lines,
            Piece::King => Bitboard::EMPTY,
        }
    }
}

impl Deref for Facts {
    type Target = Placement;

    #[inline(always)]
    fn deref(&self) -> &Placement {
        &self.placement
    }
}

macro_rules! shows {
    ($($narrower:ty: |$facts:pat_param| $part:expr;)*) => {$(
        impl Shows<$narrower> for Facts {
            #[inline(always)]
            fn show(&self) -> &$narrower {
                let $facts = self;
                $part
            }
        }
    )*};
}

shows! {
    (): |_| &();
    Material: |facts| facts.material();
    Pawns: |facts| facts.pawns();
    Kings: |facts| facts.kings();
    Placement: |facts| &facts.placement;
}
