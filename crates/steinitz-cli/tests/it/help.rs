//! The examples in `--help` work, and the completions know the commands.

use std::{env, fs, path::Path, process::Command};

use crate::common::{Ran, Scratch, commands, repository, run};

/// Runs each page's examples in order, in a copy of the sample files.
fn run_examples(chosen: impl Fn(&str) -> bool) {
    let bin = Path::new(env!("CARGO_BIN_EXE_steinitz")).parent().unwrap();
    let path = format!("{}:{}:/usr/games", bin.display(), env::var("PATH").unwrap());
    for command in commands().into_iter().chain(["help".into()]) {
        let help = if command == "help" { run(&["--help"]) } else { run(&[&command, "--help"]) }
            .exits(0)
            .out;
        let examples = help.lines().skip_while(|line| *line != "Examples:").skip(1);
        let examples: Vec<_> = examples.take_while(|line| line.starts_with("  ")).collect();
        assert!(!examples.is_empty(), "`{command}` has no examples");
        let scratch = Scratch::new();
        for file in fs::read_dir(repository("examples/data")).unwrap().map(Result::unwrap) {
            fs::copy(file.path(), scratch.path("").join(file.file_name())).unwrap();
        }
        for example in examples.into_iter().filter(|example| chosen(example)) {
            let mut shell = Command::new("sh");
            shell.args(["-c", example]).env("PATH", &path).current_dir(scratch.path(""));
            let ran = Ran::from(shell.output().unwrap());
            assert_eq!(ran.status, Some(0), "{example}\n{}", ran.err);
        }
    }
}

#[test]
fn every_example_runs() {
    run_examples(|example| !example.contains("stockfish"));
}

#[test]
#[ignore = "needs stockfish"]
fn the_examples_with_an_engine_run() {
    run_examples(|example| example.contains("stockfish"));
}

#[test]
fn completions_name_every_command() {
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        let script = run(&["completions", shell]).exits(0).out;
        assert!(commands().iter().all(|command| script.contains(command)), "{shell}");
        assert!(script.contains("validation-out"), "{shell}");
    }
}
