//! `steinitz label`.

mod ask;
mod fit;

use std::{io::Write, path::PathBuf, sync::Arc, time::Duration};

use serde::Serialize;
use steinitz_core::Game;
use steinitz_data::{Output, Sample};
use steinitz_play::{Journal, Value};

use crate::{
    console,
    options::{FormatArgs, GameArgs, LabelArgs, ThreadArgs, read_samples},
    playing::{count, positive, seconds},
    run::Run,
    stacks::{Playable, Stacks},
};

const EXAMPLES: &str = r#"Examples:
  steinitz label validation.txt --engine stockfish --depth 4 --out labelled.txt
  steinitz label positions.fen --engine stockfish --static=nnue --scale 1.95 --out labelled.txt
  steinitz label positions.fen --engine stockfish --option "Use NNUE=false" --nodes 500 --out -

Answers go to OUT.journal as they come. After Ctrl-C or a kill, the same command goes on from there."#;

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

    /// Discard the journal of an earlier run
    #[arg(long)]
    restart: bool,

    /// Go on from the journal of an earlier run, as is the default
    #[arg(long, conflicts_with = "restart")]
    resume: bool,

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
    positions: usize,
    skipped: usize,
    mates: usize,
    resumed: usize,
    engine_failures: u32,
    positions_per_second: u64,
    scale: f64,
    fitted_to: Option<Fit>,
}

type Samples<G> = Arc<Vec<Sample<<G as Game>::Packed>>>;

fn option(text: &str) -> Result<(String, String), &'static str> {
    let (name, value) = text.split_once('=').ok_or("write it as NAME=VALUE")?;
    Ok((name.trim().to_owned(), value.trim().to_owned()))
}

impl Run for Args {
    fn game(&self) -> &GameArgs {
        &self.game
    }

    fn run<G: Playable>(self, rules: G::Rules, _: &Stacks<G>) -> anyhow::Result<()> {
        // A file is tried now and opened again later, so that a kill leaves only the journal behind.
        let open = || Output::create(&self.out, &self.data);
        let stream = Some(open()?).filter(|_| self.is_streamed());
        let (mut samples, mut options) = (Vec::new(), self.labels.options(self.threads));
        options.labels_optional = true;
        read_samples::<G>(&self.data, rules, &options, |sample| {
            samples.push(Sample::new(sample.position.pack(), sample.score, sample.result));
            Ok(())
        })?;
        let (samples, mut summary) = (Arc::new(samples), Summary::default());

        let Some((values, journal)) = self.ask::<G>(&samples, rules, &mut summary)? else {
            return Ok(());
        };
        summary.scale = match self.scale {
            Some(scale) => scale,
            None => self.fit::<G>(&samples, &values, &mut summary)?,
        };
        let mut out = stream.map_or_else(open, Ok)?;
        for (sample, value) in samples.iter().zip(values) {
            let is_mate = matches!(value, Some(Value::Mate(_)));
            summary.mates += usize::from(is_mate);
            if let Some(value) = value.filter(|_| !(is_mate && self.skip_mates)) {
                let position = G::unpack(&sample.position);
                let score = value.to_score(summary.scale).for_side(position.side_to_move());
                writeln!(out, "{}", Sample::new(position, Some(score), sample.result))?;
                summary.positions += 1;
            }
        }
        summary.skipped = samples.len() - summary.positions;
        if summary.positions > 0 {
            out.finish()?;
        } else {
            console::bad_input("no position got a score, so nothing was written");
        }
        journal.map(Journal::remove).transpose()?;

        let text = if self.format.is_json() {
            serde_json::to_string(&summary)?
        } else {
            summary.to_string()
        };
        console::summary(text, self.out.as_os_str() == "-")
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
