//! What each side attacks, found piece by piece.

use steinitz_core::Color;

use super::{
    Facts, Officer, Placement,
    geometry::{FromKing, around_king},
    officer_index,
};
use crate::{
    Bitboard, Piece, Square, attacks,
    board::{Below, Point, Wide},
};

/// One side's attacks. The slots are fixed so that the compiler can drop what no term reads.
#[derive(Clone, Debug, Default)]
pub(super) struct Reach {
    pub(super) officers: [[Option<Officer>; 2]; 4],
    pub(super) by_kind: [Wide; 7],
    pub(super) all: Wide,
    pub(super) twice: Wide,
}

/// What is the same for all of a side's officers.
pub(super) struct Field {
    us: Color,
    /// The points that are safe moves.
    open: Wide,
    /// Those that an enemy pawn can attack after one step.
    chased: Wide,
    /// The side's own, and the enemy's.
    pawns: [Wide; 2],
    around_kings: [&'static [FromKing; 128]; 2],
}

impl Field {
    /// It needs the pawns' attacks.
    #[inline(always)]
    pub(super) fn new(facts: &Facts, us: Color) -> Self {
        let pawn_attacks = facts.reach[(!us).index()].by_kind[Piece::Pawn.index()];
        let occupied = facts.wide_side(us) | facts.wide_side(!us);
        let steps = pawn_attacks - occupied;
        let [left, right] = steps.aside();
        Self {
            us,
            open: (Bitboard::FULL.wide() - (occupied | pawn_attacks)).now(),
            chased: (steps.forward(!us) | left | right).now(),
            pawns: [facts.wide_pieces(us, Piece::Pawn), facts.wide_pieces(!us, Piece::Pawn)],
            around_kings: [around_king(facts.king(us)), around_king(facts.king(!us))],
        }
    }
}

impl Reach {
    #[inline(always)]
    pub(super) fn find_steps(&mut self, board: &Placement, us: Color) {
        let (palace, pawns) = (Bitboard::palace(us), board.wide_pieces(us, Piece::Pawn));
        let (attacks, twice) = attacks::pawns_and_twice(pawns, us);
        self.twice = twice;
        self.count(Piece::Pawn, attacks);
        self.count(Piece::King, attacks::king(board.king(us)).wide());
        // A palace lies in one word. Without an advisor the scans end on points that attack nothing.
        let (first, word) = (64 * us.index() as u32, (board.of_kind(Piece::Advisor) & palace).0);
        let word = (word >> first) as u64;
        let steps = |bit: u32| attacks::king(Square((first + bit) as u8)).wide() & palace.wide();
        self.count(Piece::Advisor, steps(word.trailing_zeros()));
        self.count(Piece::Advisor, steps((word & word.wrapping_sub(1)).trailing_zeros()));
    }

    #[inline(always)]
    fn count(&mut self, piece: Piece, attacks: Wide) {
        self.by_kind[piece.index()] = (self.by_kind[piece.index()] | attacks).now();
        self.twice = (self.twice | (self.all & attacks)).now();
        self.all = (self.all | attacks).now();
    }

    #[inline(always)]
    pub(super) fn add(
        &mut self,
        board: &Placement,
        field: &Field,
        piece: Piece,
        square: Square,
        slot: usize,
    ) -> Officer {
        let &Field { us, open, chased, pawns, around_kings: [ours, theirs] } = field;
        let cannons = board.of_kind(Piece::Cannon);
        let attacks = attacks::officer(piece, square, board.occupied(), cannons).now();
        match piece {
            Piece::Cannon => self.count(piece, attacks - board.wide_pieces(!us, Piece::Cannon)),
            _ => self.count(piece, attacks),
        }
        let (point, at) = (Point::of(square), square.index() & 127);
        let (ahead, is_chased) = (point.ahead[us.index()].wide(), chased & point.itself.wide());
        let among_pawns = [ahead & pawns[1], ahead & pawns[0], is_chased, is_chased];
        let officer = Officer {
            piece,
            square,
            attacks: attacks.get(),
            safe_moves: (attacks & open).count() as u32,
            from_kings: [ours[at], theirs[at]],
            among_pawns: Below::new(Wide::which_any(among_pawns) & 7),
        };
        self.officers[officer_index(piece)][slot] = Some(officer);
        officer
    }
}
