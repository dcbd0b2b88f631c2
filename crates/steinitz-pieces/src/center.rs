//! The centre, and room to move.

use steinitz_board::Piece;
use steinitz_core::{BothReading, BothSquares, Term, weights};
use steinitz_facts::{
    Both, Facts, Placement,
    geometry::{CENTER, WIDE_CENTER},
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
        /// For each piece: each safe square of the centre files behind the pawns.
        BEHIND_PAWNS = (1, 0);
        BEHIND = (0, 0);
        KNIGHT_FORWARD = (0, 0);
        BISHOP_FORWARD = (0, 0);
        ROOK_FORWARD = (0, 0);
        QUEEN_FORWARD = (0, 0);
        BISHOP_CENTER = (0, 0);
        TWICE = (0, 0);
        FIRM = (0, 0);
        KING_ROOM = (0, 0);
        BREAKS = (0, 0);
        ENTRY = (0, 0);
        OWN_BLOCK = (0, 0);
        ACTIVE = (0, 0), chances;
        COUNTERPLAY = (0, 0), chances;
        TARGETS = (0, 0), chances;
        PUSHABLE = (0, 0), chances;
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
    fn read_both(&self, board: &Placement, r: &mut impl BothReading) {
        let [us, them] = board.camps();
        let center = Both::relative(CENTER) & !them.pawn_attacks();
        r.on(Self::PAWN, us.pawns() & center);
        r.on(Self::PIECE, us.officers() & center);
        r.on(
            Self::NEAR,
            us.minors() & Both::relative(WIDE_CENTER & !CENTER) & !them.pawn_attacks(),
        );
    }
}

impl Term for Space {
    type Facts = Facts;

    #[inline(always)]
    fn read_both(&self, facts: &Facts, r: &mut impl BothReading) {
        let [us, them] = facts.camps();
        let (ours, theirs, pawns) = (us.attacked(), them.attacked(), us.pawns());
        let middle = Both::relative(WIDE_CENTER.fill_files()) & Both::ranks(1, 4);
        let behind = pawns.backward().fill_backward() & middle & !theirs;
        let (pieces, squares) = (us.officers().counts(), behind.counts());
        r.times_on(Self::BEHIND_PAWNS, [pieces[0] * squares[0], pieces[1] * squares[1]], behind);
        r.on(Self::BEHIND, behind);
        r.on(Self::CONTROL, ours & !theirs);
        r.on(Self::INVASION, ours & !theirs & Both::ranks(4, 7));
        r.on(Self::CONTESTED, ours & theirs & !them.firm());
        r.on(Self::CENTER, ours & !them.firm() & Both::relative(CENTER));
        let pushes = pawns.forward() & !(us.men() | them.men()) & (ours | !theirs);
        r.on(Self::PUSHES, pushes);
        r.on(Self::PUSHABLE, pushes);
        r.on(Self::BREAKS, pushes & them.pawn_attacks());
        r.on(Self::OBSTRUCTED, pawns & them.officers().backward());
        r.on(Self::OWN_BLOCK, pawns & us.officers().backward());
        let forward = Both::ranks(4, 7) & !them.pawn_attacks();
        r.on(Self::KNIGHT_FORWARD, us.attacks(Piece::Knight) & forward);
        r.on(Self::BISHOP_FORWARD, us.attacks(Piece::Bishop) & forward);
        r.on(Self::ROOK_FORWARD, us.attacks(Piece::Rook) & forward);
        r.on(Self::QUEEN_FORWARD, us.attacks(Piece::Queen) & forward);
        r.on(Self::BISHOP_CENTER, us.attacks(Piece::Bishop) & Both::relative(CENTER));
        r.on(Self::TWICE, us.attacked_twice() & !them.attacked_twice() & Both::ranks(3, 7));
        r.on(Self::FIRM, us.firm() & !them.firm());
        r.on(Self::KING_ROOM, us.attacks(Piece::King) & !us.men() & !theirs);
        r.on(Self::ENTRY, us.attacks(Piece::Rook) & Both::ranks(5, 7) & !theirs);
        r.on(Self::ACTIVE, ours & !theirs & Both::ranks(4, 7));
        r.on(Self::COUNTERPLAY, theirs & !ours & Both::ranks(0, 3));
        r.on(Self::TARGETS, ours & them.pawns() & !them.pawn_attacks());
    }
}
