//! A pawn on its way to queen, and the two kings.

use steinitz_board::{Bitboard, Color, Square, attacks};
use steinitz_facts::{
    Placement,
    geometry::{facing, path_of},
};

use super::claim::steps;
use crate::pawn_wins;

/// Seen with the pawn going up one of the files a to d.
#[derive(Clone, Copy)]
pub(super) struct Runner {
    pub(super) pawn: Square,
    /// The pawn's own king.
    pub(super) escort: Square,
    /// The other king.
    pub(super) chaser: Square,
    /// Whether the pawn's side is to move.
    pub(super) to_move: bool,
    origin: (Square, Color),
}

/// What becomes of a pawn if only the kings take part.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Prospect {
    Caught,
    /// It queens with its king's help.
    Escorted,
    /// It queens without losing a move.
    Runs,
}

/// What a pawn does to the race as it queens.
#[derive(Clone, Copy)]
pub(super) enum NewQueen {
    Idle,
    Checks,
    /// It attacks the square on which the enemy pawn would queen.
    Covers,
}

impl Runner {
    pub(super) fn new(board: &Placement, side: Color, pawn: Square) -> Self {
        let see = |square| facing(square, pawn, side);
        Self {
            pawn: see(pawn),
            escort: see(board.king(side)),
            chaser: see(board.king(!side)),
            to_move: board.side_to_move() == side,
            origin: (pawn, side),
        }
    }

    /// Any other square in the same view.
    pub(super) fn see(&self, square: Square) -> Square {
        facing(square, self.origin.0, self.origin.1)
    }

    pub(super) fn turn(&self) -> usize {
        self.to_move.into()
    }

    pub(super) fn file(&self) -> usize {
        self.pawn.file().into()
    }

    /// From the second rank, as a table counts them.
    pub(super) fn rank(&self) -> usize {
        self.pawn.rank().saturating_sub(1).into()
    }

    pub(super) fn goal(&self) -> Square {
        Square::at(self.pawn.file(), 7)
    }

    pub(super) fn next(&self) -> Square {
        Square::at(self.pawn.file(), (self.pawn.rank() + 1).min(7))
    }

    pub(super) fn path(&self) -> Bitboard {
        path_of(self.pawn, Color::White)
    }

    pub(super) fn moves(&self) -> i32 {
        moves_to_queen(self.pawn)
    }

    /// The half-moves until it has queened, if its king must first step out of the way.
    pub(super) fn half_moves(&self) -> i32 {
        2 * (self.moves() + i32::from(self.path().contains(self.escort))) - i32::from(self.to_move)
    }

    /// The rule of the square: the steps that the chaser has to spare, or lacks if negative.
    pub(super) fn chasers_spare_steps(&self) -> i32 {
        self.moves() + i32::from(!self.to_move) - steps(self.chaser, self.goal())
    }

    pub(super) fn ranks_to(&self, square: Square) -> i32 {
        i32::from(square.rank()) - i32::from(self.pawn.rank())
    }

    /// Positive toward the far wing.
    pub(super) fn files_to(&self, square: Square) -> i32 {
        i32::from(square.file()) - i32::from(self.pawn.file())
    }

    pub(super) fn wins_alone(&self) -> bool {
        let turn = if self.to_move { Color::White } else { Color::Black };
        pawn_wins(Color::White, self.escort, self.pawn, self.chaser, turn)
    }

    /// `barred` are squares of the real board that the chaser must walk around.
    pub(super) fn prospect(&self, barred: Bitboard) -> Prospect {
        match self.runs(barred) {
            true => Prospect::Runs,
            false if self.wins_alone() => Prospect::Escorted,
            false => Prospect::Caught,
        }
    }

    /// Plays the race out, with the chaser on every square that it could have reached.
    pub(super) fn runs(&self, barred: Bitboard) -> bool {
        // However he walks, the chaser is too far from the last square of the race.
        if self.chasers_spare_steps() + i32::from(self.path().contains(self.escort)) < 0 {
            return true;
        }
        let (anchor, side) = self.origin;
        let barred = if anchor.file() < 4 { barred } else { barred.mirror() }.relative(side);
        let open = !(barred | attacks::king(self.escort));
        let step = |reached: Bitboard| reached | around(reached) & open;
        let (mut reached, mut pawn) = (self.chaser.bitboard(), self.pawn.bitboard());
        if !self.to_move {
            reached = step(reached);
        }
        if self.path().contains(self.escort) {
            reached = step(reached);
        }
        if self.pawn.rank() == 1 && (reached & (pawn | self.next().bitboard())).is_empty() {
            pawn = self.next().bitboard();
        }
        while pawn.any() && (reached & pawn).is_empty() {
            (pawn, reached) = (pawn.forward(Color::White), step(reached));
        }
        pawn.is_empty()
    }

    /// `rival` is an enemy pawn, in this view.
    pub(super) fn new_queen(&self, rival: Square) -> NewQueen {
        let men = self.escort.bitboard() | self.chaser.bitboard();
        let reach = attacks::bishop(self.goal(), men) | attacks::rook(self.goal(), men);
        match reach {
            _ if reach.contains(Square::at(rival.file(), 0)) => NewQueen::Covers,
            _ if reach.contains(self.chaser) => NewQueen::Checks,
            _ => NewQueen::Idle,
        }
    }
}

/// For a pawn that goes up an open file, with its double step.
pub(super) fn moves_to_queen(pawn: Square) -> i32 {
    (7 - i32::from(pawn.rank())).min(5)
}

/// These squares, and all that a king's step leads to.
pub(super) fn around(squares: Bitboard) -> Bitboard {
    let row = squares | squares.beside();
    row | row.forward(Color::White) | row.forward(Color::Black)
}
