use steinitz_board::{Bitboard, Castling, Color, Game, Piece, Setup, Square, host};

use crate::{position, random_positions};

/// What the check says of a host that makes this mistake.
fn verdict(mistake: impl Fn(&mut Setup)) -> String {
    let build = |fen: &str| {
        let mut setup = *position(fen).setup();
        mistake(&mut setup);
        setup
    };
    host::check(build).map_or_else(|error| error.fault, |()| "fine".into())
}

fn renumbered(bit: fn(Square) -> Square) -> String {
    let renumber = |set: Bitboard| set.into_iter().map(bit).collect();
    verdict(|board| {
        (board.pieces, board.sides) = (board.pieces.map(renumber), board.sides.map(renumber))
    })
}

#[test]
fn the_check_names_each_mistake() {
    for (found, expected) in [
        (verdict(|_| {}), "fine"),
        (verdict(|board| board.halfmove_clock = 0), "fine"),
        (renumbered(Square::flip), "square order: bits 0 and 1 are a8 and b8"),
        (renumbered(Square::mirror), "square order: bits 0 and 1 are h1 and g1"),
        (renumbered(|square| Square::at(square.rank(), square.file())), "are a1 and a2"),
        (verdict(|board| board.sides.reverse()), "exchanged"),
        (verdict(|board| board.pieces[3] |= board.pieces[4]), "overlap on c2"),
        (verdict(|board| board.sides[0] |= board.sides[1]), "overlap"),
        (verdict(|board| board.pieces[5] = Bitboard::EMPTY), "disagree on g1"),
        (verdict(|board| board.remove(Square::E8)), "Black has no king"),
        (verdict(|board| board.pieces.swap(1, 2)), "c3 holds White's bishop, not White's knight"),
        (verdict(|board| board.side_to_move = Color::White), "side_to_move gives White"),
        (verdict(|board| board.castling_rooks = board.castling_rooks.mirror()), "castling_rooks"),
        (verdict(|board| board.halfmove_clock /= 2), "halfmove_clock gives 1, not 3"),
    ] {
        assert!(found.contains(expected), "{found:?} lacks {expected:?}");
    }
}

#[test]
fn validating_needs_no_reference() {
    let mut board = *position("4k3/8/8/8/8/8/8/4K3 w - - 0 1").setup();
    assert_eq!(host::validate(&board), Ok(()));
    board.put(Square::E8, Color::Black, Piece::Queen);
    assert!(host::validate(&board).is_err());
}

#[test]
fn the_mailbox_helper_and_the_packed_form_show_the_position() {
    for (position, _) in random_positions(4_000) {
        host::check_against(&position.pack(), &position).unwrap();
        if !position.is_chess960() {
            let mut board = Setup::from_mailbox(position.side_to_move(), |at| position.man_on(at));
            board.castling_rooks = Castling::of(&position).standard_rooks();
            host::check_against(&board, &position).unwrap();
        }
    }
}
