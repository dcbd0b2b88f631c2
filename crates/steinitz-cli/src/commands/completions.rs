//! `steinitz completions`.

use clap_complete::Shell;

use crate::console;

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
    pub(crate) fn run(self, mut syntax: clap::Command) -> anyhow::Result<()> {
        // The generator panics if a write fails, so it writes to memory.
        let (mut script, program) = (Vec::new(), syntax.get_name().to_owned());
        clap_complete::generate(self.shell, &mut syntax, program, &mut script);
        console::print(String::from_utf8(script)?.trim_end())
    }
}
