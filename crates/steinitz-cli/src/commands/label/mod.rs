//! `steinitz label`.

mod ask;
mod feed;
mod fit;
mod write;

use std::{path::PathBuf, time::Duration};

use serde::Serialize;
use steinitz_data::Output;

use self::write::Writer;
use super::is_stdout;
use crate::{
    console, interrupt,
    options::{FormatArgs, GameArgs, LabelArgs, ThreadArgs},
    playing::{count, positive, seconds},
    resume::JournalArgs,
    run::Run,
    stacks::{Playable, Stacks},
};

const EXAMPLES: &str = r#"Examples:
  steinitz label validation.txt --engine stockfish --depth 4 --out labelled.txt
  steinitz label positions.fen --engine stockfish --static=nnue --scale 1.95 --out labelled.txt
  steinitz label positions.fen --engine stockfish --option "Use NNUE=false" --nodes 500 --out -

Answers go to OUT.journal as they come. After Ctrl-C, a kill or a full disk, the same command goes on
from there."#;

/// Add scores from a UCI engine to positions, rescaled to our centipawns
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES, mut_arg("threads", |arg| arg.visible_alias("processes").help("The number of engine processes [default: one for each core]")))]
pub(crate) struct Args {
    /// Files of FENs or labelled positions; results are kept, and scores are replaced
    #[arg(required = true)]
    data: Vec<PathBuf>,

    /// The file for `FEN | score | result` lines, from White's view
    #[arg(long, short, value_name = "FILE")]
    out: PathBuf,

    /// The engine's path or command line
    #[arg(long, value_name = "COMMAND")]
    engine: String,

    /// A UCI option; may be repeated
    #[arg(long = "option", value_name = "NAME=VALUE", value_parser = option)]
    options: Vec<(String, String)>,

    /// Search to this depth [default: 8, without another limit]
    #[arg(long, value_name = "N", value_parser = count::<u32>)]
    depth: Option<u32>,

    /// Search this many nodes
    #[arg(long, value_name = "N", value_parser = count::<u64>)]
    nodes: Option<u64>,

    /// Search for this many milliseconds
    #[arg(long, value_name = "MS", value_parser = count::<u64>)]
    movetime: Option<u64>,

    /// Ask `eval` in place of a search, and read the score on the line that opens with WORD, such
    /// as nnue or classical [default: the last score]
    #[arg(long = "static", value_name = "WORD", num_args = 0..=1, require_equals = true, default_missing_value = "",
        conflicts_with_all = ["depth", "nodes", "movetime"])]
    heading: Option<String>,

    /// Multiply the engine's centipawns by this [default: a fitted factor]
    #[arg(long, value_name = "FACTOR", value_parser = positive)]
    scale: Option<f64>,

    /// What the factor is fitted to [default: results, or the stack if they are too few]
    #[arg(long, value_enum, conflicts_with = "scale")]
    fit: Option<Fit>,

    /// Leave out positions with a mate score, which otherwise get ±10000
    #[arg(long)]
    skip_mates: bool,

    /// Seconds for one position before the engine counts as hung
    #[arg(long, value_name = "SECONDS", default_value = "30", value_parser = seconds)]
    timeout: Duration,

    #[command(flatten)]
    journal: JournalArgs,

    #[command(flatten)]
    game: GameArgs,

    #[command(flatten)]
    threads: ThreadArgs,

    #[command(flatten)]
    format: FormatArgs,

    #[command(flatten)]
    labels: LabelArgs,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
enum Fit {
    /// The games' results
    Results,
    /// The scores that the input already has
    Scores,
    /// The static scores of the strongest stack
    Stack,
}

#[derive(Default, Serialize)]
struct Summary {
    positions: u64,
    skipped: u64,
    mates: u64,
    resumed: u64,
    engine_failures: u32,
    positions_per_second: u64,
    scale: f64,
    fitted_to: Option<Fit>,
}

fn option(text: &str) -> Result<(String, String), &'static str> {
    let (name, value) = text.split_once('=').ok_or("write it as NAME=VALUE")?;
    Ok((name.trim().to_owned(), value.trim().to_owned()))
}

impl Run for Args {
    fn game(&self) -> &GameArgs {
        &self.game
    }

    fn run<G: Playable>(self, rules: G::Rules, _: &Stacks<G>) -> anyhow::Result<()> {
        let out = Output::create(&self.out, &self.data)?;
        let taken: Vec<_> = self.data.iter().chain([&self.out]).collect();
        let journal = self.journal.path(out.folder().and(Some(&self.out)), &taken)?;
        let mut writer = Writer::<G>::new(&self, out)?;
        let mut options = self.labels.options(self.threads);
        options.labels_optional = true;
        let input = feed::start::<G>(&self.data, rules, options)?;
        if interrupt::has_come() {
            return Ok(());
        }
        let labeler = self.start_engines(rules, input.1.total)?;
        let mut journal = journal.map(|path| self.open_journal::<G>(&path, rules)).transpose()?;

        let asked = self.ask(labeler, input, journal.as_mut(), &mut writer);
        let taken = writer.taken;
        let finished = asked.and_then(|()| match interrupt::has_come() {
            true => Ok(None),
            false => writer.finish(rules),
        });
        let Ok(Some(summary)) = finished else {
            match journal.filter(|journal| journal.items() > 0) {
                Some(kept) => console::note(format_args!(
                    "{} answers are kept in {}, for the next run to go on from",
                    kept.items(),
                    kept.journal.path().display()
                )),
                None if finished.is_ok() => {
                    console::note(format_args!("stopped after {taken} positions"))
                }
                _ => {}
            }
            return finished.map(drop);
        };
        if let Some(kept) = journal {
            kept.journal.remove();
        }

        let text = if self.format.is_json() {
            serde_json::to_string(&summary)?
        } else {
            summary.to_string()
        };
        console::summary(text, is_stdout(&self.out))
    }
}

impl std::fmt::Display for Summary {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let Self {
            positions, skipped, mates, engine_failures, positions_per_second, scale, ..
        } = self;
        writeln!(
            f,
            "{positions} positions labelled, {skipped} skipped, {mates} mates, {positions_per_second} a second"
        )?;
        if *engine_failures > 0 {
            writeln!(f, "the engine failed {engine_failures} times, and was started again")?;
        }
        let source = match self.fitted_to {
            None => "as given",
            Some(Fit::Results) => "fitted to the results",
            Some(Fit::Scores) => "fitted to the old scores",
            Some(Fit::Stack) => "fitted to the strongest stack's scores",
        };
        write!(f, "scale {scale}, {source}")
    }
}
