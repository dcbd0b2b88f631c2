//! Terms about one piece at a time. Tables go first by kind, from knight to queen.

use steinitz_board::Color;
use steinitz_core::{Reading, Term, weights};
use steinitz_facts::Officer;

weights! {
    /// A curve over the number of safe squares that each piece attacks.
    pub struct Mobility as "mobility" {
        SAFE_SQUARES[4][28] = |kind, squares| (curve(kind, squares), curve(kind, squares));
    }

    /// Piece-square tables that depend on where the kings are; see [`Officer::post`].
    pub struct Posts as "posts" {
        KNIGHT[8][8][8] = |_, rank, file| (central(8, rank, file), central(6, rank, file));
        BISHOP[8][8][8] = |_, rank, file| (central(2, rank, file), central(3, rank, file));
        ROOK[8][8][8] = |_, rank, _| (2 * rank, 3 * rank);
        QUEEN[8][8][8] = |_, rank, file| (0, central(5, rank, file));
    }
}

/// The first squares matter most.
fn curve(kind: i32, squares: i32) -> i32 {
    let usual = [4, 5, 6, 9][kind as usize];
    160 * squares / (squares + usual) - 80
}

fn central(slope: i32, rank: i32, file: i32) -> i32 {
    slope * (rank.min(7 - rank) + file.min(7 - file) - 3)
}

impl Term for Mobility {
    type Facts = Officer;

    #[inline(always)]
    fn read(&self, officer: &Officer, _: Color, r: &mut impl Reading) {
        r.on(Self::SAFE_SQUARES.at(officer.kind()).at(officer.safe_moves()), officer.square());
    }
}

impl Term for Posts {
    type Facts = Officer;

    #[inline(always)]
    fn read(&self, officer: &Officer, _: Color, r: &mut impl Reading) {
        let table = [Self::KNIGHT, Self::BISHOP, Self::ROOK, Self::QUEEN][officer.kind()];
        r.on(table.flat(officer.post()), officer.square());
    }
}
