//! The command line as a whole, with any stacks of the user's own.

use std::{
    env,
    io::{self, IsTerminal},
    path::Path,
    process::ExitCode,
};

use clap::{CommandFactory, FromArgMatches, Parser};
use steinitz_core::Model;

use crate::{commands, console, interrupt, stacks::AllStacks};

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

/// Every command of `steinitz`, for the ready stacks and for your own.
///
/// The first stack that you add for a game is its default. The ready ones stay, to play against,
/// unless yours has the name of one. With own stacks for Janggi alone, that is the default game.
///
/// ```no_run
/// fn main() -> std::process::ExitCode {
///     let stack = steinitz::standard().without("outposts").unwrap().named("mine");
///     steinitz_cli::App::new().chess(stack).run()
/// }
/// ```
#[derive(Debug, Default)]
#[must_use = "nothing happens until `run`"]
pub struct App(AllStacks, Option<&'static [u8]>);

impl App {
    /// With the ready stacks alone, which is the `steinitz` command itself.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a chess stack.
    ///
    /// # Panics
    /// If an earlier one has its name.
    pub fn chess(mut self, stack: impl Model<steinitz::Position> + 'static) -> Self {
        self.0.chess.add(Box::new(stack));
        self
    }

    /// Adds a Janggi stack.
    ///
    /// # Panics
    /// If an earlier one has its name.
    pub fn janggi(mut self, stack: impl Model<steinitz_janggi::Position> + 'static) -> Self {
        self.0.janggi.add(Box::new(stack));
        self
    }

    /// Builds a weight file into the program, as OpenBench's `EVALFILE` asks. The stack to which
    /// `--weights` would give it becomes its game's default, with these weights as its own. If
    /// none takes it, [`run`](Self::run) fails with the cause.
    pub fn weights(mut self, file: &'static [u8]) -> Self {
        self.1 = Some(file);
        self
    }

    /// Does what the program's arguments say, and gives the status for `main` to return. It takes
    /// over Ctrl-C, and ends the process itself after `--help` or a wrong option.
    #[must_use = "return this from `main`"]
    // Inlined, it would compile every command again in the user's crate, after each edit.
    #[inline(never)]
    pub fn run(mut self) -> ExitCode {
        if let Some(Err(error)) = self.1.map(|file| self.0.build_in(file)) {
            return console::exit_status(Err(error));
        }
        let mut arguments = commands::from_openbench(env::args_os().collect());
        let program = arguments.first().and_then(|path| Path::new(path).file_stem());
        let program = program.map_or("steinitz".into(), |name| name.to_string_lossy().into_owned());
        let is_own = !self.own_names().is_empty();
        // OpenBench and some interfaces start an engine with no arguments, so under any name but
        // its own the bare program is one. An author at a terminal would rather see the help.
        if arguments.len() == 1 && program != "steinitz" && !(is_own && io::stdin().is_terminal()) {
            arguments.push("uci".into());
        }
        let mut syntax = Cli::command();
        if is_own {
            syntax = self.adapt(syntax.name(&program), &program);
        }
        let matches = syntax.clone().get_matches_from(arguments);
        let cli = Cli::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
        interrupt::install();
        console::exit_status(cli.command.run(&self.0, syntax))
    }

    fn own_names(&self) -> Vec<&'static str> {
        self.0.chess.own_names().chain(self.0.janggi.own_names()).collect()
    }

    /// Makes the help and the defaults those of the user's program.
    fn adapt(&self, mut syntax: clap::Command, program: &str) -> clap::Command {
        if let Some(examples) = syntax.get_after_help().map(ToString::to_string) {
            syntax = syntax.after_help(examples.replace(" steinitz ", &format!(" {program} ")));
        }
        let (own, has_chess) = (self.own_names(), self.0.chess.own_names().next().is_some());
        let syntax = syntax.mut_args(|option| match option.get_id().as_str() {
            "game" if !has_chess => option.default_value("janggi"),
            "stack" => option.help(format!(
                "The evaluation: {}, or a ready one such as standard [default: {}, unless only \
                 another takes the weight file]",
                own.join(", "),
                own[0],
            )),
            _ => option,
        });
        syntax.mut_subcommands(|command| self.adapt(command, program))
    }
}
