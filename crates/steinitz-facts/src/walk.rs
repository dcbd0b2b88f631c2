//! The one walk over the pieces.

use steinitz_board::{
    Bitboard, BoardView, Color, Piece, Square,
    attacks::{self, Magic, Sliders},
};
use steinitz_core::Walker;

use crate::{Facts, Officer, Placement, overview::Overview};

impl Facts {
    /// The facts of a board, for trying out an idea or testing a term's helpers. A stack finds its
    /// own, and faster.
    ///
    /// ```
    /// # use steinitz_facts::{*, geometry::*}; use steinitz_board::{*, Color::*, Piece::*, Square::*};
    /// let board = Facts::of(&"4k3/8/8/8/8/8/8/1N2K3 w - - 0 1".parse::<Position>().unwrap());
    /// assert_eq!(Vec::from_iter(board.attacks(White, Knight)), [D2, A3, C3]);
    /// ```
    pub fn of(board: &(impl BoardView + ?Sized)) -> Self {
        let mut facts = Self::new(Placement::new(board));
        Walk(Magic).walk(&mut facts, |_, _| {});
        facts
    }
}

/// The walk, with a way to look up the attacks of bishops and rooks.
#[derive(Clone, Copy)]
pub(crate) struct Walk<S>(pub(crate) S);

impl<S: Sliders> Walker<Facts> for Walk<S> {
    #[inline(always)]
    fn walk(self, facts: &mut Facts, mut found: impl FnMut(&Facts, Color)) {
        use {Color::*, Piece::*};

        self.begin(facts, White);
        self.begin(facts, Black);
        // Cheap pieces go first, since where a piece is safe depends on the cheaper enemies.
        self.pieces(facts, White, Knight, &mut found);
        self.pieces(facts, White, Bishop, &mut found);
        self.pieces(facts, Black, Knight, &mut found);
        self.pieces(facts, Black, Bishop, &mut found);
        self.pieces(facts, Black, Rook, &mut found);
        self.pieces(facts, White, Rook, &mut found);
        self.pieces(facts, White, Queen, &mut found);
        self.pieces(facts, Black, Queen, &mut found);
        self.end(facts, White);
        self.end(facts, Black);
        facts.overview = Overview::of(facts);
    }
}

impl<S: Sliders> Walk<S> {
    /// The attacks of the pawns and the king.
    #[inline(always)]
    fn begin(&self, facts: &mut Facts, us: Color) {
        let (king, side) = (facts.king(us), us.index());
        facts.by_kind[Piece::Pawn.index()][side] = facts.camps()[0].pawn_attacks().of(us);
        facts.by_kind[Piece::King.index()][side] = attacks::king(king);
    }

    /// The lines to the king.
    #[inline(always)]
    fn end(&self, facts: &mut Facts, us: Color) {
        let (king, side) = (facts.king(us), us.index());
        facts.king_blockers[side] = king_blockers(facts, us);
        facts.king_diagonals[side] = self.0.bishop(king, facts.occupied());
        facts.king_lines[side] = self.0.rook(king, facts.occupied());
    }

    #[inline(always)]
    fn pieces(
        &self,
        facts: &mut Facts,
        us: Color,
        piece: Piece,
        found: &mut impl FnMut(&Facts, Color),
    ) {
        let mut all = Bitboard::EMPTY;
        let mut odd = facts.odd[us.index()];
        let first = Officer::on_a1(facts, us, piece);
        for square in facts.pieces(us, piece) {
            let attacks = reach(facts, us, piece, square, self.0);
            if matches!(piece, Piece::Knight | Piece::Rook) {
                odd ^= attacks;
            }
            all |= attacks;
            facts.in_hand = first.moved(square, attacks);
            found(facts, us);
        }
        facts.by_kind[piece.index()][us.index()] = all;
        facts.odd[us.index()] = odd;
    }
}

/// What a piece attacks, with x-rays.
#[inline(always)]
pub(crate) fn reach(
    facts: &Facts,
    us: Color,
    piece: Piece,
    square: Square,
    sliders: impl Sliders,
) -> Bitboard {
    let occupied = facts.occupied();
    let without_queens = occupied ^ facts.of_kind(Piece::Queen);
    match piece {
        Piece::Pawn | Piece::King => attacks::piece(piece, us, square, occupied),
        Piece::Knight => attacks::knight(square),
        Piece::Bishop => sliders.bishop(square, without_queens),
        Piece::Rook => sliders.rook(square, without_queens ^ facts.pieces(us, Piece::Rook)),
        Piece::Queen => sliders.bishop(square, occupied) | sliders.rook(square, occupied),
    }
}

#[inline(always)]
fn king_blockers(board: &Placement, us: Color) -> Bitboard {
    let (king, queens) = (board.king(us), board.of_kind(Piece::Queen));
    let aiming = attacks::bishop_rays(king) & (board.of_kind(Piece::Bishop) | queens)
        | attacks::rook_rays(king) & (board.of_kind(Piece::Rook) | queens);
    let mut blockers = Bitboard::EMPTY;
    for slider in aiming & board.side(!us) {
        let between = attacks::between(king, slider) & board.occupied();
        blockers |= if between.several() { Bitboard::EMPTY } else { between };
    }
    blockers
}
