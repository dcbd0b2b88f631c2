//! `steinitz label`.

use std::{
    io::Write,
    path::PathBuf,
    sync::Arc,
    time::{Duration, Instant},
};

use anyhow::{Context, anyhow};
use serde::Serialize;
use steinitz_core::{Color, Game, Score};
use steinitz_data::{Output, Sample};
use steinitz_play::{
    Engine, EngineError, Journal, JournalError, Labeler, Limits, Question, Value, fit_scale,
};

use crate::{
    console,
    games::{Playable, Run},
    interrupt,
    options::{FormatArgs, GameArgs, LabelArgs, ModelArgs, ThreadArgs, read_samples},
    playing::{Progress, count, positive, seconds},
};

const EXAMPLES: &str = r#"Examples:
  steinitz label validation.txt --engine stockfish --depth 4 --out labelled.txt
  steinitz label positions.fen --engine stockfish --static=nnue --scale 1.95 --out labelled.txt
  steinitz label positions.fen --engine stockfish --option "Use NNUE=false" --nodes 500 --out -

Answers go to OUT.journal as they come. After Ctrl-C or a kill, the same command goes on from there."#;

/// Fewer results than this say little about a scale.
const FEW: usize = 500;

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

    fn run<G: Playable>(self, rules: G::Rules) -> anyhow::Result<()> {
        let mut out = Output::create(&self.out, &self.data)?;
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
        out.finish()?;
        journal.map(Journal::remove).transpose()?;

        let text = if self.format.is_json() {
            serde_json::to_string(&summary)?
        } else {
            summary.to_string()
        };
        console::summary(text, self.out.as_os_str() == "-")
    }
}

impl Args {
    fn question(&self) -> Question {
        let mut limits = Limits::default();
        (limits.depth, limits.nodes, limits.time) =
            (self.depth, self.nodes, self.movetime.map(Duration::from_millis));
        match &self.heading {
            Some(heading) => Question::Static(heading.to_lowercase()),
            None if limits == Limits::default() => Question::Search(Limits::depth(8)),
            None => Question::Search(limits),
        }
    }

    /// The journal and the answers in it, unless the output is a stream.
    fn journal<G: Game>(
        &self,
        samples: &Samples<G>,
        rules: G::Rules,
    ) -> anyhow::Result<Option<(Journal, Vec<Option<Value>>)>> {
        if self.out.as_os_str() == "-"
            || self.out.starts_with("/dev/fd")
            || self.out == std::path::Path::new("/dev/stdout")
            || self.out.exists() && !self.out.is_file()
        {
            return Ok(None);
        }
        let mut path = self.out.clone().into_os_string();
        path.push(".journal");
        let settings = format!("{rules} {} {:?} {:?}", self.engine, self.options, self.question());
        let keys = samples.iter().map(|sample| G::unpack(&sample.position).key());
        Journal::open(path.as_ref(), &settings, keys, self.restart).map(Some).map_err(|error| {
            match error {
                JournalError::Foreign(..) => anyhow!("{error}; --restart discards it"),
                error => error.into(),
            }
        })
    }

    /// The engine's verdict on every sample, or `None` after an interruption.
    #[expect(clippy::type_complexity)]
    fn ask<G: Game>(
        &self,
        samples: &Samples<G>,
        rules: G::Rules,
        summary: &mut Summary,
    ) -> anyhow::Result<Option<(Vec<Option<Value>>, Option<Journal>)>> {
        let mut engine = Engine::new(&self.engine);
        (engine.options, engine.timeout, engine.stop) =
            (self.options.clone(), self.timeout, interrupt::flag().into());
        let labeler = Labeler::start(
            &engine,
            rules,
            &self.question(),
            self.threads.count().min(samples.len()),
        )?;
        let (mut journal, values) = self.journal::<G>(samples, rules)?.unzip();
        let mut values = values.unwrap_or_default();
        summary.resumed = values.len();
        if summary.resumed > 0 {
            console::note(format_args!(
                "resuming after {} of {} positions",
                values.len(),
                samples.len()
            ));
        }

        let (shared, started) = (Arc::clone(samples), Instant::now());
        let positions = (0..shared.len()).map(move |index| G::unpack(&shared[index].position));
        let mut progress = Progress::new("labelling", samples.len() as u64, "positions");
        for answer in labeler.ask(positions, values.len()) {
            let (done, total) = (values.len(), samples.len());
            let stopped = || match journal {
                Some(_) if done > 0 => format!(
                    "stopped after {done} of {total} positions; the same command goes on from there"
                ),
                _ => format!("stopped after {done} of {total} positions"),
            };
            let answer = match answer {
                Err(EngineError::Stopped) => {
                    console::note(stopped());
                    return Ok(None);
                }
                answer => answer.with_context(|| {
                    format!("`{engine}` fails on the starting position too, and {}", stopped())
                })?,
            };
            let position = G::unpack(&samples[done].position);
            let value = answer.value.unwrap_or_else(|error| {
                console::bad_input(format_args!(
                    "position {} is left out, as {error}: {position}",
                    done + 1
                ));
                None
            });
            journal.as_mut().map(|journal| journal.record(position.key(), value)).transpose()?;
            values.push(value);
            summary.engine_failures += answer.failures;
            summary.positions_per_second =
                ((values.len() - summary.resumed) as f64 / started.elapsed().as_secs_f64()) as u64;
            progress.update(values.len() as u64, || {
                format!("{} a second", summary.positions_per_second)
            });
        }
        Ok(Some((values, journal)))
    }

    fn fit<G: Playable>(
        &self,
        samples: &Samples<G>,
        values: &[Option<Value>],
        summary: &mut Summary,
    ) -> anyhow::Result<f64> {
        let mut stack = ModelArgs::default().load::<G>()?;
        for fit in self.fit.map_or(vec![Fit::Results, Fit::Stack], |fit| vec![fit]) {
            let observe = |(sample, value): (&Sample<G::Packed>, &Option<Value>)| {
                let Some(Value::Centipawns(centipawns)) = *value else { return None };
                let position = G::unpack(&sample.position);
                let points = match fit {
                    Fit::Results => sample.result.map(f64::from),
                    Fit::Scores => sample.score.map(Score::expected_result),
                    Fit::Stack => position
                        .is_quiet()
                        .then(|| stack.evaluate_for(&position, Color::White).expected_result()),
                };
                Some((centipawns.saturating_mul(position.side_to_move().sign()), points?))
            };
            let observations: Vec<_> = samples.iter().zip(values).filter_map(observe).collect();
            if observations.len() < FEW && fit == Fit::Results && self.fit.is_none() {
                continue;
            }
            if let Some(scale) = fit_scale(&observations) {
                if observations.len() < FEW {
                    console::warn(format_args!(
                        "the factor rests on {} positions; --scale sets one",
                        observations.len()
                    ));
                }
                summary.fitted_to = Some(fit);
                // Rounded, so that the printed factor gives the same file.
                return Ok((scale * 1e3).round() / 1e3);
            } else if fit == Fit::Results && !observations.is_empty() {
                console::warn(
                    "the results do not follow the engine's scores; are they from the side to move?",
                );
            }
        }
        Err(anyhow!("no factor fits the engine's scores; run the command again with --scale"))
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
