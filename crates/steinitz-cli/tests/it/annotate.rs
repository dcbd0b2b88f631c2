//! `steinitz annotate`.

use std::{fs, process::Command};

use crate::common::{Ran, Scratch, case, repository};

const GAME: &str = "[Event \"?\"]\n\n1. e4 d5 2. exd5 *\n";
const ANNOTATED: &str =
    "[Event \"?\"]\n\n1. e4 {[%eval 0.00]} d5 {[%eval 0.00]} 2. exd5 {[%eval 0.00]} *\n\n";

fn annotate(scratch: &Scratch, words: &str, input: &str) -> Ran {
    scratch.feed(&Vec::from_iter(format!("annotate {words}").split(' ')), input)
}

#[test]
fn files_are_joined_and_a_second_run_adds_nothing() {
    let scratch = Scratch::new();
    scratch.write("a.pgn", GAME.trim_end());
    annotate(&scratch, "a.pgn - --stack material --out b.pgn.gz", GAME).exits(0);
    let again = annotate(&scratch, "b.pgn.gz", "").exits(0).says("keep it (6 in all)");
    assert_eq!(again.out, ANNOTATED.repeat(2));
    let replaced = annotate(&scratch, "b.pgn.gz --replace", "").exits(0);
    assert_eq!(replaced.out, annotate(&scratch, "a.pgn a.pgn", "").out);
    assert_ne!(replaced.out, again.out);
}

#[test]
fn a_broken_game_is_written_back_and_reported() {
    let scratch = Scratch::new();
    let atomic = "[Variant \"Atomic\"]\n\n1. e4 *\n\n";
    let ran =
        annotate(&scratch, "-", atomic).exits(0).says("line 1: the game is of another variant");
    assert_eq!(ran.out, atomic);
    let ran = annotate(&scratch, "- --stack material", &format!("1. e4\ne4 *\n\n{GAME}"))
        .exits(1)
        .says("standard input, line 2: Black's move 1, `e4`: illegal move");
    assert_eq!(ran.out, format!("1. e4 {{[%eval 0.00]}}\ne4 *\n\n{ANNOTATED}"));
}

#[test]
fn no_file_is_overwritten_in_vain() {
    let scratch = Scratch::new();
    scratch.write("a.pgn", GAME);
    annotate(&scratch, "a.pgn --out ./a.pgn", "").exits(1).says("the same file");
    annotate(&scratch, "a.pgn --html a.pgn", "").exits(1).says("the same file");
    annotate(&scratch, "a.pgn --html -", "").exits(2).says("the same place");
    annotate(&scratch, "a.pgn --out b --html ./b", "").exits(2).says("the same place");
    annotate(&scratch, "- --out a.pgn", "Dear reader,").exits(1).says("no games were found");
    assert_eq!((scratch.files(), scratch.read("a.pgn")), (vec!["a.pgn".into()], GAME.into()));
}

#[test]
fn the_page_has_a_limit_and_the_games_have_none() {
    let scratch = Scratch::new();
    let ran = annotate(&scratch, "- --stack material --html a.html", &GAME.repeat(51));
    assert_eq!(ran.exits(0).says("the page is full").out, ANNOTATED.repeat(51));
    assert!(scratch.read("a.html").contains("holds 50 of the 51 games"));
}

#[test]
#[ignore = "needs python-chess, pyffish and pgn-extract"]
fn other_programs_read_the_same_games() {
    let scratch = Scratch::new();
    let samples = fs::read_to_string(repository("examples/data/games.pgn")).unwrap();
    let games: String = samples.split_inclusive("\n\n").take(12).collect();
    let cases = ["comments", "fen_tag_black_first"].map(|name| case(&format!("pgn/{name}.pgn")));
    let cases = cases.map(|path| fs::read_to_string(path).unwrap()).join("\n");
    let chess960 = "[Variant \"Chess960\"]\n[White \"Réti \\\"R\\\"\"]\n[Own_Tag \"한\"]\n[SetUp \"1\"]\n\
                    [FEN \"rk5r/pppppppp/8/8/8/8/PPPPPPPP/RK5R w KQkq - 0 1\"]\n\n1. O-O!! $14 O-O-O *";
    let mate = "[Result \"0-1\"]\n\n1. f3 e5 2. g4 Qh4# 0-1";
    scratch.write("games.pgn", format!("{games}{cases}\n{chess960}\n\n{mate}\n"));
    scratch.write("games.gib", fs::read(repository("examples/data/games.gib")).unwrap());
    annotate(&scratch, "games.pgn --out chess.pgn", "").exits(0);
    annotate(&scratch, "games.gib --game janggi --out janggi.pgn", "").exits(0);

    let mut python = Command::new("python3");
    python.arg(repository("crates/steinitz-cli/tests/annotated_games.py"));
    python.args(["games.pgn", "chess.pgn", "janggi.pgn"]).current_dir(scratch.path(""));
    Ran::from(python.output().unwrap()).exits(0);
}
