use steinitz_board::{Color, Game, Square};

use crate::position;

#[test]
fn a_pawn_is_given_only_where_it_is_safe_legal_and_no_check() {
    let board = position("4k3/8/8/8/r7/8/7P/4K3 b - - 3 9");
    let with = |side, square: Square| board.with_safe_pawn(side, square as u8);
    assert_eq!(with(Color::White, Square::C3), Some(position("4k3/8/8/8/r7/2P5/7P/4K3 b - - 3 9")));
    assert_eq!(with(Color::Black, Square::C4), Some(position("4k3/8/8/8/r1p5/8/7P/4K3 b - - 3 9")));
    for (side, square) in [
        (Color::White, Square::C4),
        (Color::White, Square::H2),
        (Color::White, Square::B1),
        (Color::White, Square::H8),
        (Color::Black, Square::G3),
    ] {
        assert_eq!(with(side, square), None, "{side:?} on {square}");
    }
    assert_eq!(board.with_safe_pawn(Color::White, 64), None);
}
