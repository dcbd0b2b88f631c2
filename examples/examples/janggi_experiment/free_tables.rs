//! Full tables whose means may move, so that one can take credit for its piece's value. The ready
//! terms of these names keep theirs fixed.

use steinitz_janggi::{Color, Piece, Square, facts::Placement, prelude::*, weights};

weights! {
    pub(crate) struct FreePieceSquares as "piece_squares" {
        ELEPHANT[10][5] = (0, 0);
        HORSE[10][5] = (0, 0);
        CANNON[10][5] = (0, 0);
        ROOK[10][5] = (0, 0);
    }

    pub(crate) struct FreePawnSquares as "pawn_squares" {
        PAWN[7][5] = (0, 0);
    }
}

/// The rank as `us` counts it, and the file from the nearer edge.
fn cell(square: Square, us: Color) -> (usize, usize) {
    (square.relative(us).rank().into(), square.file().min(8 - square.file()).into())
}

impl Term for FreePieceSquares {
    type Facts = Placement;

    #[inline(always)]
    fn read(&self, board: &Placement, us: Color, r: &mut impl Reading) {
        let tables = [Self::ELEPHANT, Self::HORSE, Self::CANNON, Self::ROOK];
        for (table, &piece) in tables.iter().zip(&Piece::ALL[Piece::Elephant.index()..]) {
            for square in board.pieces(us, piece) {
                let (rank, file) = cell(square, us);
                r.on(table.at(rank).at(file), square);
            }
        }
    }
}

impl Term for FreePawnSquares {
    type Facts = Placement;

    #[inline(always)]
    fn read(&self, board: &Placement, us: Color, r: &mut impl Reading) {
        for square in board.pieces(us, Piece::Pawn) {
            let (rank, file) = cell(square, us);
            r.on(Self::PAWN.at(rank.saturating_sub(3)).at(file), square);
        }
    }
}
