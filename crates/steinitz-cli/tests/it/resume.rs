//! `selfplay` and `match`, stopped in every way and run again.

use std::{
    fs,
    io::{self, Read},
    process::{Command, Stdio},
};

use crate::{
    common::{Ran, Scratch, eventually, signal},
    label::mock,
};

const SELFPLAY: &str = "selfplay --stack material --nodes 30 --leaves 20 --out out.txt \
                        --leaves-out leaves.gz --pgn games.pgn";
const MATCH: &str = "match classic material --nodes 30 --adjudicate --pgn games.pgn";

fn words(line: &str) -> Vec<&str> {
    line.split(' ').collect()
}

fn run(scratch: &Scratch, line: &str) -> Ran {
    scratch.run(&words(line))
}

/// Every file of the folder, with its bytes.
fn contents(scratch: &Scratch) -> Vec<(Vec<u8>, String)> {
    scratch.files().into_iter().map(|name| (fs::read(scratch.path(&name)).unwrap(), name)).collect()
}

/// Starts a run that is far too long to end, and signals it once its journal has some more rounds.
fn stop(scratch: &Scratch, line: &str, journal: &str, name: &str) -> Ran {
    let before = scratch.frames(journal);
    let child = scratch.command(&words(&format!("{line} --games 1000000"))).spawn().unwrap();
    eventually(|| scratch.frames(journal) >= before + 2);
    signal(&child, name);
    child.wait_with_output().unwrap().into()
}

/// Runs with room for so many blocks of 512 bytes in each file.
fn run_on_small_disk(scratch: &Scratch, line: &str, blocks: u32) -> Ran {
    let mut shell = Command::new("sh");
    shell.args([
        "-c",
        &format!("ulimit -f {blocks}; exec \"$0\" {line}"),
        env!("CARGO_BIN_EXE_steinitz"),
    ]);
    shell.current_dir(scratch.path("")).stdin(Stdio::null()).output().unwrap().into()
}

/// Ends the run, and compares all that it prints and leaves with a run that nothing stopped.
#[track_caller]
fn assert_ends_as_if_unbroken(scratch: &Scratch, line: &str) {
    let resumed = run(scratch, &format!("{line} --threads 3")).exits(0).says("resuming after");
    let fresh = Scratch::new();
    assert_eq!(resumed.out, run(&fresh, &format!("{line} --threads 1")).exits(0).out);
    assert_eq!(scratch.files(), fresh.files());
    assert!(contents(scratch) == contents(&fresh), "{line}");
}

#[test]
fn a_run_that_was_stopped_ends_with_the_bytes_of_one_that_was_not() {
    for (line, journal, games) in [
        (SELFPLAY.to_owned(), "out.txt.journal", 1),
        (format!("{SELFPLAY} --chess960"), "out.txt.journal", 1),
        (format!("{SELFPLAY} --game janggi"), "out.txt.journal", 1),
        (MATCH.to_owned(), "games.pgn.journal", 2),
    ] {
        let scratch = Scratch::new();
        stop(&scratch, &line, journal, "INT").exits(130).says("the same command goes on");
        assert_eq!(
            scratch.read("games.pgn").matches("[Event ").count(),
            games * scratch.frames(journal)
        );
        assert_eq!(stop(&scratch, &line, journal, "KILL").status, None);
        let whole = fs::read(scratch.path(journal)).unwrap();
        scratch.write(journal, &whole[..whole.len() - 5]);
        let games = games * (scratch.frames(journal) + 3);
        assert_ends_as_if_unbroken(&scratch, &format!("{line} --games {games}"));
    }
}

#[test]
fn a_full_disk_loses_no_game_and_an_sprt_stops_at_the_same_one() {
    for (line, journal) in [
        (format!("{SELFPLAY} --games 12"), "out.txt.journal"),
        (format!("{MATCH} --sprt 0,100"), "games.pgn.journal"),
    ] {
        let scratch = Scratch::new();
        run_on_small_disk(&scratch, &line, 6).exits(1).says("too large").says("games are kept");
        let kept = scratch.frames(journal);
        run_on_small_disk(&scratch, &line, 1).exits(1).says("too large");
        assert_eq!(scratch.frames(journal), kept);
        assert_ends_as_if_unbroken(&scratch, &line);
    }
}

#[test]
fn an_output_that_failed_is_made_from_the_journal() {
    let scratch = Scratch::new();
    let line = format!("{SELFPLAY} --games 3");
    run(&scratch, &line.replace("games.pgn", "/dev/full")).exits(1).says("3 games are kept");
    assert_ends_as_if_unbroken(&scratch, &line);
}

#[test]
fn a_match_without_files_resumes_with_its_forfeits() {
    let (scratch, dies) = (Scratch::new(), format!("uci:{}", mock("die fen")));
    let line = ["match", &dies, "material", "--games", "4"];
    let full = fs::File::options().write(true).open("/dev/full").unwrap();
    Ran::from(scratch.command(&line).stdout(full).output().unwrap())
        .exits(1)
        .says("4 games are kept");
    // Another match has another journal.
    assert!(
        !run(&scratch, "match material material --games 2 --nodes 9")
            .exits(0)
            .err
            .contains("resuming")
    );
    let resumed =
        scratch.run(&line).exits(0).says("resuming after 4").says("game 4: the engine crashed");
    assert!(scratch.files().is_empty());
    assert_eq!(resumed.out, scratch.run(&line).exits(0).out);
    run_on_small_disk(&scratch, "match material material --games 4 --nodes 9", 0)
        .exits(0)
        .says("not kept");
}

#[test]
fn a_run_that_is_stopped_never_replaces_games_with_fewer_or_others() {
    let scratch = Scratch::new();
    run(&scratch, &format!("{SELFPLAY} --games 12")).exits(0);
    let finished = contents(&scratch);
    // This stops it after a few of the same games, with room for the positions of those.
    run_on_small_disk(&scratch, &format!("{SELFPLAY} --games 12"), 10)
        .exits(1)
        .says("out.txt holds more");
    stop(&scratch, &format!("{SELFPLAY} --seed 2 --journal other"), "other", "INT").exits(130);
    assert!(finished.iter().all(|file| contents(&scratch).contains(file)));
}

#[test]
fn other_settings_weights_or_openings_are_refused_and_change_nothing() {
    let book = "4k3/8/8/8/8/8/4P3/4K3 w - -\n4k3/8/8/8/8/8/3P4/4K3 w - -\n";
    let weights = steinitz::material().weights();
    let mut other_weights = weights.clone();
    let entry = weights.entries().next().unwrap();
    let pairs: Vec<_> = entry.pairs().iter().map(|&[middle, end]| [middle + 1, end]).collect();
    other_weights.set(entry.name, entry.shape, &pairs);
    for line in ["selfplay --weights w.toml --out out", "match w.toml material --pgn out"] {
        let (scratch, line) = (Scratch::new(), format!("{line} --book book --nodes 30"));
        scratch.write("book", book);
        scratch.write("w.toml", weights.to_toml());
        stop(&scratch, &line, "out.journal", "INT").exits(130);
        let refused = |rest: &str, cause: &str| {
            let before = contents(&scratch);
            run(&scratch, &format!("{line} --games {rest}")).exits(1).says(cause).says("--restart");
            assert!(contents(&scratch) == before, "{line} {rest}");
        };
        refused("1", "and --games is");
        refused("1000000 --depth 3", "depth 3");
        refused("1000000 --seed 2", "seed 2");
        refused("1000000 --adjudicate", "--adjudicate was `false`");
        for pawn in ["4P3", "3P4"] {
            scratch.write("book", book.replace(pawn, "P7"));
            refused("1000000", "opening");
        }
        scratch.write("book", book);
        scratch.write("w.toml", other_weights.to_toml());
        refused("1000000", "checksum");
        run(&scratch, &format!("{line} --games 2 --restart")).exits(0);
        assert_eq!(scratch.files(), ["book", "out", "w.toml"]);
    }
}

#[test]
fn a_pipe_gets_every_game_again_and_its_reader_may_leave() {
    let scratch = Scratch::new();
    let line = "selfplay --stack material --nodes 30 --every 1 --out -";
    let (mut reader, writer) = io::pipe().unwrap();
    let endless = format!("{line} --journal kept --games 1000000");
    let child = scratch.command(&words(&endless)).stdout(writer).spawn().unwrap();
    reader.read_exact(&mut [0]).unwrap();
    drop(reader);
    Ran::from(child.wait_with_output().unwrap()).exits(0);
    let line = format!("{line} --journal kept --games {}", scratch.frames("kept") + 1);
    assert_ends_as_if_unbroken(&scratch, &line);
    run(&scratch, "selfplay --out out --pgn out.journal").exits(1).says("same file");
    run(&scratch, "selfplay --out out --journal -").exits(2).says("ordinary file");
}
