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
pub struct Facts {
    placement: Placement,
    sides: [Attacks; 2],
}

#[derive(Clone, Debug)]
struct Attacks {
    by_kind: [Bitboard; 6],
    once: Bitboard,
    twice: Bitboard,
    king_blockers: Bitboard,
    king_diagonals: Bitboard,
    king_lines: Bitboard,
    by_piece: [ArrayVec<(Square, Bitboard), 15>; 4],
}

impl Attacks {
    #[inline(always)]
    fn none() -> Self {
        Self {
            by_kind: [Bitboard::EMPTY; 6],
            once: Bitboard::EMPTY,
            twice: Bitboard::EMPTY,
            king_blockers: Bitboard::EMPTY,
            king_diagonals: Bitboard::EMPTY,
            king_lines: Bitboard::EMPTY,
            by_piece: [ArrayVec::new(), ArrayVec::new(), ArrayVec::new(), ArrayVec::new()],
        }
    }

    #[inline(always)]
    fn find(&mut self, board: &Placement, us: Color, sliders: impl Sliders) {
        let (king, occupied) = (board.king(us), board.occupied());
        let queens = board.pieces(us, Piece::Queen) | board.pieces(!us, Piece::Queen);
        let for_bishops = occupied ^ queens;
        let for_rooks = for_bishops ^ board.pieces(us, Piece::Rook);
        let blockers = king_blockers(board, us);
        let (pawns, around_king) = (board.pawns().attacks(us), attacks::king(king));
        let mut once = pawns | around_king;
        let mut twice = pawns & around_king | board.pawns().double_attacks(us);
        macro_rules! walk {
            ($piece:ident, |$square:ident| $attacks:expr) => {
                let mut all = Bitboard::EMPTY;
                for $square in board.pieces(us, Piece::$piece) {
                    let mut attacks = $attacks;
                    if blockers.contains($square) {
                        seldom();
                        attacks &= attacks::line(king, $square);
                    }
                    (all, twice, once) = (all | attacks, twice | once & attacks, once | attacks);
                    // No side has more than fifteen pieces, unless the host's board is corrupt.
                    let _ = self.by_piece[Piece::$piece.index() - 1].try_push(($square, attacks));
                }
                self.by_kind[Piece::$piece.index()] = all;
            };
        }
        walk!(Knight, |square| attacks::knight(square));
        walk!(Bishop, |square| sliders.bishop(square, for_bishops));
        walk!(Rook, |square| sliders.rook(square, for_rooks));
        walk!(Queen, |square| sliders.bishop(square, occupied) | sliders.rook(square, occupied));
        self.by_kind[Piece::Pawn.index()] = pawns;
        self.by_kind[Piece::King.index()] = around_king;
        (self.once, self.twice, self.king_blockers) = (once, twice, blockers);
        self.king_diagonals = sliders.bishop(king, occupied);
        self.king_lines = sliders.rook(king, occupied);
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
        Self { placement, sides: [Attacks::none(), Attacks::none()] }
    }

    #[inline(always)]
    pub(crate) fn find_attacks(&mut self, sliders: impl Sliders) {
        self.sides[0].find(&self.placement, Color::White, sliders);
        self.sides[1].find(&self.placement, Color::Black, sliders);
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
    pub fn attacks_by_piece(&self, side: Color, piece: Piece) -> &[(Square, Bitboard)] {
        match self.sides[side.index()].by_piece.get(piece.index().wrapping_sub(1)) {
            Some(list) => list,
            None => &[],
        }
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
