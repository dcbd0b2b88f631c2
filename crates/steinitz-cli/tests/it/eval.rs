//! `steinitz eval`, and the options that commands share.

use std::io::{BufRead, BufReader, Write};

use serde_json::json;
use steinitz::{Color, Position, prelude::*};

use crate::common::{START, Scratch, case, run};

/// Rook and three pawns against knight and two pawns, with Black to move.
const AHEAD: &str = "4k3/pp6/2n5/8/8/8/PPP5/R3K3 b - - 0 1";

#[test]
fn each_perspective_has_its_sign() {
    let material = ["eval", AHEAD, "--stack", "material"];
    assert_eq!(run(&material).exits(0).out, "300\n");
    for (perspective, score) in [("white", 300), ("black", -300), ("side", -300)] {
        let ran =
            run(&[&material[..], &["--perspective", perspective, "--format", "json"]].concat());
        assert_eq!(
            ran.exits(0).out,
            format!("{{\"line\":1,\"fen\":\"{AHEAD}\",\"score\":{score}}}\n")
        );
    }
}

#[test]
fn the_default_stack_is_standard_and_a_fen_needs_no_quotes() {
    let expected =
        steinitz::standard().evaluate_for(&AHEAD.parse::<Position>().unwrap(), Color::White);
    let words: Vec<_> = ["eval"].into_iter().chain(AHEAD.split(' ')).collect();
    assert_eq!(run(&words).exits(0).out, format!("{expected}\n"));
}

#[test]
fn a_repair_is_a_warning_and_a_bad_fen_an_error() {
    let stale = "r4k1r/8/8/8/8/8/8/R3K2R w KQkq";
    let fen =
        |flags: &[&str]| run(&[&["eval", stale, "--format", "json"], flags].concat()).exits(0);
    assert_eq!(
        fen(&[]).says("warning: dropped the stale castling rights `kq`").json()["fen"],
        "r4k1r/8/8/8/8/8/8/R3K2R w KQ - 0 1"
    );
    assert_eq!(fen(&["--chess960"]).json()["fen"], "r4k1r/8/8/8/8/8/8/R3K2R w HAha - 0 1");
    let bad = run(&["eval", "", "--format", "json"]).exits(1).says("empty");
    assert_eq!(bad.json(), json!({"line": 1, "error": "the FEN is empty"}));
}

#[test]
fn a_file_is_scored_in_order_around_its_bad_lines() {
    let line = |index: usize| match index % 700 {
        13 => "8/8 \"w\"\n".into(),
        _ => format!("{} {}\n", AHEAD.strip_suffix(" 1").unwrap(), index + 1),
    };
    let text: String = (0..6_000).map(line).collect();
    let args = ["eval", "--file", "-", "--stack", "material", "--format", "json", "--threads", "3"];
    let lines =
        Scratch::new().feed(&args, &text).exits(1).says("standard input, line 714: ").json_lines();
    assert_eq!(lines.len(), 6_000);
    for ((index, found), fen) in lines.into_iter().enumerate().zip(text.lines()) {
        let expected = match index % 700 {
            13 => json!({"line": index + 1, "error": "the board has 2 ranks, not 8"}),
            _ => json!({"line": index + 1, "fen": fen, "score": 300}),
        };
        assert_eq!(found, expected);
    }
}

#[test]
fn labelled_files_are_lists_too() {
    let score = |name| run(&["eval", "--file", &case(name)]).exits(0).out;
    let expected = score("labels-bad/no_labels.txt");
    assert_eq!(expected.lines().count(), 12);
    for name in
        ["labels/header.csv", "labels/pipe_result_first.txt", "labels/c0_opcodes.epd", "labels.tsv"]
    {
        assert_eq!(score(name), expected, "{name}");
    }
}

#[test]
fn a_live_pipe_is_answered_line_by_line() {
    let scratch = Scratch::new();
    let mut child =
        scratch.command(&["eval", "--file", "-", "--stack", "material"]).spawn().unwrap();
    let (mut stdin, stdout) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
    let mut answers = BufReader::new(stdout).lines();
    for (fen, score) in [(START, 0), (AHEAD, 300), (START, 0)] {
        writeln!(stdin, "{fen}").unwrap();
        assert_eq!(answers.next().unwrap().unwrap(), format!("{fen} | {score}"));
    }
    drop(stdin);
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_weight_file_brings_its_stack() {
    let scratch = Scratch::new();
    let text = steinitz::material().weights().to_toml();
    scratch.write("w.toml", text.replace("500", "600"));
    assert_eq!(scratch.run(&["eval", AHEAD, "--weights", "w.toml"]).exits(0).out, "400\n");
    scratch
        .run(&["eval", AHEAD, "--weights", "w.toml", "--stack", "fast"])
        .exits(1)
        .says("w.toml")
        .says("`material`");
    scratch.write("w.toml", text.replace("500", "five"));
    scratch.run(&["eval", AHEAD, "--weights", "w.toml"]).exits(1).says("w.toml").says("line ");
}

#[test]
fn wrong_usage_is_status_2_and_a_missing_file_status_1() {
    run(&["eval"]).exits(2);
    run(&["eval", START, "--file", "a"]).exits(2);
    run(&["eval", START, "--stack", "best"]).exits(2).says("standard, ");
    run(&["eval", START, "--rules", "janggi"]).exits(2).says("chess960");
    run(&["eval", START, "--threads", "0"]).exits(2);
    run(&["eval", "--file", "missing.fen"]).exits(1).says("cannot read missing.fen");
    run(&["eval", &case("labels.tsv")]).exits(1).says("is a file");
}
