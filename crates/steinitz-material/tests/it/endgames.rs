use steinitz_core::{Color, Evaluator};
use steinitz_material::Endgames;

use crate::{draws::counted, support::position};

/// White's score, which must not depend on the color or the wing.
#[track_caller]
fn score(men: &str) -> i32 {
    let (mut stack, position) = (counted(Endgames), position(men));
    let score = stack.evaluate_for(&position, Color::White);
    assert_eq!(stack.evaluate_for(&position.color_flipped(), Color::Black), score, "{men}");
    assert_eq!(stack.evaluate_for(&position.mirrored(), Color::White), score, "{men}");
    score.centipawns()
}

#[track_caller]
fn assert_rising(positions: &[&str]) {
    let scores: Vec<i32> = positions.iter().map(|men| score(men)).collect();
    assert!(scores.is_sorted_by(|a, b| a < b), "{positions:?} score {scores:?}");
}

#[test]
fn king_and_pawn_is_a_clear_win_or_exactly_level() {
    assert_eq!(score("Kg4 g3 v Kg6"), 0);
    assert!(score("Kg4 g3 v Kg6 b") > 400);
    assert_rising(&["Ka1 h4 v Ka8", "Ka1 h5 v Ka8", "Ka1 h7 v Ka7", "Ka1 Qh8 v Ka7"]);
}

#[test]
fn the_wrong_rook_pawn_cannot_win() {
    for men in ["Ke3 Bd3 h5 v Kh8", "Ke3 Bd3 h4 h5 v Kg7", "Ke3 h4 h5 v Kg8", "Ke3 Bd3 h5 v Kh8 a7"]
    {
        assert!((0..=20).contains(&score(men)), "{men}");
    }
    // The right bishop; the king is away; another pawn; another piece; the other corner.
    for (men, count) in [
        ("Ke3 Bd2 h5 v Kh8", 400),
        ("Ke3 Bd3 h5 v Kf8", 400),
        ("Ke3 Bd3 g4 h5 v Kh8", 500),
        ("Ke3 Nd3 h5 v Kh8", 400),
        ("Ke3 Bd3 a5 v Ka8", 400),
        ("Ke3 Bd3 a2 h5 v Kh8", 500),
    ] {
        assert_eq!(score(men), count, "{men}");
    }
}

#[test]
fn a_side_that_cannot_mate_is_never_ahead_but_may_be_behind() {
    for men in ["Bc1 v a7", "Nb1 v a7 b7", "Nb1 Ng1 v Nb8", "Bc1 Be3 v a7"] {
        assert!((0..=20).contains(&score(men)), "{men}");
    }
    assert_eq!(score("Nb1 v a7 b7 c7 d7"), -100);
    assert_eq!(score("Nb1 Ng1 v a7"), 500);
}

#[test]
fn a_bare_king_is_driven_to_the_edge_and_approached() {
    for men in ["Qb1", "Rb1", "Bb1 Bc1", "Nb1 Nc1 Nd1"] {
        let steps = ["Ka1 {} v Kd5", "Kd3 {} v Kd5", "Kd6 {} v Kd8", "Kh6 {} v Kh8"];
        let steps = steps.map(|kings| kings.replace("{}", men));
        assert_rising(&steps.each_ref().map(String::as_str));
    }
}

#[test]
fn bishop_and_knight_drive_to_the_corner_of_the_bishops_color() {
    assert_rising(&["Kh6 Bb1 Nc1 v Kh8", "Kd6 Bb1 Nc1 v Kd8", "Ka6 Bb1 Nc1 v Ka8"]);
    assert_rising(&["Ka6 Bc1 Nb1 v Ka8", "Kd6 Bc1 Nb1 v Kd8", "Kh6 Bc1 Nb1 v Kh8"]);
}

#[test]
fn taking_the_last_defender_and_keeping_ones_own_men_both_pay() {
    assert_rising(&["Kf6 Ra1 v Kh8 b7", "Ka1 Rb1 v Ke5", "Ka1 Qc1 v Ke5", "Ka1 Qc1 Rb1 v Ke5"]);
}

#[test]
fn a_minor_piece_more_without_pawns_keeps_a_sixth_of_its_lead() {
    for (men, count) in [("Ra1 v Nb8", 200), ("Ra1 Bc1 v Ra8", 300), ("Qd1 Nb1 v Qa8", 300)] {
        assert_eq!(score(men), count / 6, "{men}");
    }
    for (men, count) in [("Bc1 Bf1 v Nb8", 300), ("Qd1 v Nb8 Bc8", 300), ("Ra1 d2 v Nb8", 300)] {
        assert_eq!(score(men), count, "{men} is an exception");
    }
}

#[test]
fn other_endings_are_left_to_the_terms() {
    for (men, count) in [("Qd1 v Ra8", 400), ("d4 e4 v", 200), ("e4 v d7", 0), ("Qd1 v a7", 800)] {
        assert_eq!(score(men), count, "{men}");
    }
}
