//! `steinitz convert`.

use std::{io::Write, path::PathBuf};

use steinitz_data::{Output, SampleFormat};

use crate::{
    console,
    formats::OutFormatArgs,
    options::{Format, GameArgs, LabelArgs, ThreadArgs},
    run::Run,
    stacks::{Playable, Stacks},
};

const EXAMPLES: &str = "Examples:
  steinitz convert validation.txt
  steinitz convert train.txt validation.txt --out all.txt.zst
  steinitz convert train.txt --out train.bin --out-format marlinformat
  steinitz convert train.bin --in-format marlinformat --out train.bullet";

/// Rewrite labelled positions of any dialect as `FEN | score | result`, from White's view, or in a
/// binary format
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// Files of labelled positions
    #[arg(required = true)]
    data: Vec<PathBuf>,

    /// The file to write; .gz and .zst are compressed
    #[arg(long, short, value_name = "FILE", default_value = "-")]
    out: PathBuf,

    #[command(flatten)]
    out_format: OutFormatArgs,

    /// Taken so that scripts can pass it to every command; the output is never JSON.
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
        let format = self.out_format.choose::<G>(&self.out)?;
        if format == SampleFormat::Viri {
            console::warn(
                "viriformat holds games, so each position gets one move that nobody played",
            );
        }
        let mut out = Output::create(&self.out, &self.data)?;
        let (mut bytes, mut is_empty) = (Vec::new(), true);
        self.labels.read::<G>(&self.data, rules, self.threads, |sample| {
            bytes.clear();
            format.write(&sample, &mut bytes)?;
            is_empty = false;
            Ok(out.write_all(&bytes)?)
        })?;
        anyhow::ensure!(!is_empty, "no position fits {format}, so nothing was written");
        Ok(out.finish()?)
    }
}
