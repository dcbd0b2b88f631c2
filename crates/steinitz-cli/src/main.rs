//! The `steinitz` command. It wires the libraries together and prints what they return.

mod commands;
mod console;
mod games;
mod interrupt;
mod options;
mod playing;

use std::{env, ffi::OsString, path::Path, process::ExitCode};

use clap::Parser;

const EXAMPLES: &str = r#"Examples:
  steinitz eval "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1"
  steinitz explain "r1bq1rk1/ppp1bppp/1nn5/4p3/8/P2P1NP1/1P2PPBP/RNBQ1RK1 w - - 1 9"
  steinitz extract games.pgn --out positions.txt
  steinitz tune positions.txt --out weights.toml

`-` is standard input or output. Exit status: 0 done, 1 some input was bad, 2 wrong usage."#;

/// Score, explain, tune and test hand-crafted evaluations of chess and Janggi
#[derive(Debug, Parser)]
#[command(name = "steinitz", version, after_help = EXAMPLES)]
struct Cli {
    #[command(subcommand)]
    command: commands::Command,
}

/// OpenBench and some interfaces start an engine with no arguments, so under any name but its own
/// the bare program is one.
fn arguments() -> Vec<OsString> {
    let mut arguments: Vec<_> = env::args_os().collect();
    if let [program] = &arguments[..]
        && Path::new(program).file_stem().is_some_and(|name| name != "steinitz")
    {
        arguments.push("uci".into());
    }
    arguments
}

fn main() -> ExitCode {
    let command = Cli::parse_from(arguments()).command;
    interrupt::install();
    console::exit_status(command.run())
}
