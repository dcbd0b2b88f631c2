//! What `selfplay`, `match` and `label` share to go on after they were stopped.

mod rounds;
mod settings;

use std::path::{Path, PathBuf};

use anyhow::anyhow;
use steinitz_data::Output;
use steinitz_play::JournalError;

pub(crate) use self::{
    rounds::{Ending, Rounds},
    settings::{engine_identity, limits_text, model_identity, settings},
};
use crate::console;

#[derive(Clone, Debug, clap::Args)]
pub(crate) struct JournalArgs {
    /// The file that holds the work until the run ends [default: the output's name and .journal]
    #[arg(long, value_name = "FILE")]
    journal: Option<PathBuf>,

    /// Discard the journal of an earlier run
    #[arg(long)]
    pub(crate) restart: bool,

    /// Go on from the journal of an earlier run, as is the default
    #[arg(long, conflicts_with = "restart")]
    resume: bool,
}

impl JournalArgs {
    /// The journal that was named, or else one beside `file`, which is an output that is no pipe or
    /// device. It must be none of `taken`.
    pub(crate) fn path(
        &self,
        file: Option<&Path>,
        taken: &[impl AsRef<Path>],
    ) -> anyhow::Result<Option<PathBuf>> {
        let beside = file.map(|file| {
            let mut name = file.as_os_str().to_owned();
            name.push(".journal");
            PathBuf::from(name)
        });
        let Some(path) = self.journal.clone().or(beside) else { return Ok(None) };
        // Opening a named pipe would wait for its other end.
        let is_special = path.exists() && !path.is_file();
        if is_special || Output::create(&path, taken)?.folder().is_none() {
            let path = path.display();
            return Err(console::usage(format!("{path}: a journal must be an ordinary file")));
        }
        Ok(Some(path))
    }
}

/// A journal's error, with the way out.
pub(crate) fn refusal(error: JournalError) -> anyhow::Error {
    match error {
        JournalError::Foreign(..) | JournalError::Damaged(_) => {
            anyhow!("{error}; --restart discards it, and --journal names another")
        }
        error => error.into(),
    }
}

pub(crate) fn warn_if_torn(path: &Path, bytes: u64) {
    if bytes > 0 {
        console::warn(format_args!(
            "{}: the last {bytes} bytes are cut off or damaged, so that work is done again",
            path.display()
        ));
    }
}
