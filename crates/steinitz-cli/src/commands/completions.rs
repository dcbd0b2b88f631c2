//! `steinitz completions`.

use clap::CommandFactory;
use clap_complete::Shell;

use crate::{Cli, console};

const EXAMPLES: &str = "Examples:
  steinitz completions bash > steinitz.bash
  steinitz completions zsh > _steinitz";

/// Print the script that completes commands and options in a shell
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// The shell
    shell: Shell,
}

impl Args {
    pub(crate) fn run(self) -> anyhow::Result<()> {
        // The generator panics if a write fails, so it writes to memory.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut Cli::command(), "steinitz", &mut script);
        console::print(String::from_utf8(script)?.trim_end())
    }
}
