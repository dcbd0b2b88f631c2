//! Engines do what they were told, or the run stops.

use crate::common::{START, Scratch, run};

const STEINITZ: &str = env!("CARGO_BIN_EXE_steinitz");

#[test]
fn weights_that_our_engine_cannot_load_stop_a_match_and_a_labelling() {
    let scratch = Scratch::new();
    scratch.write("start.fen", START);
    scratch.write("cut.toml", "game = \"chess\"\nstack = ");
    let engine = format!("'{STEINITZ}' uci");
    for file in ["lost.toml", "cut.toml"] {
        for player in [
            format!("uci:{engine},option.Weights={file}"),
            format!("eval:{engine},option.Weights={file},scale=1"),
            format!("uci:{engine} --weights {file}"),
        ] {
            let ran = scratch.run(&["match", &player, "material", "--games", "2", "--depth", "1"]);
            assert_eq!(ran.exits(1).says("it said: error").says(file).out, "");
        }
        let option = format!("Weights={file}");
        let label =
            ["label", "start.fen", "--engine", &engine, "--option", &option, "--out", "out"];
        scratch.run(&label).exits(1).says("cannot set Weights").says(file);
    }
    assert!(!scratch.path("out").exists());
}

#[test]
fn a_client_may_send_every_default_back() {
    let scratch = Scratch::new();
    scratch.run(&["export", "--stack", "classic", "--out", "classic.toml"]).exits(0);
    let engine = ["uci", "--weights", "classic.toml"];
    let mut script = String::new();
    for offer in
        scratch.feed(&engine, "uci\n").out.lines().filter(|line| line.starts_with("option"))
    {
        let (name, rest) = offer["option ".len()..].split_once(" type ").unwrap();
        script += &format!("setoption {name} value {}\n", rest.split(' ').nth(2).unwrap());
    }
    let out = scratch.feed(&engine, &(script + "go depth 1 searchmoves a2a3\n")).exits(0).out;
    assert!(!out.contains("error") && out.ends_with("bestmove a2a3\n"), "{out}");
}

#[test]
#[cfg(target_os = "linux")]
fn a_hash_table_beyond_the_memory_limit_is_an_error() {
    let script = "setoption name Hash value 4096\ngo depth 1\n\
                  setoption name Hash value 1\ngo depth 1 searchmoves a2a3\n";
    let mut shell = std::process::Command::new("sh");
    shell.args(["-c", r#"ulimit -v 2000000 && printf %s "$1" | "$0" uci"#, STEINITZ, script]);
    let out = crate::common::Ran::from(shell.output().unwrap()).exits(0).out;
    assert!(
        out.contains("not enough memory for a hash table of 4096 MiB\nbestmove (none)"),
        "{out}"
    );
    assert!(out.ends_with("bestmove a2a3\n"), "{out}");
}

#[test]
fn genfens_takes_openbenchs_words_or_our_options() {
    let scratch = Scratch::new();
    scratch.write("book", "4k3/pppppppp/8/8/8/8/PPPPPPPP/4K3 w - - 0 1\n");
    let fens = |arguments: &[&str]| scratch.run(arguments).exits(0).out;
    let plain = fens(&["genfens", "5", "--seed", "7"]);
    assert_eq!(plain.lines().count(), 5);
    assert_eq!(fens(&["genfens 5 seed 7 book None ", "quit"]), plain);
    assert_eq!(fens(&["genfens", "5", "book", "none", "seed", "7"]), plain);
    assert_eq!(
        fens(&["genfens 1 seed 7 book book --random-plies 0", "quit"]),
        format!("info string genfens {}", scratch.read("book"))
    );
    assert!(fens(&["genfens 1 seed 7 book book", "quit"]).ends_with(" 3\n"));
    scratch.run(&["genfens 5 seed 7 book lost.epd", "quit"]).exits(1).says("lost.epd");
    run(&["genfens 5 seed 7 book None plies=3", "quit"]).exits(2).says("plies=3");
}

#[test]
#[ignore = "needs stockfish and fairy-stockfish"]
fn stockfish_labels_with_the_evaluation_that_was_asked_for() {
    let scratch = Scratch::new();
    scratch.write("in.fen", "r1bqkb1r/pppp1ppp/2n2n2/4p3/2B1P3/5N2/PPPP1PPP/RNBQK2R w KQkq - 4 4");
    let label = |engine: &str, option: &str| {
        let engine = format!("/usr/games/{engine}");
        let rest = ["--static", "--scale", "1", "--out", "-"];
        scratch.run(
            &[&["label", "in.fen", "--engine", &engine, "--option", option], &rest[..]].concat(),
        )
    };
    let score = |option| label("stockfish", option).exits(0).out;
    assert_eq!(score("Use NNUE=False"), score("Use NNUE=false"));
    assert_ne!(score("Use NNUE=False"), score("Use NNUE=true"));
    for (engine, option, cause) in [
        ("stockfish", "Hash=0", "`Hash` takes a whole number from 1 to"),
        ("stockfish", "EvalFile=lost.nnue", "lost.nnue was not loaded"),
        ("stockfish", "SyzygyPath=lost", "Found 0 tablebases"),
        ("fairy-stockfish", "VariantPath=lost.ini", "Unable to open file lost.ini"),
        ("fairy-stockfish", "Analysis Contempt=Red", "one of Both, Off, White, Black"),
    ] {
        label(engine, option).exits(1).says(cause);
    }
    let player = "uci:/usr/games/stockfish,option.EvalFile=lost.nnue";
    run(&["match", player, "material", "--games", "2"]).exits(1).says("lost.nnue was not loaded");
}
