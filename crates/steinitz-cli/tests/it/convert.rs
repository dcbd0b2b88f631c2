//! `steinitz convert`.

use std::fs;

use crate::common::{Scratch, case, run};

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
