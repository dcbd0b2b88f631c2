//! Terms about one piece at a time. Tables go first by kind, from knight to queen.

use steinitz_board::Color;
use steinitz_core::{Reading, Term, weights};
use steinitz_facts::{
    Officer,
    geometry::{OFFSETS, offset, ranks},
};

weights! {
    /// A curve over the number of safe squares that each piece attacks.
    pub struct Mobility as "mobility" {
        SAFE[4][32] = |kind, n| (curve(kind, n), curve(kind, n));
        /// Those of them in the enemy's half.
        FORWARD[4][8] = (0, 0);
    }

    /// A value for each piece on each square, seen with its own king on the left.
    pub struct WingSquares as "wing_squares" {
        /// By whether the kings are on opposite wings, and the kind.
        POST[4][128] = (0, 0);
    }

    /// Where each piece stands from the two kings; see [`offset`].
    pub struct KingDistance as "king_distance" {
        OWN[4][OFFSETS] = (0, 0);
        ENEMY[4][OFFSETS] = (0, 0);
    }
}

/// The first squares matter most.
fn curve(kind: i32, squares: i32) -> i32 {
    let usual = [4, 5, 6, 9][kind as usize];
    120 * squares / (squares + usual) - 60
}

impl Term for Mobility {
    type Facts = Officer;

    #[inline(always)]
    fn read(&self, officer: &Officer, us: Color, r: &mut impl Reading) {
        let squares = officer.attacks & officer.safe;
        r.on(Self::SAFE.at(officer.kind()).at(squares.count() as usize % 32), officer.square);
        let forward = (squares & ranks(us, 4, 7)).count() as usize;
        r.on(Self::FORWARD.at(officer.kind()).at(forward), officer.square);
    }
}

impl Term for WingSquares {
    type Facts = Officer;

    #[inline(always)]
    fn read(&self, officer: &Officer, _: Color, r: &mut impl Reading) {
        r.on(Self::POST.at(officer.kind()).at(officer.post), officer.square);
    }
}

impl Term for KingDistance {
    type Facts = Officer;

    #[inline(always)]
    fn read(&self, officer: &Officer, us: Color, r: &mut impl Reading) {
        let (kind, square) = (officer.kind(), officer.square);
        r.on(Self::OWN.at(kind).at(offset(officer.own_king, square, us)), square);
        r.on(Self::ENEMY.at(kind).at(offset(officer.enemy_king, square, us)), square);
    }
}
