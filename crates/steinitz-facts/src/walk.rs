//! The one walk over the pieces.

use steinitz_board::{
    Bitboard, Color, Piece, Square,
    attacks::{self, Sliders},
};
use steinitz_core::Walker;

use crate::{Facts, Officer, Placement, facts::Attacks};

pub(crate) struct Walk<S, const VECTOR_COUNTS: bool>(pub(crate) S);

impl<S: Sliders, const VECTOR_COUNTS: bool> Walker<Facts> for Walk<S, VECTOR_COUNTS> {
    const VECTOR_COUNTS: bool = VECTOR_COUNTS;

    type Item = Officer;

    #[inline(always)]
    fn walk(self, facts: &mut Facts, mut found: impl FnMut(Color, &Officer)) {
        use {Color::*, Piece::*};

        facts.sides = [self.begin(facts, White), self.begin(facts, Black)];
        // Cheap pieces go first, since where a piece is safe depends on the cheaper enemies.
        self.pieces(facts, White, Knight, &mut found);
        self.pieces(facts, White, Bishop, &mut found);
        self.pieces(facts, Black, Knight, &mut found);
        self.pieces(facts, Black, Bishop, &mut found);
        self.pieces(facts, Black, Rook, &mut found);
        self.pieces(facts, White, Rook, &mut found);
        self.pieces(facts, White, Queen, &mut found);
        self.pieces(facts, Black, Queen, &mut found);
    }
}

impl<S: Sliders, const VECTOR_COUNTS: bool> Walk<S, VECTOR_COUNTS> {
    /// All that concerns the pawns and the king.
    #[inline(always)]
    fn begin(&self, board: &Placement, us: Color) -> Attacks {
        let (king, none) = (board.king(us), Bitboard::EMPTY);
        let (pawns, around_king) = (board.pawns().attacks(us), attacks::king(king));
        Attacks {
            by_kind: [pawns, none, none, none, none, around_king],
            king_blockers: king_blockers(board, us),
            king_diagonals: self.0.bishop(king, board.occupied()),
            king_lines: self.0.rook(king, board.occupied()),
            repeated: none,
        }
    }

    #[inline(always)]
    fn pieces(
        &self,
        facts: &mut Facts,
        us: Color,
        piece: Piece,
        found: &mut impl FnMut(Color, &Officer),
    ) {
        let mut all = Bitboard::EMPTY;
        let mut repeated = facts.sides[us.index()].repeated;
        let first = Officer::on_a1(facts, us, piece);
        for square in facts.pieces(us, piece) {
            let attacks = reach(facts, us, piece, square, self.0);
            if matches!(piece, Piece::Knight | Piece::Rook) {
                repeated |= all & attacks;
            }
            all |= attacks;
            found(us, &first.moved(square, attacks));
        }
        let ours = &mut facts.sides[us.index()];
        (ours.by_kind[piece.index()], ours.repeated) = (all, repeated);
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
