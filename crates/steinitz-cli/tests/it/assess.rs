//! `steinitz assess`.

use serde_json::Value;

use crate::common::{START, Scratch, run};

const BAD_BISHOP: &str = "8/3b1k2/p3p1p1/1p1pPp1p/1P1N1P1P/P1P1K1P1/8/8 w - - 0 1";
const THEMES: &str = "material pawn_structure passed_pawns piece_activity space threats king_safety tempo winning_chances";

fn sum(list: &Value, of: impl Fn(&Value) -> &Value) -> f64 {
    list.as_array().unwrap().iter().map(|item| of(item).as_f64().unwrap()).sum()
}

#[test]
fn json_themes_add_up_to_the_score_that_eval_gives_in_both_games() {
    let chess = steinitz::STACKS.iter().map(|stack| ["chess", stack, BAD_BISHOP]);
    let janggi =
        steinitz_janggi::STACKS.iter().map(|stack| ["janggi", stack, "startpos moves a4b4"]);
    for [game, stack, fen] in chess.chain(janggi) {
        let [assessed, scored] = ["assess", "eval"].map(|command| {
            run(&[command, fen, "--game", game, "--stack", stack, "--format", "json"])
                .exits(0)
                .json()
        });
        assert_eq!((&assessed["fen"], &assessed["score"]), (&scored["fen"], &scored["score"]));
        assert_eq!(
            assessed["score"].as_f64(),
            Some(sum(&assessed["themes"], |theme| &theme["score"]))
        );
        assert!((sum(&assessed["wdl"], |chance| chance) - 1.0).abs() < 1e-9);
        let names =
            assessed["themes"].as_array().unwrap().iter().map(|theme| theme["name"].as_str());
        assert!(names.eq(THEMES.split(' ').map(Some)), "{assessed}");
    }
}

#[test]
fn a_reason_names_its_squares() {
    let assessed = run(&["assess", BAD_BISHOP, "--format", "json"]).exits(0).json();
    let text = "Black's bishop on d7 is hemmed in by seven of its own pawns";
    let reasons = assessed["themes"][3]["reasons"].as_array().unwrap();
    let reason = reasons.iter().find(|reason| reason["text"] == text).expect(text);
    assert_eq!(
        reason["squares"],
        serde_json::json!(["b5", "d5", "f5", "h5", "a6", "e6", "g6", "d7"])
    );
    assert!(reason["score"].as_i64().unwrap() > 0);
}

#[test]
fn the_text_is_short_and_leads_with_the_verdict() {
    let text = run(&["assess", BAD_BISHOP]).exits(0).out;
    assert!(text.starts_with("White is ") && text.lines().count() < 20, "{text}");
    assert!(text.contains("Piece activity") && !text.contains("Passed pawns"), "{text}");
}

#[test]
fn what_a_static_score_cannot_know_is_said() {
    let assess = |moves: &str| run(&["assess", "startpos", "moves", moves]).exits(0).out;
    assert_eq!(assess("f3 e5 g4 Qh4#"), "Black has won (checkmate).\n");
    assert!(assess("e4 e5 Qh5 Nf6 a3").contains("Black can take or promote with gain"));
    assert!(!assess("e4 e5").contains("next move"));
    let stalemate = run(&["assess", "7k/5Q2/6K1/8/8/8/8/8 b", "--format", "json"]).exits(0).json();
    assert_eq!(stalemate["wdl"], serde_json::json!([0.0, 1.0, 0.0]));
}

#[test]
fn a_list_is_answered_line_by_line_and_a_bad_line_is_named() {
    let scratch = Scratch::new();
    scratch.write("list.fen", format!("{START}\nnonsense\n{BAD_BISHOP}\n"));
    let ran = scratch.run(&["assess", "--file", "list.fen", "--format", "json"]).exits(1);
    let lines = ran.says("list.fen, line 2").json_lines();
    assert_eq!((&lines[0]["fen"], &lines[2]["fen"]), (&START.into(), &BAD_BISHOP.into()));
    assert!(lines.len() == 3 && lines[1]["error"].is_string() && lines[2]["line"] == 3);
    let text = scratch.feed(&["assess", "-"], BAD_BISHOP).exits(0).out;
    assert!(text.starts_with(&format!("{BAD_BISHOP}\nWhite is ")), "{text}");
    scratch.run(&["assess", "--file", "list.fen", "--svg", "a.svg"]).exits(2);
}

#[test]
fn purifying_an_old_file_keeps_its_scores_and_makes_its_terms_true() {
    let scratch = Scratch::new();
    let [old, data] = [
        "crates/steinitz-cli/tests/fixtures/weights-format-1/chess-standard.toml",
        "examples/data/train.txt",
    ]
    .map(|path| crate::common::repository(path).display().to_string());
    scratch
        .run(&["tune", &data, "--weights", &old, "--epochs", "0", "--purify", "--out", "new.toml"])
        .exits(0);
    let scores =
        |weights| scratch.run(&["eval", "--file", &data, "--weights", weights]).exits(0).out;
    assert_eq!(scores(&old), scores("new.toml"));
    let bad_bishop = |weights| {
        let line =
            ["explain", "4k3/p6p/8/8/3P4/8/1P6/4K3 w", "--weights", weights, "--format", "json"];
        let explained = scratch.run(&line).exits(0).json();
        let mut terms = explained["terms"].as_array().unwrap().iter();
        terms.find(|term| term["name"] == "bad_bishop").unwrap()["score"].clone()
    };
    assert!(bad_bishop(&old) != 0 && bad_bishop("new.toml") == 0);
}
