use steinitz_core::Repetition;
use steinitz_janggi::{
    Color::{self, Black as Han, White as Cho},
    Position, Rules,
    prelude::*,
};

use crate::fen_of;

/// After how many of the moves the game ends, who wins and why.
fn ending(fen: &str, rules: Rules, moves: &str) -> Option<(usize, Option<Color>, &'static str)> {
    let mut line = vec![Position::from_fen(fen, rules).unwrap()];
    let mut moves = moves.split_whitespace();
    loop {
        let (now, earlier) = line.split_last().unwrap();
        if let Some(outcome) = now.outcome(earlier) {
            return Some((earlier.len(), outcome.winner, outcome.reason));
        }
        line.push(now.after(now.parse_uci(moves.next()?).unwrap()));
    }
}

#[test]
fn cho_needs_two_points_more_to_win_a_count() {
    for (pieces, winner) in [("", Han), (" Ba1 pa7", Han), (" Pa4", Cho), (" Na1 ba10", Cho)] {
        let fen = fen_of(&format!("Kd1 kf10{pieces}"));
        let end = |rules| ending(&fen, rules, "d1d1 f10f10").unwrap();
        assert_eq!(end(Rules::Janggi), (2, Some(winner), "two passes"));
        assert_eq!(end(Rules::Modern), (2, Some(winner), "two passes"));
        assert_eq!(end(Rules::Traditional), (2, None, "two passes"));
        assert_eq!(end(Rules::Casual), (2, None, "two passes"));
    }
}

#[test]
fn bikjang_can_be_accepted_even_when_mated() {
    let fen = fen_of("Ke1 Ra10 Rb9 ke10 b");
    assert_eq!(ending(&fen, Rules::Janggi, "e10e10"), Some((1, Some(Cho), "bikjang")));
    assert_eq!(ending(&fen, Rules::Traditional, "e10e10"), Some((1, None, "bikjang")));
    assert_eq!(ending(&fen, Rules::Casual, ""), Some((0, Some(Cho), "checkmate")));
}

#[test]
fn repetition_takes_three_times_or_four() {
    let (fen, moves) = (fen_of("Kd1 kf10"), "d1d2 f10f9 d2d1 f9f10 ".repeat(3));
    assert_eq!(ending(&fen, Rules::Janggi, &moves), Some((8, Some(Han), "repetition")));
    assert_eq!(ending(&fen, Rules::Casual, &moves), Some((8, None, "repetition")));
    assert_eq!(ending(&fen, Rules::Modern, &moves), Some((12, Some(Han), "repetition")));
}

#[test]
fn the_perpetual_checker_loses() {
    let moves = "a9a10 f10f9 a10a9 f9f10 ".repeat(2);
    let end = ending(&fen_of("Kd1 Ra9 kf10"), Rules::Traditional, &moves);
    assert_eq!(end, Some((8, Some(Han), "perpetual check")));
}

#[test]
fn only_a_capture_resets_the_clock_and_mate_outranks_it() {
    let fen = fen_of("Kd1 Ra8 Rb9 Pi4 pa5 kf10").replace(" 0 1", " 99 70");
    assert_eq!(ending(&fen, Rules::Casual, "i4i5"), Some((1, None, "move limit")));
    assert_eq!(ending(&fen, Rules::Casual, "a8a10"), Some((1, Some(Cho), "checkmate")));
    assert_eq!(ending(&fen, Rules::Casual, "a8a5"), None);
    assert_eq!(ending(&fen, Rules::Modern, "i4i5"), None);
}

#[test]
fn shuttling_loses_under_modern_rules() {
    let fen = fen_of("Kd1 Ra1 pa7 kf10");
    let four = "a1a2 a7b7 a2a3 b7c7 a3a2 c7d7 a2a3 d7d6";
    let end = |rules, rest| ending(&fen.replace("K1", "1K"), rules, &format!("{four} {rest}"));
    assert_eq!(end(Rules::Modern, "a3a2"), Some((9, Some(Han), "shuttling")));
    assert_eq!(end(Rules::Modern, "e1e1 d6d5 a3a2"), Some((11, Some(Han), "shuttling")));
    assert_eq!(end(Rules::Modern, "e1e1 d6d5 e1e1 d5d4 a3a2"), None);
    assert_eq!(end(Rules::Janggi, "a3a2"), None);
}

#[test]
fn a_search_sees_the_first_repetition_but_none_across_a_null_move() {
    let repeats = |moves: &str| {
        let mut line = vec![Position::default()];
        for text in moves.split(' ') {
            let now = line.last().unwrap();
            let mv = now.parse_uci(text);
            line.push(mv.map_or_else(|| now.after_null_move().unwrap(), |mv| now.after(mv)));
        }
        let (now, earlier) = line.split_last().unwrap();
        now.outcome_by_rule(earlier, Repetition::First).is_some()
    };
    assert!(repeats("a1a2 e9e9 a2a1 e9e9"));
    assert!(!repeats("a1a2 null a2a1 e9e9"));
    assert!(!repeats("a1a2 e9e9 a2a1 null"));
}
