//! `steinitz convert`.

use std::{io::Write, path::PathBuf};

use steinitz_data::Output;

use crate::{
    options::{Format, GameArgs, LabelArgs, ThreadArgs},
    run::Run,
    stacks::{Playable, Stacks},
};

const EXAMPLES: &str = "Examples:
  steinitz convert validation.txt
  steinitz convert train.txt validation.txt --out all.txt.zst";

/// Rewrite labelled positions of any dialect as `FEN | score | result`, from White's view
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// Files of labelled positions
    #[arg(required = true)]
    data: Vec<PathBuf>,

    /// The file to write; .gz and .zst are compressed
    #[arg(long, short, value_name = "FILE", default_value = "-")]
    out: PathBuf,

    /// Taken so that scripts can pass it to every command; the output is always text.
    #[arg(long, value_enum, hide = true)]
    format: Option<Format>,

    #[command(flatten)]
    game: GameArgs,

    #[command(flatten)]
    threads: ThreadArgs,

    #[command(flatten)]
    labels: LabelArgs,
}

impl Run for Args {
    fn game(&self) -> &GameArgs {
        &self.game
    }

    fn run<G: Playable>(self, rules: G::Rules, _: &Stacks<G>) -> anyhow::Result<()> {
        let mut out = Output::create(&self.out, &self.data)?;
        self.labels
            .read::<G>(&self.data, rules, self.threads, |sample| Ok(writeln!(out, "{sample}")?))?;
        Ok(out.finish()?)
    }
}
