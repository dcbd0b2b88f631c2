//! Every attack on the board.

use core::ops::Deref;

use arrayvec::ArrayVec;
use steinitz_board::{
    Bitboard, Color, Piece, Square,
    attacks::{self, Magic},
};

use crate::{
    Kings, Material, Officer, Pawns, Placement, Structure, overview::Overview, walk::reach,
};

/// A [`Placement`], whose methods it shares, with every attack on the board.
///
/// Bishops and rooks see through queens, and rooks through friendly rooks too. A pinned piece
/// attacks as any other; see [`king_blockers`](Self::king_blockers).
///
/// Examples without a position are about [the crate's](crate).
// Nothing in here is indexed at run time, so the compiler keeps it in registers and drops what no
// term reads.
#[derive(Clone, Debug)]
pub struct Facts {
    placement: Placement,
    pub(crate) by_kind: [[Bitboard; 2]; 6],
    /// The squares that an odd number of knights and rooks attack.
    pub(crate) odd: [Bitboard; 2],
    pub(crate) king_blockers: [Bitboard; 2],
    pub(crate) king_diagonals: [Bitboard; 2],
    pub(crate) king_lines: [Bitboard; 2],
    /// What follows from all of that, for terms that read both sides.
    pub(crate) overview: Overview,
    /// The piece that the walk has just found.
    pub(crate) in_hand: Officer,
}

impl Facts {
    /// Facts with no attacks yet.
    #[inline(always)]
    pub(crate) fn new(placement: Placement) -> Self {
        let none = [Bitboard::EMPTY; 2];
        Self {
            placement,
            by_kind: [none, none, none, none, none, none],
            odd: none,
            king_blockers: none,
            king_diagonals: none,
            king_lines: none,
            overview: Overview::empty(),
            in_hand: Officer::NONE,
        }
    }

    /// The squares that a side's men of one kind attack.
    ///
    /// ```
    /// # use steinitz_facts::{*, geometry::*}; use steinitz_board::{*, Color::*, Piece::*, Square::*};
    /// # let fen = "r3k2r/pp3ppp/2n5/1B1p4/3P4/2P2N2/P4PPP/R3K2R w KQkq - 4 12";
    /// # let board = Facts::of(&fen.parse::<Position>().unwrap());
    /// assert_eq!(Vec::from_iter(board.attacks(White, Bishop) & board.side(Black)), [C6]);
    /// ```
    #[inline(always)]
    pub fn attacks(&self, side: Color, piece: Piece) -> Bitboard {
        self.by_kind[piece.index()][side.index()]
    }

    /// The squares that a side's knights and bishops attack.
    ///
    /// ```
    /// # use steinitz_facts::{*, geometry::*}; use steinitz_board::{*, Color::*, Piece::*, Square::*};
    /// # let fen = "r3k2r/pp3ppp/2n5/1B1p4/3P4/2P2N2/P4PPP/R3K2R w KQkq - 4 12";
    /// # let board = Facts::of(&fen.parse::<Position>().unwrap());
    /// assert_eq!(Vec::from_iter(board.minor_attacks(Black) & board.side(White)), [D4]);
    /// ```
    #[inline(always)]
    pub fn minor_attacks(&self, side: Color) -> Bitboard {
        self.attacks(side, Piece::Knight) | self.attacks(side, Piece::Bishop)
    }

    /// Each of a side's men of one kind, with its attacks. They are looked up again, so a term
    /// about [`Officer`](crate::Officer)s is faster.
    ///
    /// ```
    /// # use steinitz_facts::{*, geometry::*}; use steinitz_board::{*, Color::*, Piece::*, Square::*};
    /// # let fen = "r3k2r/pp3ppp/2n5/1B1p4/3P4/2P2N2/P4PPP/R3K2R w KQkq - 4 12";
    /// # let board = Facts::of(&fen.parse::<Position>().unwrap());
    /// let (square, attacks) = board.attacks_by_piece(White, Knight)[0];
    /// assert_eq!((square, attacks.count()), (F3, 8));
    /// ```
    #[inline(always)]
    pub fn attacks_by_piece(&self, side: Color, piece: Piece) -> ArrayVec<(Square, Bitboard), 16> {
        let mut list = ArrayVec::new();
        for square in self.pieces(side, piece).into_iter().take(list.capacity()) {
            list.push((square, reach(self, side, piece, square, Magic)));
        }
        list
    }

    /// The squares that a side attacks.
    ///
    /// ```
    /// # use steinitz_facts::{*, geometry::*}; use steinitz_board::{*, Color::*, Piece::*, Square::*};
    /// # let fen = "r3k2r/pp3ppp/2n5/1B1p4/3P4/2P2N2/P4PPP/R3K2R w KQkq - 4 12";
    /// # let board = Facts::of(&fen.parse::<Position>().unwrap());
    /// assert_eq!(Vec::from_iter(board.side(Black) & !board.attacked(Black)), [D5, B7, G7, A8, H8]);
    /// ```
    #[inline(always)]
    pub fn attacked(&self, side: Color) -> Bitboard {
        self.overview.attacked.of(side)
    }

    /// The squares that a side attacks with two men or more. A promoted piece may not add to the
    /// count of its kind.
    ///
    /// ```
    /// # use steinitz_facts::{*, geometry::*}; use steinitz_board::{*, Color::*, Piece::*, Square::*};
    /// # let fen = "r3k2r/pp3ppp/2n5/1B1p4/3P4/2P2N2/P4PPP/R3K2R w KQkq - 4 12";
    /// # let board = Facts::of(&fen.parse::<Position>().unwrap());
    /// assert!(board.attacked_twice(White).contains(D4));
    /// ```
    #[inline(always)]
    pub fn attacked_twice(&self, side: Color) -> Bitboard {
        self.overview.attacked_twice.of(side)
    }

    /// The men of either colour that alone stand between a side's king and an enemy slider: its
    /// own are pinned, and the enemy's can discover check.
    ///
    /// ```
    /// # use steinitz_facts::{*, geometry::*}; use steinitz_board::{*, Color::*, Piece::*, Square::*};
    /// # let fen = "r3k2r/pp3ppp/2n5/1B1p4/3P4/2P2N2/P4PPP/R3K2R w KQkq - 4 12";
    /// # let board = Facts::of(&fen.parse::<Position>().unwrap());
    /// assert_eq!(Vec::from_iter(board.king_blockers(Black)), [C6]);
    /// ```
    #[inline(always)]
    pub fn king_blockers(&self, side: Color) -> Bitboard {
        self.king_blockers[side.index()]
    }

    /// The squares from which an enemy piece of this kind would check a side's king.
    ///
    /// ```
    /// # use steinitz_facts::{*, geometry::*}; use steinitz_board::{*, Color::*, Piece::*, Square::*};
    /// # let fen = "r3k2r/pp3ppp/2n5/1B1p4/3P4/2P2N2/P4PPP/R3K2R w KQkq - 4 12";
    /// # let board = Facts::of(&fen.parse::<Position>().unwrap());
    /// assert_eq!(Vec::from_iter(board.checking_squares(Black, Knight)), [D6, F6, C7, G7]);
    /// ```
    #[inline(always)]
    pub fn checking_squares(&self, side: Color, piece: Piece) -> Bitboard {
        let (king_diagonals, king_lines) =
            (self.king_diagonals[side.index()], self.king_lines[side.index()]);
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

shows!(Facts {
    (): |_| &();
    Material: |facts| facts.material();
    Pawns: |facts| facts.pawns();
    Kings: |facts| facts.kings();
    Structure: |facts| facts.structure();
    Placement: |facts| &facts.placement;
});
