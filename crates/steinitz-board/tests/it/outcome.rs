use steinitz_board::{Color, Game, Position};
use steinitz_core::Repetition;

use crate::{position, uci};

/// The first half-move after which the game is over by rule. `0000` is a null move.
fn ends_at(fen: &str, moves: &str, repetition: Repetition) -> Option<usize> {
    let (mut now, mut earlier) = (position(fen), Vec::<Position>::new());
    moves.split(' ').find_map(|text| {
        earlier.push(now);
        now = if text == "0000" {
            now.after_null_move().unwrap()
        } else {
            now.after(uci(&now, text))
        };
        now.outcome_by_rule(&earlier, repetition).map(|_| earlier.len())
    })
}

#[test]
fn repetition_counts_returns_of_the_same_position() {
    let shuffle = ["a1a2 a8a7 a2a1 a7a8"; 3].join(" ");
    let plain = "r3k3/8/8/8/8/8/8/R3K3 w - - 0 1";
    assert_eq!(ends_at(plain, &shuffle, Repetition::First), Some(4));
    assert_eq!(ends_at(plain, &shuffle, Repetition::ByRule), Some(8));
    // The first position, with its castling rights, never comes back.
    assert_eq!(ends_at("r3k3/8/8/8/8/8/8/R3K3 w Qq - 0 1", &shuffle, Repetition::ByRule), Some(10));
    assert_eq!(ends_at(plain, "a1b1 0000 b1a1 0000", Repetition::First), None);
}

#[test]
fn mate_outranks_the_fifty_move_rule() {
    let fen = "6k1/5ppp/8/8/8/8/8/2R3K1 w - - 99 120";
    assert_eq!(ends_at(fen, "c1c2", Repetition::ByRule), Some(1));
    assert_eq!(ends_at(fen, "c1c8", Repetition::ByRule), None);
    let mate = position(fen).after(uci(&position(fen), "c1c8"));
    assert_eq!(mate.outcome(&[]).unwrap().winner, Some(Color::White));
}

#[test]
fn null_moves_are_refused_in_check_and_in_pawn_endings() {
    assert_eq!(position("4k3/8/8/8/8/8/4r3/R3K3 w - - 0 1").after_null_move(), None);
    assert_eq!(position("r3k3/8/8/8/8/8/4P3/4K3 w - - 0 1").after_null_move(), None);
    assert_eq!(
        position("4k3/8/8/3pP3/8/8/8/R3K3 w Q d6 0 9").after_null_move(),
        Some(position("4k3/8/8/3pP3/8/8/8/R3K3 b Q - 1 9"))
    );
}
