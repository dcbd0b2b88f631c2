//! `steinitz export`.

use std::{io::Write, path::PathBuf};

use anyhow::Context;
use clap::ValueEnum;
use steinitz_core::Weights;
use steinitz_data::{Input, Output};

use crate::{
    console,
    options::{GameArgs, ModelArgs},
    run::Run,
    stacks::{Playable, Stacks},
};

const EXAMPLES: &str = "Examples:
  steinitz export --stack fast --out fast.toml
  steinitz export fast.toml --out weights.rs
  steinitz export --stack classic --to c";

/// Write a stack's weights as Rust or C tables, or as a weight file
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// A weight file; the same as --weights
    #[arg(conflicts_with = "weights")]
    file: Option<PathBuf>,

    /// The language [default: by the extension of --out, or else rust]
    #[arg(long, visible_alias = "format", alias = "lang", value_enum, ignore_case = true)]
    to: Option<Language>,

    /// The file to write
    #[arg(long, short, value_name = "FILE", default_value = "-")]
    out: PathBuf,

    /// The path under which the Rust will find `Weights` [default: the game's crate]
    #[arg(long = "crate", value_name = "PATH", value_parser = rust_path)]
    library: Option<String>,

    /// Write the file's weights unchecked, for a stack with terms of your own
    #[arg(long, conflicts_with = "stack")]
    as_is: bool,

    #[command(flatten)]
    game: GameArgs,

    #[command(flatten)]
    model: ModelArgs,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum Language {
    #[value(alias = "rs")]
    Rust,
    #[value(alias = "h", alias = "hpp", alias = "cpp")]
    C,
    Toml,
}

fn rust_path(text: &str) -> Result<String, &'static str> {
    let path = text.replace('-', "_");
    let is_path = !path.is_empty() && path.chars().all(|c| c.is_alphanumeric() || "_:".contains(c));
    is_path.then_some(path).ok_or("expected a path such as steinitz or crate")
}

impl Run for Args {
    fn game(&self) -> &GameArgs {
        &self.game
    }

    fn run<G: Playable>(mut self, _: G::Rules, stacks: &Stacks<G>) -> anyhow::Result<()> {
        self.model.weights = self.file.or(self.model.weights);
        let weights = match (self.as_is, &self.model.weights) {
            (false, _) => self.model.load(stacks)?.weights(),
            (true, None) => return Err(console::usage("--as-is needs a weight file")),
            (true, Some(path)) => Weights::from_toml(&Input::open(path)?.into_string()?)
                .with_context(|| path.display().to_string())?,
        };
        let library = self.library.unwrap_or_else(|| match weights.game() {
            "chess" => "steinitz".into(),
            "janggi" => "steinitz_janggi".into(),
            _ => "steinitz_core".into(),
        });
        let by_extension = || Language::from_str(self.out.extension()?.to_str()?, true).ok();
        let text = match self.to.or_else(by_extension).unwrap_or(Language::Rust) {
            Language::Rust => weights.to_rust(&library),
            Language::C => weights.to_c(),
            Language::Toml => weights.to_toml(),
        };
        let mut out = Output::create(&self.out, self.model.weights.as_slice())?;
        out.write_all(text.as_bytes())?;
        Ok(out.finish()?)
    }
}
