//! Every command, with `--game janggi`.

use std::fs;

use crate::common::{Ran, Scratch, repository};

const START: &str = "rnba1abnr/4k4/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/4K4/RNBA1ABNR w - - 0 1";

/// Runs a command line for Janggi, in which `START` stands for that FEN.
#[track_caller]
fn janggi(scratch: &Scratch, line: &str) -> Ran {
    let words = line.split(' ').map(|word| if word == "START" { START } else { word });
    scratch.run(&words.chain(["--game", "janggi"]).collect::<Vec<_>>()).exits(0)
}

/// A folder with `data.txt`, extracted from the sample records.
fn with_data() -> Scratch {
    let scratch = Scratch::new();
    scratch.write("games.gib", fs::read(repository("examples/data/games.gib")).unwrap());
    let summary = janggi(&scratch, "extract games.gib --every 3 --out data.txt").json();
    assert_eq!((&summary["games"], &summary["skipped"]), (&8.into(), &0.into()));
    scratch
}

#[test]
fn a_position_is_scored_explained_and_counted() {
    let scratch = Scratch::new();
    let json = |line: &str| janggi(&scratch, &format!("{line} --format json")).json();
    assert_eq!(json("eval START --stack material")["score"], -75);
    assert_eq!(json("explain START")["score"], json("eval START")["score"]);
    assert_eq!(json("perft START --depth 4")["nodes"], 1_065_277);
    assert_eq!(json("perft START --depth 4 --rules janggimodern")["nodes"], 1_083_563);
    let text = janggi(&scratch, "explain START --svg a.svg --html a.html").out;
    assert!(text.contains("Cho") && text.contains("deom"), "{text}");
    assert!(scratch.read("a.svg").contains("<svg") && scratch.read("a.html").contains("Han"));
}

#[test]
fn records_become_weights() {
    let scratch = with_data();
    assert_eq!(janggi(&scratch, "convert data.txt").out, scratch.read("data.txt"));
    janggi(&scratch, "selfplay --games 4 --nodes 200 --out own.txt");
    janggi(&scratch, "tune data.txt own.txt --stack classic --holdout 0 --epochs 20 --out w.toml");
    let loss = |model: &str| {
        let summary = janggi(&scratch, &format!("loss data.txt {model} --format json")).json();
        summary["mse"].as_f64().unwrap()
    };
    assert!(loss("--weights w.toml") < loss("--stack classic"));
    assert!(
        scratch
            .run(&["export", "w.toml", "--game", "janggi"])
            .exits(0)
            .out
            .contains("steinitz_janggi::")
    );
}

#[test]
fn uci_speaks_fairy_stockfishs_dialect() {
    // Mated but for bikjang, so the pass is the only move.
    let commands = "uci\nsetoption name UCI_Variant value janggi\n\
        position fen R3k4/1R7/9/p8/9/9/9/9/9/4K4 b - - 0 1\ngo depth 2\n";
    let out = Scratch::new().feed(&["uci", "--game", "janggi"], commands).exits(0).out;
    assert!(out.contains("var janggimodern") && out.contains("bestmove e10e10"), "{out}");
}

#[test]
#[ignore = "needs fairy-stockfish"]
fn fairy_stockfish_labels_and_plays() {
    let scratch = with_data();
    let engine = "/usr/games/fairy-stockfish";
    janggi(
        &scratch,
        &format!("label data.txt --engine {engine} --depth 1 --threads 1 --out l.txt"),
    );
    assert_eq!(scratch.read("l.txt").lines().count(), scratch.read("data.txt").lines().count());
    for kind in ["uci", "eval"] {
        let scale = if kind == "eval" { ",scale=0.5" } else { "" };
        let line =
            format!("match standard {kind}:{engine}{scale} --games 2 --nodes 30 --pgn m.pgn");
        janggi(&scratch, &line);
        let games = scratch.read("m.pgn");
        assert_eq!(games.matches("[Variant").count(), 2);
        assert!(!["illegal", "crash", "hang"].iter().any(|word| games.contains(word)), "{games}");
    }
}
