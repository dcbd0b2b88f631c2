//! `selfplay`, `match`, `uci` and `bench`.

use std::process::Command;

use crate::common::{Ran, Scratch, repository, run};

const STEINITZ: &str = env!("CARGO_BIN_EXE_steinitz");

fn words(text: &str) -> Vec<&str> {
    text.split(' ').collect()
}

#[test]
fn self_play_writes_files_that_read_back_whatever_the_threads() {
    for game in ["chess", "janggi"] {
        let scratch = Scratch::new();
        let play = |rest: &str| {
            let command =
                format!("selfplay --game {game} --games 4 --nodes 100 --format json {rest}");
            scratch.run(&words(&command)).exits(0).json()
        };
        let summary = play("--threads 1 --out one --leaves-out leaves --leaves 5");
        play("--threads 3 --out three");
        assert_eq!(scratch.read("one"), scratch.read("three"));
        assert_eq!(summary["positions"], scratch.read("one").lines().count());
        assert_eq!(
            scratch.run(&["convert", "--game", game, "one"]).exits(0).out,
            scratch.read("one")
        );
        assert_eq!(
            scratch.run(&["eval", "--game", game, "--file", "leaves"]).exits(0).out.lines().count(),
            20
        );
        scratch.run(&words("selfplay --out one --pgn one")).exits(1).says("same file");
    }
}

#[test]
fn a_match_takes_stacks_weight_files_and_engines() {
    let scratch = Scratch::new();
    scratch.run(&words("export --stack classic --to toml --out classic.toml")).exits(0);
    let play = |first: &str, rest: &str| {
        let arguments =
            [&["match", first][..], &words(rest), &words("--games 4 --depth 2 --format json")]
                .concat();
        scratch.run(&arguments).exits(0).json()
    };
    // The same evaluation in the same search plays the same game with either color.
    let engine = format!("'{STEINITZ}' uci,option.Stack=classic");
    for first in
        ["classic.toml".to_owned(), format!("uci:{engine}"), format!("eval:{engine},scale=1")]
    {
        let report = play(&first, "classic");
        assert_eq!(report["pentanomial"], serde_json::json!([0, 0, 2, 0, 0]), "{first}");
        assert!(
            report["elo_low"].as_f64() < Some(0.0)
                && report["forfeits"].as_array().unwrap().is_empty()
        );
    }
    play("classic", "material --pgn games.pgn");
    assert_eq!(
        scratch.run(&words("extract games.pgn --out positions")).exits(0).json()["games"],
        4
    );
}

#[test]
fn a_one_sided_sprt_stops_early_with_a_bound() {
    let ran =
        run(&words("match classic,nodes=500 material,nodes=1 --sprt 0,200 --adjudicate")).exits(0);
    assert!(ran.out.contains("H1 accepted") && ran.out.contains("at least +"), "{}", ran.out);
}

#[test]
fn wrong_players_and_limits_are_wrong_usage() {
    for (command, cause) in [
        ("match classic clasic", "neither a stack"),
        ("match classic classic,scale=2", "`scale`"),
        ("match classic classic --tc 0", "positive"),
        ("match classic classic --sprt 5,0", "lower and a higher"),
        ("selfplay --out f --nodes 0", "from 1"),
    ] {
        run(&words(command)).exits(2).says(cause);
    }
}

#[test]
fn bench_ends_with_the_same_node_count_each_time() {
    let nodes = || {
        let out = run(&words("bench --stack classic --depth 2")).exits(0).out;
        assert!(out.contains("processor path") && out.contains("% hits"), "{out}");
        let last = words(out.lines().last().unwrap());
        assert_eq!((last[1], last[3]), ("nodes", "nps"));
        last[0].parse::<u64>().unwrap()
    };
    assert_eq!(nodes(), nodes());
}

#[test]
fn the_engine_changes_game_and_survives_a_bad_weight_file() {
    let script = "setoption name Weights value none.toml\nsetoption name Weights value <empty>\n\
                  setoption name UCI_Variant value janggi\nposition startpos moves b1c3\n\
                  go depth 2 searchmoves e9e9\n";
    let out = Scratch::new().feed(&["uci"], script).exits(0).out;
    assert!(out.starts_with("info string error") && out.ends_with("bestmove e9e9\n"), "{out}");
}

#[cfg(unix)]
#[test]
fn under_another_name_the_bare_program_is_an_engine() {
    use std::os::unix::process::CommandExt;

    let ran = |name| Ran::from(Command::new(STEINITZ).arg0(name).output().unwrap());
    ran("Steinitz-1A2B").exits(0);
    ran("bin/steinitz").exits(2);
}

#[test]
#[ignore = "needs python-chess and pyffish"]
fn python_chess_plays_against_the_engine_and_reads_a_match() {
    let scratch = Scratch::new();
    scratch
        .run(&words("match classic material --chess960 --games 6 --nodes 100 --pgn games.pgn"))
        .exits(0);
    let mut python = Command::new("python3");
    python
        .arg(repository("crates/steinitz-cli/tests/uci_client.py"))
        .arg(STEINITZ)
        .arg(scratch.path("games.pgn"));
    Ran::from(python.output().unwrap()).exits(0);
}

#[test]
#[ignore = "needs stockfish and fairy-stockfish"]
fn real_engines_finish_their_games() {
    for (opponent, rest) in [
        ("uci:/usr/games/stockfish", "--chess960 --nodes 100"),
        ("eval:/usr/games/stockfish,option.Use NNUE=false,scale=1.5", "--nodes 20"),
        ("uci:/usr/games/fairy-stockfish", "--game janggi --nodes 100"),
        ("eval:/usr/games/fairy-stockfish,scale=1", "--game janggi --nodes 20"),
    ] {
        let arguments =
            [&["match", "material", opponent][..], &words(rest), &words("--games 2 --format json")]
                .concat();
        let report = run(&arguments).exits(0).json();
        assert!(
            report["games"] == 2 && report["forfeits"].as_array().unwrap().is_empty(),
            "{report}"
        );
    }
}
