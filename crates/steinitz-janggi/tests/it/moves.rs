use std::collections::HashSet;

use steinitz_janggi::{Move, PackedPosition, Position, Rules, prelude::*};

use crate::{games::random_positions, position, slow};

pub(crate) fn sorted_moves(position: &Position) -> Vec<String> {
    let mut moves: Vec<String> = position.legal_moves().iter().map(Move::to_string).collect();
    moves.sort();
    moves
}

#[test]
fn perft_suite_passes() {
    let mut counts = 0;
    for line in include_str!("../data/perft.epd").lines() {
        let mut fields = line.split(" ;");
        let position: Position = fields.next().unwrap().parse().unwrap();
        for (depth, field) in (1..).zip(fields) {
            assert_eq!(format!("D{depth} {}", position.perft(depth)), field, "{position}");
            counts += 1;
        }
    }
    assert_eq!(counts, 4 * 47);
}

#[test]
fn perft_depends_on_bikjang() {
    let counts = Position::RULES.iter().map(|&rules| Position::start(rules, 0).perft(4));
    assert_eq!(counts.collect::<Vec<_>>(), [1_065_277, 1_065_277, 1_083_563, 1_083_563]);
}

#[test]
fn there_are_sixteen_starts() {
    let start = |setup| Position::start(Rules::Janggi, setup).to_string();
    let suite = include_str!("../data/perft.epd").lines().take(16);
    let known: HashSet<String> =
        suite.map(|line| line.split(" ;").next().unwrap().into()).collect();
    assert_eq!((0..40).map(start).collect::<HashSet<_>>(), known);
    assert_eq!(start(0), Position::default().to_string());
}

#[test]
fn moves_match_the_slow_generator() {
    for position in random_positions(60) {
        let over = position.legal_moves().is_empty() && !position.in_check();
        if !over {
            assert_eq!(sorted_moves(&position), slow::legal_moves(&position), "{position:?}");
        }
        let checked = slow::Board::new(&position).in_check(position.side_to_move());
        assert_eq!(position.in_check(), checked, "{position:?}");
        let mut captures = position.legal_moves();
        captures.retain(|mv| position.gain(*mv) > 0);
        assert_eq!(position.noisy_moves(), captures, "{position:?}");
    }
}

#[test]
fn positions_survive_packing_and_flipping() {
    assert_eq!(size_of::<PackedPosition>(), 40);
    for position in random_positions(40) {
        // This also compares the key kept up move by move with one made afresh.
        assert_eq!(Position::unpack(&position.pack()), position);
        assert_eq!(position.color_flipped().color_flipped(), position);
        assert_eq!(position.color_flipped().legal_moves().len(), position.legal_moves().len());
    }
}

#[test]
fn move_text_reads_back() {
    for position in random_positions(4) {
        for mv in position.legal_moves() {
            assert_eq!(position.parse_uci(&position.uci(mv, position.rules())), Some(mv));
        }
    }
    let start = Position::default();
    assert_eq!(start.parse_uci("@@@@"), start.parse_uci("e2e2"));
    for text in ["", "a1", "a1a1", "a1a4", "a0a1", "j1j2", "a1a2q", "a10a9", "졸a4a5", "a4a5졸"] {
        assert_eq!(start.parse_uci(text), None, "{text}");
    }
}

#[test]
fn a_pass_changes_the_key_of_the_same_board() {
    let start = Position::default();
    let (passed, null) = (start.after(start.parse_uci("e2e2").unwrap()), start.after_null_move());
    assert_ne!(passed.key(), null.unwrap().key());
    assert_eq!(passed.after_null_move(), None, "it would stand for the pass that ends the game");
}

#[test]
fn exchanges_follow_screens_and_blocks() {
    for (pieces, mv, points) in [
        ("Kd1 kf10 Ra1 na5", "a1a5", 5),
        ("Kd1 kf10 Ra1 na5 pa6", "a1a5", 5 - 13),
        // The rook behind joins in.
        ("Kd1 kf10 Ra1 Ra2 na5 ra9", "a2a5", 5),
        // A cannon does not take a cannon, but takes a rook.
        ("Kd1 kf10 Ca1 Pa4 na5 pa8 ca9", "a1a5", 5),
        ("Kd1 kf10 Ra1 na5 pa8 ca9", "a1a5", 5 - 13),
        // The pawn that takes back was the cannon's screen.
        ("Kd1 kf10 Nb3 Ra1 ba5 pa6 ca9", "b3a5", 3 - 5 + 2),
        // The horse's leg is blocked, or not.
        ("Kd1 kf10 Ra1 ba5 nb7 pb6", "a1a5", 3),
        ("Kd1 kf10 Ra1 ba5 nb7", "a1a5", 3 - 13),
        // The king takes only what is unprotected.
        ("Kd1 kf10 Ra9 ae9", "a9e9", 3 - 13),
        ("Kd1 kf10 Ra9 ae9 Pe8", "a9e9", 3),
    ] {
        let position = position(pieces);
        assert_eq!(position.exchange(position.parse_uci(mv).unwrap()), 50 * points, "{pieces}");
    }
    assert!(Position::default().is_quiet());
    assert!(!position("Kd1 kf10 Ra1 na5").is_quiet());
    assert!(!position("Kd1 kd10").is_quiet());
}
