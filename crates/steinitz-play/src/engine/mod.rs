//! Other people's engines, spoken to in UCI.

mod client;
mod handshake;
mod options;
mod piped;
mod process;
pub mod replies;
mod stderr;

use std::{
    fmt,
    path::{Path, PathBuf},
    time::Duration,
};

pub(crate) use client::Client;
pub use piped::PipedEvaluator;

use crate::{OutOfMemory, Stop};

/// What UCI plays when `UCI_Variant` says nothing else.
pub(crate) const DEFAULT_VARIANT: &str = "chess";

/// How to start a UCI engine. No process started this way outlives its owner.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Engine {
    /// The program.
    pub program: PathBuf,
    /// Its arguments.
    pub arguments: Vec<String>,
    /// UCI options, by name and value. The rule set's own options are set without being listed.
    /// A value that the engine does not offer, or says that it cannot take, keeps it from starting.
    pub options: Vec<(String, String)>,
    /// How long an answer may take, beyond any time given for it, before the engine counts as hung.
    pub timeout: Duration,
    /// Ends the engine when requested.
    pub stop: Stop,
}

impl Engine {
    /// A program's path, or a command line such as `python3 engine.py`, split as a shell would.
    pub fn new(command: &str) -> Self {
        let words =
            shlex::split(command).filter(|words| words.len() > 1 && !Path::new(command).exists());
        let mut arguments = words.unwrap_or_else(|| vec![command.to_owned()]);
        let program = arguments.remove(0).into();
        Self {
            program,
            arguments,
            options: Vec::new(),
            timeout: Duration::from_secs(30),
            stop: Stop::new(),
        }
    }

    /// Adds a UCI option.
    #[must_use]
    pub fn option(mut self, name: &str, value: &str) -> Self {
        self.options.push((name.to_owned(), value.to_owned()));
        self
    }
}

/// The command line.
impl fmt::Display for Engine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.program.display())?;
        self.arguments.iter().try_for_each(|argument| write!(f, " {argument}"))
    }
}

/// How an engine failed.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum EngineError {
    /// It could not be started, did not get through the UCI handshake, or did not take an option.
    #[error("cannot start the engine `{command}`: {cause}")]
    Start {
        /// Its command line.
        command: String,
        /// What went wrong.
        cause: String,
    },
    /// It exited, or closed its pipes.
    #[error("the engine crashed")]
    Crashed,
    /// It gave no answer in this time, and was killed.
    #[error("the engine hung: no answer in {0:.1?}")]
    Hung(Duration),
    /// It chose this move, which is not legal.
    #[error("the engine played the illegal move {0:?}")]
    IllegalMove(String),
    /// It answered without a score.
    #[error("the engine gave no score")]
    NoScore,
    /// It does not play these rules.
    #[error("the engine does not offer the rules `{0}`")]
    Rules(String),
    /// Its [`Stop`] was requested.
    #[error("interrupted")]
    Stopped,
    /// Our own search could not be made.
    #[error(transparent)]
    Memory(OutOfMemory),
}
