//! `label`, and what becomes of engines when a command is cut short.

use std::{
    fs,
    io::{BufRead, BufReader, Write},
    process::{Child, Command},
};

use crate::common::{Ran, Scratch, case, eventually, repository};

pub(crate) fn mock(arguments: &str) -> String {
    format!(
        "sh '{}' {arguments}",
        repository("crates/steinitz-play/tests/mock-engine.sh").display()
    )
}

/// Positions that differ in their move number alone, which the mock's faults can aim at.
fn numbered(count: u32) -> String {
    (0..count)
        .map(|number| format!("4k3/8/8/8/8/8/4P3/4K3 b - - 0 {} [1.0]\n", 1000 + number))
        .collect()
}

/// Sends a signal once the mock hangs, and checks that neither it nor its child survives.
fn cut_short(scratch: &Scratch, child: Child, signal: &str) -> Ran {
    let pids = || fs::read_to_string(scratch.path("pids")).unwrap_or_default();
    let kill = |arguments: String| {
        Command::new("sh")
            .args(["-c", &format!("kill {arguments}")])
            .output()
            .unwrap()
            .status
            .success()
    };
    eventually(|| pids().lines().count() == 2);
    assert!(kill(format!("-s {signal} {}", child.id())));
    let ran = child.wait_with_output().unwrap().into();
    let is_zombie = |pid| {
        fs::read_to_string(format!("/proc/{pid}/stat")).is_ok_and(|stat| stat.contains(") Z "))
    };
    eventually(|| {
        pids().lines().all(|pid| !kill(format!("-0 {pid}")) || is_zombie(pid.to_owned()))
    });
    fs::remove_file(scratch.path("pids")).unwrap();
    ran
}

#[test]
fn scores_are_rescaled_for_white_and_results_are_kept() {
    let scratch = Scratch::new();
    scratch.write("labelled", numbered(1));
    scratch.write("bare", "4k3/8/8/8/8/8/4P3/4K3 w - -\n4k3/8/8/8/8/8/4P3/4K3 w - - 0 77\n");
    let engine = mock("mate ' 77'");
    let label = ["label", "labelled", "bare", "--engine", &engine, "--scale", "2", "--out", "-"];
    let out = scratch.run(&label).exits(0).says("1 mates").out;
    let labels: Vec<_> = out.lines().map(|line| line.split_once(" | ").unwrap().1).collect();
    assert_eq!(labels, ["-94 | 1.0", "88 | -", "-10000 | -"]);
    assert_eq!(
        scratch.run(&[&label[..], &["--skip-mates"]].concat()).exits(0).out.lines().count(),
        2
    );
}

#[test]
fn the_factor_is_fitted() {
    let scratch = Scratch::new();
    let engine = format!("'{}' uci", env!("CARGO_BIN_EXE_steinitz"));
    let data = case("labels/bracket.txt");
    // The engine is the stack that the fit falls back on, so the factor must be one.
    let ran = scratch
        .run(&["label", &data, "--engine", &engine, "--static", "--out", "f", "--format", "json"]);
    let summary = ran.exits(0).says("rests on").json();
    assert_eq!(
        (summary["scale"].as_f64(), summary["fitted_to"].as_str()),
        (Some(1.0), Some("stack"))
    );

    // The mock scores each of these +47 for Black, who wins ten games in eleven: 400 on our scale.
    scratch.write("results", numbered(50) + &numbered(500).replace("[1.0]", "[0.0]"));
    let ran =
        scratch.run(&["label", "results", "--engine", &mock("none"), "--depth", "1", "--out", "f"]);
    assert!(ran.exits(0).out.contains("fitted to the results"));
    assert!(scratch.read("f").lines().all(|line| line.contains("| -400 |")));
}

#[test]
fn a_position_that_kills_the_engine_is_reported_and_the_rest_are_written() {
    let scratch = Scratch::new();
    scratch.write("in", numbered(5));
    let label = |engine: &str| {
        scratch.run(&["label", "in", "--engine", engine, "--scale", "1", "--out", "out"])
    };
    label(&mock("die ' 1002'")).exits(1).says("position 3 is left out, as the engine crashed");
    assert_eq!(scratch.read("out").lines().count(), 4);
    label(&mock("die fen")).exits(1).says("starting position too");
    assert_eq!(scratch.read("out").lines().count(), 4);
    assert_eq!(scratch.files(), ["in", "out"]);
}

#[test]
fn a_run_that_is_cut_short_leaves_no_engine_and_resumes() {
    // Each process hangs at its seventh position, so the second run finishes the ten.
    let engine = mock("hang 7 pids");
    let label =
        ["label", "in", "--engine", &engine, "--scale", "1", "--threads", "1", "--out", "out"];
    for (signal, status) in [("INT", Some(130)), ("TERM", Some(130)), ("KILL", None)] {
        let scratch = Scratch::new();
        scratch.write("in", numbered(10));
        let child = scratch.command(&label).spawn().unwrap();
        eventually(|| scratch.frames("out.journal") == 6);
        assert_eq!(cut_short(&scratch, child, signal).status, status);
        scratch.run(&[&label[..], &["--depth", "3"]].concat()).exits(1).says("--restart");
        scratch.run(&label).exits(0).says("resuming after 6 of 10");
        assert_eq!(scratch.read("out"), numbered(10).replace("[1.0]", "| -47 | 1.0"));
        assert_eq!(scratch.files(), ["in", "out", "pids"]);
    }
}

#[test]
fn a_journal_of_the_release_resumes() {
    let scratch = Scratch::new();
    scratch.write(
        "mock.sh",
        fs::read(repository("crates/steinitz-play/tests/mock-engine.sh")).unwrap(),
    );
    // Its three answers are mates, which the engine of this run never gives.
    let old = include_str!("../fixtures/label-journal-1.txt");
    scratch.write("out.journal", old);
    let label = ["label", "in", "--engine", "sh mock.sh none", "--scale", "1", "--out", "out"];
    scratch.write("in", numbered(5).replace("4P3", "3P4"));
    scratch.run(&label).exits(1).says("its position 1 is not").says("--restart");
    scratch.write("in", numbered(2));
    scratch.run(&label).exits(1).says("it has 3 positions, and the input 2");
    assert_eq!(scratch.read("out.journal"), old);
    scratch.write("in", numbered(5));
    scratch.run(&label).exits(0).says("resuming after 3 of 5");
    let expected =
        numbered(5).replacen("[1.0]", "| 10000 | 1.0", 3).replace("[1.0]", "| -47 | 1.0");
    assert_eq!(scratch.read("out"), expected);
}

/// Some thousands of varied positions, a few of them with results.
fn varied(scratch: &Scratch) -> String {
    let play =
        "selfplay --games 6 --depth 1 --every 1 --leaves 500 --out games --leaves-out leaves";
    scratch.run(&play.split(' ').collect::<Vec<_>>()).exits(0);
    scratch.read("games") + &scratch.read("leaves").repeat(2).replace('\n', " | 0 | -\n")
}

#[test]
fn standard_input_resumes_with_a_fitted_factor() {
    let (scratch, engine) = (Scratch::new(), format!("'{}' uci", env!("CARGO_BIN_EXE_steinitz")));
    let input = varied(&scratch);
    let label =
        |out| ["label", "-", "--engine", &engine, "--static", "--fit", "stack", "--out", out];
    scratch.feed(&label("whole"), &input).exits(0);
    let labels = |text: &str| -> Vec<_> {
        text.lines().map(|line| line.split(" | ").step_by(2).collect::<String>()).collect()
    };
    assert!(labels(&scratch.read("whole")) == labels(&input));

    for (signal, frames) in [("KILL", 10), ("INT", 50)] {
        // The input stays open, so the run cannot end by itself.
        let mut child = scratch.command(&label("out")).spawn().unwrap();
        let mut stdin = child.stdin.take().unwrap();
        stdin.write_all(input.as_bytes()).unwrap();
        eventually(|| scratch.frames("out.journal") >= frames);
        crate::common::signal(&child, signal);
        child.wait().unwrap();
    }
    scratch.feed(&label("out"), &input).exits(0).says("resuming after");
    assert!(scratch.read("out") == scratch.read("whole"));
    assert_eq!(scratch.files(), ["games", "leaves", "out", "whole"]);
}

#[test]
fn an_endless_input_is_answered_as_it_comes() {
    let (scratch, engine) = (Scratch::new(), format!("'{}' uci", env!("CARGO_BIN_EXE_steinitz")));
    let label = ["label", "-", "--engine", &engine, "--static", "--scale", "1", "--out", "-"];
    let mut child = scratch.command(&label).spawn().unwrap();
    let (mut stdin, lines) = (child.stdin.take().unwrap(), numbered(100));
    std::thread::spawn(move || while stdin.write_all(lines.as_bytes()).is_ok() {});
    let first = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    assert!(first.contains(" 1000 | ") && first.ends_with(" | 1.0"), "{first}");
    Ran::from(child.wait_with_output().unwrap()).exits(0);
}

#[test]
fn a_match_reports_forfeits_and_leaves_no_engine() {
    let scratch = Scratch::new();
    let (dies, hangs) =
        (format!("uci:{},name=mock", mock("die fen")), format!("uci:{}", mock("hang fen pids")));
    let ran = scratch
        .run(&["match", &dies, "material", "--games", "4"])
        .exits(0)
        .says("mock loses game 4: the engine crashed");
    assert!(ran.out.contains("mock lost 4 by crash") && ran.out.contains("at most"), "{}", ran.out);
    for signal in ["INT", "KILL"] {
        cut_short(
            &scratch,
            scratch.command(&["match", &hangs, "material", "--threads", "1"]).spawn().unwrap(),
            signal,
        );
    }
}
