//! `steinitz convert`.

use std::fs;

use crate::common::{START, Scratch, case, run};

#[test]
fn the_flag_turns_the_movers_labels_into_whites() {
    let expected = fs::read_to_string(case("labels/pipe_score_result.txt")).unwrap();
    let ran = run(&["convert", &case("labels/stm_012.csv"), "--stm"]).exits(0);
    assert_eq!((ran.out, &*ran.err), (expected, ""));
    run(&["convert", &case("labels/stm_012.csv")]).exits(0).says("side to move").says("--stm");
}

#[test]
fn joined_files_read_back_through_compression() {
    let scratch = Scratch::new();
    let files = [case("labels/c9.epd"), case("labels/key_value.txt")];
    scratch.run(&["convert", &files[0], &files[1], "--out", "both.zst"]).exits(0);
    let apart = files.map(|file| run(&["convert", &file]).out).concat();
    assert!(
        apart.starts_with(
            "rnbqk2r/ppp1bppp/4pn2/3p4/2PP4/6P1/PP2PPBP/RNBQK1NR w KQkq - 0 1 | 0.5\n"
        )
    );
    assert_eq!(scratch.run(&["convert", "both.zst"]).exits(0).out, apart);
}

#[test]
fn bad_files_set_the_status() {
    let convert = |name: &str| run(&["convert", &case(&format!("labels-bad/{name}.txt"))]);
    convert("empty").exits(1).says("no positions");
    convert("no_labels").exits(1).says("no labels");
    convert("all_draws").exits(0).says("warning: ").says("draws");
    convert("inverted").exits(0).says("look inverted");
    let five = (13..=17)
        .fold(convert("five_bad_lines").exits(1), |ran, line| ran.says(&format!("line {line}: ")));
    assert_eq!(five.out.lines().count(), 12);
    run(&["convert", &case("pgn/plain.pgn")]).exits(1).says("extract");
}

#[test]
fn results_that_come_late_outlive_label_and_convert() {
    let scratch = Scratch::new();
    let bare = format!("{START}\n").repeat(2_500);
    scratch.write("in", bare + &format!("{START} | 0.5\n{START} | 1.0\n").repeat(50));
    let engine = format!("'{}' uci", env!("CARGO_BIN_EXE_steinitz"));
    let label = ["label", "in", "--engine", &engine, "--static", "--scale", "1", "--out", "out"];
    scratch.run(&label).exits(0);
    let out = scratch.run(&["convert", "out"]).exits(0).out;
    let results = out.lines().map(|line| line.rsplit_once(" | ").unwrap().1);
    assert!(results.eq([["-"; 2].repeat(1_250), ["0.5", "1.0"].repeat(50)].concat()));
    assert_eq!(out, scratch.read("out"));
}

#[test]
fn flags_settle_what_would_be_guessed() {
    let text = format!("a,b,x,y\n4k3/8/8/8/8/8/8/4K3 w,{START},416,0\n");
    let flags = "convert - --fen-column b --score-column x --score-unit 208 --result-column y \
        --result-scale -1/0/1";
    let ran = Scratch::new().feed(&flags.split(' ').collect::<Vec<_>>(), &text).exits(0);
    assert_eq!((ran.out, &*ran.err), (format!("{START} | 200 | 0.5\n"), ""));
    run(&["convert", "-", "--score-unit", "0"]).exits(2).says("pawns");
}

#[test]
fn other_commands_read_plain_records_too() {
    let ran = run(&["loss", &case("columns/six-line-records.plain"), "--format", "json"]);
    assert_eq!(ran.exits(0).json()["positions"], 2);
}
