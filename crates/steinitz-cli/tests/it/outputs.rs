//! Every command ends cleanly, with nothing lost, when its output cannot be written.

use std::{
    fs::{self, File},
    io::{self, Write},
    process::{Command, Stdio},
    thread,
    time::Duration,
};

use crate::common::{Ran, START, Scratch, case, commands, eventually, repository};

/// Each command line with the input that it reads, and the option that names a file to write.
const WRITERS: [(&str, &str, &str); 17] = [
    ("annotate games.pgn", "games.pgn", "--out"),
    ("annotate games.pgn --weights w.toml --out /dev/null", "w.toml", "--html"),
    ("assess startpos --weights w.toml", "w.toml", "--svg"),
    ("assess startpos --weights w.toml", "w.toml", "--html"),
    ("convert data.txt", "data.txt", "--out"),
    ("extract games.pgn --skip-opening 0", "games.pgn", "--out"),
    (
        "extract games.pgn --skip-opening 0 --every 1 --out /dev/null --validation-share 0.5",
        "games.pgn",
        "--validation-out",
    ),
    ("explain startpos --weights w.toml", "w.toml", "--svg"),
    ("explain startpos --weights w.toml", "w.toml", "--html"),
    ("export w.toml", "w.toml", "--out"),
    ("tune data.txt --weights w.toml --epochs 1", "data.txt", "--out"),
    ("tune data.txt --weights w.toml --epochs 1", "w.toml", "--out"),
    ("tune data.txt --weights w.toml --epochs 1 --out /dev/null", "data.txt", "--report"),
    ("label data.txt --engine ENGINE --depth 1 --scale 1 --threads 1", "data.txt", "--out"),
    ("selfplay --weights w.toml --games 1 --depth 1 --book data.txt", "data.txt", "--out"),
    ("selfplay --weights w.toml --games 1 --depth 1", "w.toml", "--out"),
    ("match w.toml material --games 2 --depth 1", "w.toml", "--pgn"),
];

/// The commands that write no file.
const PRINTERS: [&str; 10] = [
    "assess --file data.txt",
    "eval startpos",
    "eval --file data.txt",
    "genfens 2",
    "perft --depth 1",
    "perft --file perft.epd --depth 1",
    "loss data.txt",
    "bench --stack material --depth 1",
    "completions bash",
    "uci",
];

const INPUTS: [&str; 5] = ["data.txt", "games.pgn", "old.txt", "perft.epd", "w.toml"];

fn scratch() -> Scratch {
    let scratch = Scratch::new();
    scratch.write("data.txt", fs::read(case("labels/pipe_score_result.txt")).unwrap());
    scratch.write("games.pgn", fs::read(case("pgn/plain.pgn")).unwrap());
    scratch.write("old.txt", "old");
    scratch.write("perft.epd", format!("{START} ;D1 20\n"));
    scratch.write("w.toml", steinitz::material().weights().to_toml());
    scratch
}

fn command(scratch: &Scratch, line: &str) -> Command {
    let engine = concat!("'", env!("CARGO_BIN_EXE_steinitz"), "' uci");
    let words: Vec<_> =
        line.split(' ').map(|word| if word == "ENGINE" { engine } else { word }).collect();
    scratch.command(&words)
}

/// Runs a command, with something to answer in case it is `uci`.
fn finish(command: &mut Command) -> Ran {
    let mut child = command.spawn().unwrap();
    _ = child.stdin.take().unwrap().write_all(b"uci\n");
    let mut ran = Ran::from(child.wait_with_output().unwrap());
    ran.out = format!("{command:?}\n{}", ran.out);
    ran
}

#[track_caller]
fn assert_untouched(scratch: &Scratch, line: &str) {
    let fresh = self::scratch();
    // What a later run resumes from is no litter.
    let mut files = scratch.files();
    files.retain(|name| !name.ends_with(".journal") && !name.ends_with(".checkpoint"));
    assert_eq!(files, INPUTS, "{line}");
    assert_eq!(
        INPUTS.map(|name| scratch.read(name)),
        INPUTS.map(|name| fresh.read(name)),
        "{line}"
    );
}

fn all_lines() -> impl Iterator<Item = String> {
    let writers = WRITERS.iter().map(|(line, _, option)| format!("{line} {option} -"));
    writers.chain(PRINTERS.map(String::from))
}

#[test]
fn the_lists_hold_every_command() {
    for name in commands() {
        assert!(all_lines().any(|line| line.split(' ').next() == Some(&name)), "{name}");
    }
}

#[test]
fn an_input_or_an_unwritable_path_is_refused() {
    for (line, input, option) in WRITERS {
        let scratch = scratch();
        for (path, cause) in [
            (&*format!("./{input}"), "same file"),
            ("missing/out", "missing/out"),
            (".", "directory"),
        ] {
            finish(&mut command(&scratch, &format!("{line} {option} {path}")))
                .exits(1)
                .says("cannot write")
                .says(cause);
        }
        assert_untouched(&scratch, line);
    }
}

#[test]
fn an_unwritable_path_is_found_before_the_input_is_read() {
    for line in ["annotate -", "convert -", "extract -", "tune -", "label - --engine ENGINE"] {
        let scratch = scratch();
        let mut child = command(&scratch, &format!("{line} --out missing/out")).spawn().unwrap();
        let _still_open = child.stdin.take();
        Ran::from(child.wait_with_output().unwrap()).exits(1).says("cannot write");
    }
}

#[test]
fn a_full_disk_keeps_the_old_file() {
    for (line, _, option) in WRITERS {
        let scratch = scratch();
        let inner = command(&scratch, &format!("{line} {option} old.txt"));
        let mut limited = Command::new("sh");
        limited
            .args(["-c", "ulimit -f 0; exec \"$0\" \"$@\""])
            .arg(inner.get_program())
            .args(inner.get_args());
        limited
            .current_dir(scratch.path(""))
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        finish(&mut limited).exits(1).says("old.txt").says("too large");
        assert_untouched(&scratch, line);
    }
}

#[test]
fn a_full_standard_output_is_an_error() {
    // An engine that cannot be heard just leaves.
    for line in all_lines().filter(|line| line != "uci") {
        let full = File::options().write(true).open("/dev/full").unwrap();
        finish(command(&scratch(), &line).stdout(full))
            .exits(1)
            .says("standard output")
            .says("No space");
    }
}

#[test]
fn closed_pipes_end_quietly() {
    let closed = || io::pipe().unwrap().1;
    for line in all_lines() {
        let scratch = scratch();
        let ran = finish(command(&scratch, &line).stdout(closed())).exits(0);
        assert!(!ran.err.contains("error"), "{ran:#?}");
        finish(command(&scratch, &line).stderr(closed())).exits(0);
        assert_untouched(&scratch, &line);
    }
}

#[test]
fn one_failed_output_does_not_cost_another() {
    for (line, options) in [
        ("annotate few.pgn --stack material", ["--out", "--html"]),
        ("assess startpos", ["--svg", "--html"]),
        ("explain startpos", ["--svg", "--html"]),
        (
            "extract games.pgn --skip-opening 0 --every 1 --validation-share 0.5",
            ["--out", "--validation-out"],
        ),
        ("tune data.txt --weights w.toml --epochs 1", ["--out", "--report"]),
        ("selfplay --stack material --games 2 --depth 2 --leaves 2000", ["--out", "--leaves-out"]),
        ("selfplay --stack material --games 2 --depth 1", ["--out", "--pgn"]),
    ] {
        for [good, bad] in [options, [options[1], options[0]]] {
            let scratch = scratch();
            scratch.write("few.pgn", scratch.read("games.pgn"));
            scratch.write("games.pgn", fs::read(repository("examples/data/games.pgn")).unwrap());
            let run = |good_path, bad_path| {
                command(&scratch, &format!("{line} {good} {good_path} {bad} {bad_path}"))
            };
            finish(&mut run("whole", "/dev/null")).exits(0);
            let closed = io::pipe().unwrap().1;
            finish(run("closed", "-").stdout(closed)).exits(0);
            finish(&mut run("full", "/dev/full")).exits(1).says("No space");
            let whole = scratch.read("whole");
            assert!(
                !whole.is_empty()
                    && scratch.read("closed") == whole
                    && scratch.read("full") == whole,
                "{line} {bad}"
            );
        }
    }
}

#[test]
fn only_the_temporary_files_of_killed_runs_are_cleared() {
    let scratch = scratch();
    let temporary = || scratch.files().iter().filter(|name| name.ends_with(".tmp")).count();
    let [mut killed, mut live] = ["old.txt", "live.txt"]
        .map(|out| command(&scratch, &format!("convert - --out {out}")).spawn().unwrap());
    eventually(|| temporary() == 2);
    killed.kill().and_then(|()| killed.wait()).unwrap();
    finish(&mut command(&scratch, "export w.toml --out exported")).exits(0);
    assert_eq!(temporary(), 1);
    writeln!(live.stdin.take().unwrap(), "{START} | 0.5").unwrap();
    assert!(live.wait().unwrap().success());
    assert_eq!(scratch.read("live.txt"), format!("{START} | 0.5\n"));
}

#[test]
fn a_shell_redirection_to_an_input_is_refused() {
    let scratch = scratch();
    for line in ["convert data.txt", "eval --file data.txt"] {
        let appended = File::options().append(true).open(scratch.path("data.txt")).unwrap();
        finish(command(&scratch, line).stdout(appended)).exits(1).says("same file");
    }
    let mut redirected = command(&scratch, "convert - --out data.txt");
    redirected.stdin(File::open(scratch.path("data.txt")).unwrap());
    Ran::from(redirected.output().unwrap()).exits(1).says("same file");
    assert_untouched(&scratch, "redirections");
}

#[test]
fn ctrl_c_leaves_no_temporary_file() {
    let scratch = scratch();
    let mut child = command(&scratch, "convert - --out old.txt").spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    writeln!(stdin, "{START} | 0.5").unwrap();
    while scratch.files() == INPUTS {
        assert!(child.try_wait().unwrap().is_none());
        thread::sleep(Duration::from_millis(5));
    }
    Command::new("sh").args(["-c", &format!("kill -INT {}", child.id())]).status().unwrap();
    assert_eq!(child.wait().unwrap().code(), Some(130));
    assert_untouched(&scratch, "interrupted");
}
