//! The centre, and room to move.

use steinitz_board::{Color, Piece};
use steinitz_core::{Reading, Term, weights};
use steinitz_facts::{
    Facts, Placement,
    geometry::{CENTER, WIDE_CENTER, ranks},
};

weights! {
    /// Men posted in the centre where no enemy pawn attacks them.
    pub struct Center as "center" {
        /// A pawn on d4, e4, d5 or e5.
        PAWN = (15, 2), range(1, 400);
        /// A piece on one of those squares.
        PIECE = (25, 20), range(2, 400);
        /// A knight or bishop on the ring around them.
        NEAR = (15, 10), range(1, 400);
    }

    /// The squares that a side holds.
    pub struct Space as "space" {
        /// By the number of pieces: each safe square of the centre files behind the pawns.
        BEHIND_PAWNS[8] = |pieces| (pieces / 2, 0);
        /// Each square that it attacks and the enemy does not.
        CONTROL = (1, 1);
        /// Each such square in the enemy's half.
        INVASION = (1, 1);
        /// Each square that both attack, unless the enemy holds it firmly.
        CONTESTED = (3, 1);
        CENTER = (2, 0);
        /// Each pawn that can safely step forward.
        PUSHES = (3, 5);
        /// Each pawn with a piece in front of it.
        OBSTRUCTED = (0, 0);
    }
}

impl Term for Center {
    type Facts = Placement;

    #[inline(always)]
    fn read(&self, board: &Placement, us: Color, r: &mut impl Reading) {
        let safe = !board.pawns().attacks(!us);
        r.on(Self::PAWN, board.pieces(us, Piece::Pawn) & CENTER & safe);
        r.on(Self::PIECE, board.officers(us) & CENTER & safe);
        r.on(Self::NEAR, board.minors(us) & WIDE_CENTER & !CENTER & safe);
    }
}

impl Term for Space {
    type Facts = Facts;

    #[inline(always)]
    fn read(&self, facts: &Facts, us: Color, r: &mut impl Reading) {
        let (ours, theirs, pawns) = (facts.attacked(us), facts.attacked(!us), facts.pawns().of(us));
        let behind =
            pawns.backward(us).fill_forward(!us) & WIDE_CENTER.fill_files() & ranks(us, 1, 4);
        let pieces = facts.officers(us).count() as usize;
        r.on(Self::BEHIND_PAWNS.at(pieces), behind & !theirs);
        r.on(Self::CONTROL, ours & !theirs);
        r.on(Self::INVASION, ours & !theirs & ranks(us, 4, 7));
        let firm =
            facts.attacks(!us, Piece::Pawn) | facts.attacked_twice(!us) & !facts.attacked_twice(us);
        r.on(Self::CONTESTED, ours & theirs & !firm);
        r.on(Self::CENTER, ours & !firm & CENTER);
        r.on(Self::PUSHES, pawns.forward(us) & !facts.occupied() & (ours | !theirs));
        r.on(Self::OBSTRUCTED, pawns & facts.officers(!us).backward(us));
    }
}
