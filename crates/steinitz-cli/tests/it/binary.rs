//! The binary formats, through the commands.

use std::fs::{self, File};

use crate::common::{Ran, START, Scratch, case};

#[test]
fn positions_come_back_from_each_format_that_keeps_them() {
    let (scratch, source) = (Scratch::new(), case("labels/pipe_score_result.txt"));
    let text = fs::read_to_string(&source).unwrap();
    let loss = |args: &[&str]| {
        let args = [&["loss", "--stack", "material", "--format", "json"], args].concat();
        scratch.run(&args).exits(0).json()
    };
    for name in ["a.marlin", "a.vf.zst"] {
        scratch.run(&["convert", &source, "--out", name]).exits(0);
        assert_eq!(scratch.run(&["convert", name]).exits(0).out, text);
        assert_eq!(loss(&[name]), loss(&[&source]));
    }
    let mut piped = scratch.command(&["convert", "-", "--in-format", "viriformat"]);
    piped.stdin(File::open(scratch.path("a.vf.zst")).unwrap());
    assert_eq!(Ran::from(piped.output().unwrap()).exits(0).out, text);
}

#[test]
fn a_name_that_many_formats_use_needs_the_flag() {
    let scratch = Scratch::new();
    let line = "4k3/8/8/8/8/8/8/R3K3 b Q - 3 9 | 640 | 1.0\n";
    let args = ["convert", "-", "--out", "a.bin", "--out-format", "bulletformat"];
    scratch.feed(&args, line).exits(0).says("castling rights, en passant and clocks are lost");
    scratch.run(&["convert", "a.bin"]).exits(1).says("looks like bulletformat").says("--in-format");
    scratch.run(&["convert", "a.bin", "--in-format", "marlin"]).exits(1).says("not marlinformat");
    let ran = scratch.run(&["convert", "a.bin", "--in-format", "bullet"]).exits(0);
    assert_eq!(ran.says("White to move").out, "r3k3/8/8/8/8/8/8/4K3 w - - 0 1 | -640 | 0.0\n");
}

#[test]
fn a_position_that_does_not_fit_is_reported_by_its_line() {
    let scratch = Scratch::new();
    scratch.write("a.marlin", "old");
    let args = ["convert", "-", "--out", "a.marlin"];
    scratch.feed(&args, &format!("{START} | 1.0\n")).exits(1).says("nothing was written");
    assert_eq!(scratch.read("a.marlin"), "old");
    let lines = format!("{START} | 20 | 1.0\n{START} | 20 | -\n");
    scratch.feed(&args, &lines).exits(1).says("line 2: marlinformat cannot hold").says("no result");
    assert_eq!(fs::read(scratch.path("a.marlin")).unwrap().len(), 32);
    scratch.run(&[&args[..], &["--game", "janggi"]].concat()).exits(2).says("only chess");
}

#[test]
fn selfplay_writes_its_positions_in_marlinformat_and_its_games_in_viriformat() {
    let scratch = Scratch::new();
    let play = |out: &str| {
        let args = ["selfplay", "--games", "3", "--nodes", "200", "--stack", "fast", "--out", out];
        scratch.run(&[&args[..], &["--format", "json"]].concat()).exits(0).json()["positions"]
            .clone()
    };
    let (kept, played) = (play("a.txt"), play("a.vf"));
    assert_eq!(play("a.marlin"), kept);
    let text = scratch.read("a.txt");
    assert_eq!(scratch.run(&["convert", "a.marlin"]).exits(0).out, text);
    let games = scratch.run(&["convert", "a.vf"]).exits(0).out;
    assert_eq!(games.lines().count(), played);
    assert!(text.lines().count() > 10 && text.lines().all(|line| games.contains(line)));

    let janggi = ["selfplay", "--game", "janggi", "--out", "b.bullet"];
    scratch.run(&janggi).exits(2).says("chess");
}
