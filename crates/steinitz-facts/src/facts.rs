//! Every attack on the board.

use core::ops::Deref;

use arrayvec::ArrayVec;
use steinitz_board::{
    Bitboard, Color, Piece, Square,
    attacks::{self, Magic},
};
use steinitz_core::Shows;

use crate::{Kings, Material, Pawns, Placement, walk::reach};

/// A [`Placement`], whose methods it shares, with every attack on the board.
///
/// Bishops and rooks see through queens, and rooks through friendly rooks too. A pinned piece
/// attacks as any other; see [`king_blockers`](Self::king_blockers).
// Nothing in here is indexed at run time, so the compiler keeps it in registers and drops what no
// term reads.
#[derive(Clone, Debug)]
pub struct Facts {
    placement: Placement,
    pub(crate) sides: [Attacks; 2],
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Attacks {
    pub(crate) by_kind: [Bitboard; 6],
    /// The squares that two knights or two rooks attack.
    pub(crate) repeated: Bitboard,
    pub(crate) king_blockers: Bitboard,
    pub(crate) king_diagonals: Bitboard,
    pub(crate) king_lines: Bitboard,
}

/// The squares attacked once or more, and twice or more.
#[inline(always)]
pub(crate) fn overlay<B>([a, b, c, d, e, f]: [B; 6], repeated: B) -> [B; 2]
where
    B: Copy + core::ops::BitAnd<Output = B> + core::ops::BitOr<Output = B>,
{
    let (first, second) = (a | b | c, d | e | f);
    [first | second, repeated | first & second | (a & b | (a | b) & c) | (d & e | (d | e) & f)]
}

impl Facts {
    /// Facts with no attacks yet.
    #[inline(always)]
    pub(crate) fn new(placement: Placement) -> Self {
        Self { placement, sides: Default::default() }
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

    /// Each of a side's men of one kind, with its attacks. They are looked up again, so a term
    /// about [`Officer`](crate::Officer)s is faster.
    #[inline(always)]
    pub fn attacks_by_piece(&self, side: Color, piece: Piece) -> ArrayVec<(Square, Bitboard), 16> {
        let mut list = ArrayVec::new();
        for square in self.pieces(side, piece).into_iter().take(list.capacity()) {
            list.push((square, reach(self, side, piece, square, Magic)));
        }
        list
    }

    /// The squares that a side attacks.
    #[inline(always)]
    pub fn attacked(&self, side: Color) -> Bitboard {
        overlay(self.sides[side.index()].by_kind, Bitboard::EMPTY)[0]
    }

    /// The squares that a side attacks with two men or more. Promoted bishops and queens count as
    /// one with their fellows.
    #[inline(always)]
    pub fn attacked_twice(&self, side: Color) -> Bitboard {
        let Attacks { by_kind, repeated, .. } = self.sides[side.index()];
        overlay(by_kind, repeated | self.pawns().double_attacks(side))[1]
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
