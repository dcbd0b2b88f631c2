//! `steinitz extract`.

use std::fs;

use serde_json::json;

use crate::common::{Scratch, case};

const EVERY: [&str; 4] = ["--every", "1", "--skip-opening", "1"];

#[test]
fn a_folder_gives_each_position_once() {
    let scratch = Scratch::new();
    let folder = case("pgn");
    let args = [
        "extract",
        &folder,
        "--out",
        "train.txt",
        "--validation-out",
        "aside.txt",
        "--validation-share",
        "0.4",
    ];
    let summary = scratch.run(&[&args[..], &EVERY].concat()).exits(0).json();
    let (train, aside) = (scratch.read("train.txt"), scratch.read("aside.txt"));
    assert_eq!((&summary["games"], &summary["skipped"]), (&json!(12), &json!(0)));
    assert_eq!(summary["positions"], train.lines().count() + aside.lines().count());
    assert_eq!(summary["validation"], json!({"games": 5, "positions": aside.lines().count()}));
    // The files hold the same two games, and the second is the first to be set aside.
    assert!(train.lines().all(|line| line.ends_with(" | 1.0")) && train.lines().count() <= 8);
    assert!(
        aside.ends_with("2kr1bnr/pppqpppp/2n5/3p1b2/3P1B2/2N5/PPPQPPPP/2KR1BNR w - - 8 6 | 0.5\n")
    );
}

#[test]
fn skips_are_counted_by_cause_and_only_a_limit_sets_the_status() {
    let scratch = Scratch::new();
    let args = [&["extract", "-", "--out", "out.txt"][..], &EVERY].concat();
    let sound =
        "1. e4 1-0\n[Variant \"Atomic\"]\n1. e4 1-0\n1. d4 *\n1. c4 {Black loses on time} 1-0\n";
    let summary = scratch.feed(&args, sound).exits(0).json();
    assert_eq!(summary["skipped_by_cause"], json!({"clock": 1, "unfinished": 1, "variant": 1}));
    let ran = scratch
        .feed(&args, &format!("{sound}1. e5 1-0\n"))
        .exits(0)
        .says("line 6: White's move 1, `e5`");
    assert_eq!((&ran.json()["games"], &ran.json()["skipped"]), (&json!(1), &json!(4)));
    let deep = format!("1. d4 {}1-0\n[Event \"next\"]\n{sound}", "(".repeat(300));
    scratch.feed(&args, &deep).exits(1).says("deeper than the limit");
    assert_eq!(scratch.read("out.txt").lines().count(), 1);
}

#[test]
fn without_a_game_the_old_output_stays() {
    let scratch = Scratch::new();
    scratch.write("out.txt", "old");
    scratch.feed(&["extract", "-", "--out", "out.txt"], "not a game").exits(1).says("no games");
    scratch
        .feed(&["extract", "-", "--out", "out.txt"], "1. e4 *")
        .exits(1)
        .says("every game was skipped");
    scratch
        .run(&["extract", "missing.pgn", "--out", "out.txt"])
        .exits(1)
        .says("cannot read missing.pgn");
    assert_eq!((scratch.read("out.txt"), scratch.files()), ("old".into(), vec!["out.txt".into()]));
}

#[test]
fn no_output_may_be_a_game_file_or_the_other_output() {
    let scratch = Scratch::new();
    fs::copy(case("pgn/plain.pgn"), scratch.path("a.pgn")).unwrap();
    scratch.run(&["extract", ".", "--out", "a.pgn"]).exits(1).says("same file");
    scratch
        .run(&["extract", "a.pgn", "--out", "b", "--validation-out", "./b"])
        .exits(1)
        .says("same file");
    assert_eq!(scratch.files(), ["a.pgn"]);
}

#[test]
fn files_that_are_passed_over_are_told_of() {
    let scratch = Scratch::new();
    scratch.write("a.pgn", "1. e4 1-0");
    scratch.write("b.pgn.7z", "");
    let ran = scratch.run(&["extract", ".", "--out", "out.txt"]).exits(0);
    assert_eq!(ran.says("passed over 1 file").says("b.pgn.7z").json()["files_passed_over"], 1);
    scratch.run(&["annotate", "."]).exits(0).says("passed over 2 files");
}

#[test]
fn the_games_that_we_write_give_back_their_scores() {
    for game in ["chess", "janggi"] {
        let scratch = Scratch::new();
        let play =
            ["selfplay", "--games", "2", "--nodes", "100", "--stack", "classic", "--adjudicate"];
        let files = ["--game", game, "--every", "1", "--out", "own.txt", "--pgn", "own.pgn"];
        scratch.run(&[play.as_slice(), &files].concat()).exits(0);
        let args = ["extract", ".", "--game", game, "--scores", "--out", "out.txt"];
        let summary = scratch.run(&[&args[..], &EVERY].concat()).exits(0).json();
        let (own, out) = (scratch.read("own.txt"), scratch.read("out.txt"));
        assert!(own.lines().count() > 20 && summary["games"] == 2, "{summary}");
        assert!(own.lines().all(|line| out.lines().any(|other| other == line)), "{own}\n{out}");
        assert_eq!(summary["scored"], out.lines().filter(|it| it.split('|').count() == 3).count());
    }
    let args = [&["extract", "-", "--scores", "--out", "-"][..], &EVERY].concat();
    Scratch::new().feed(&args, "1. e4 {book} e5 1-0").exits(0).says("no position has a score");
}

#[test]
fn games_start_where_those_of_a_book_end() {
    let args = ["match", "material", "material", "--games", "2", "--nodes", "20", "--book", "-"];
    let args = [&args[..], &["--pgn", "out.pgn"]].concat();
    let scratch = Scratch::new();
    scratch.feed(&args, "[Event \"?\"]\n\n1. e4 c5 *\n").exits(0);
    let tag = "[FEN \"rnbqkbnr/pp1ppppp/8/2p5/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2\"]";
    assert_eq!(scratch.read("out.pgn").matches(tag).count(), 2);
    let shuffled = "bqnbrkrn/pppppppp/8/8/8/8/PPPPPPPP/RKRBBQNN w KQkq - 0 1\n";
    Scratch::new().feed(&args, shuffled).exits(0).says("line 1: dropped").says("--chess960");
}
