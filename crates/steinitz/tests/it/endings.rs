use crate::{rows, stack, support::position, white};

const DRAWS: &str = include_str!("../../../steinitz-board/tests/cases/draws.tsv");

#[test]
fn standard_gives_every_static_verdict() {
    let mut eval = stack("standard");
    for row in rows(DRAWS) {
        let score = white(&mut eval, &position(row[0]));
        let holds = match row[2] {
            "draw" => score.abs() <= 25,
            "white" => score >= 100,
            "black" => score <= -100,
            other => other == "any",
        };
        assert!(holds, "{}: {score} is not {}", row[5], row[2]);
    }
}

#[test]
fn known_draws_are_level_in_every_stack_but_the_plain_count() {
    let dead = rows(DRAWS).into_iter().filter(|row| row[1] == "yes").map(|row| row[0]);
    for men in dead.chain(["v", "Nd4 v", "Bd4 v b", "Nd4 Ne4 v", "Nd4 v Ba8", "Bd4 v Ba8"]) {
        for name in ["classic", "fast", "standard"] {
            assert_eq!(white(&mut stack(name), &position(men)), 0, "{name}: {men}");
        }
    }
}

/// The endings that do not score within `range`, with either side to move.
fn outside(range: std::ops::RangeInclusive<i32>, endings: &[&str]) -> Vec<String> {
    let mut eval = stack("standard");
    let both_turns = endings.iter().flat_map(|men| [men.to_string(), format!("{men} b")]);
    both_turns
        .map(|men| (white(&mut eval, &position(&men)), men))
        .filter(|(score, _)| !range.contains(score))
        .map(|(score, men)| format!("{men}: {score}"))
        .collect()
}

#[test]
fn the_usual_drawn_endings_without_pawns_are_worth_less_than_a_pawn() {
    let wrong = outside(
        -99..=99,
        &[
            "Ke3 Ra1 v Ke6 Rh8",
            "Ke3 Qa2 v Kf6 Qb8",
            "Ke3 Ra1 v Ke6 Bd6",
            "Ke3 Ra1 v Ke6 Nd6",
            "Ke3 Bd2 Nd3 v Ke6 Bd6",
            "Ke3 Bd2 Nd3 v Ke6 Nd6",
            "Ke3 Nd2 Nd3 v Ke6 Bd6",
            "Ke3 Bd2 Nd3 v Ke6 Rh8",
            "Ke3 Qb1 v Ke6 Rd8 Bd6",
        ],
    );
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn an_extra_minor_piece_without_pawns_counts_for_little() {
    let wrong = outside(
        0..=60,
        &[
            "Ke3 Ra1 Bd3 v Ke6 Rh8",
            "Ke3 Ra1 Nd3 v Ke6 Rh8",
            "Ke3 Bd2 Bd3 v Ke6 Bd6",
            "Ke3 Qa2 Nd3 v Kf6 Qb8",
        ],
    );
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn the_exchange_counts_for_less_without_pawns() {
    let mut eval = stack("standard");
    let [bare, with_pawns] = [["", ""], ["f2 g2 h2", "f7 g7 h7"]].map(|[ours, theirs]| {
        white(&mut eval, &position(&format!("Ke3 Ra1 Rb1 {ours} v Ke6 Rh8 Bd6 {theirs}")))
    });
    assert!(0 <= bare && bare < with_pawns, "{bare} and {with_pawns}");
}

#[test]
fn the_usual_won_endings_without_pawns_are_worth_more_than_two() {
    let wrong = outside(
        201..=i32::MAX,
        &[
            "Ke3 Qb1 v Ke6 Rd6",
            "Ke3 Qb1 v Ke6 Bd6",
            "Ke3 Qb1 v Ke6 Nd6",
            "Ke3 Ra1 Rb1 v Ke6 Rh8",
            "Ke3 Ra1 Nd3 v Ke6 Nd6",
            "Ke3 Qa2 Rc1 v Kf6 Qb8",
            "Ke3 Bd2 Nd3 v Ke6",
        ],
    );
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn opposite_bishops_make_an_extra_pawn_worth_less() {
    let mut eval = stack("standard");
    let [same, opposite] = ["Bd6", "Bc6"].map(|bishop| {
        white(&mut eval, &position(&format!("Kf1 Be3 b3 f2 g3 h4 v Kf8 {bishop} f7 g7 h6")))
    });
    assert!(0 <= opposite && opposite < same, "{opposite} and {same}");
}

#[test]
fn the_clock_fades_a_lead() {
    let mut eval = stack("standard");
    let scores = [0, 40, 99].map(|clock| {
        white(&mut eval, &position(&format!("3r2k1/5ppp/8/8/8/5N2/5PPP/2R3K1 w - - {clock} 90")))
    });
    assert!(scores[0] > scores[1] && scores[1] > scores[2] && scores[2] >= 0, "{scores:?}");
}
