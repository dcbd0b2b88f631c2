//! `steinitz tune`.

mod drive;
mod files;
mod method;
mod summary;

use std::{path::PathBuf, slice, time::Instant};

use steinitz_core::check_with;
use steinitz_tune::{Dataset, Error, Tuner};

use self::{files::Files, method::MethodArgs, summary::Summary};
pub(crate) use self::{files::is_stdout, method::positive};
use crate::{
    console,
    options::{FormatArgs, GameArgs, LabelArgs, ModelArgs, ThreadArgs},
    run::Run,
    stacks::{Playable, Stacks},
};

const EXAMPLES: &str = "Examples:
  steinitz tune train.txt --out tuned.toml
  steinitz tune train.txt --validation validation.txt --stack fast --from-scratch --out fast.toml
  steinitz tune train.txt --stack classic --freeze material --out classic.toml --report tune.html

After Ctrl-C or a kill, the same command goes on from its checkpoint to the same result.";

/// Fit a stack's weights to labelled positions
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// Files of positions with game results, scores or both
    #[arg(required = true)]
    data: Vec<PathBuf>,

    /// The weight file to write
    #[arg(long, short, value_name = "FILE")]
    out: PathBuf,

    /// Positions that judge each epoch and are never trained on
    #[arg(long, value_name = "FILE")]
    validation: Option<PathBuf>,

    /// Without --validation, the share of the data to hold out, in scattered blocks; up to 0.5
    #[arg(long, value_name = "SHARE", default_value_t = 0.05, conflicts_with = "validation")]
    holdout: f64,

    /// Also write an HTML page with loss curves, heat maps and the weights that moved most
    #[arg(long, value_name = "FILE")]
    report: Option<PathBuf>,

    /// Where to keep the tune's state until it ends [default: --out with .checkpoint added]
    #[arg(long, value_name = "FILE")]
    checkpoint: Option<PathBuf>,

    /// Fail unless there is a checkpoint of this tune. One that exists is used in any case.
    #[arg(long)]
    resume: bool,

    #[command(flatten)]
    game: GameArgs,

    #[command(flatten)]
    model: ModelArgs,

    #[command(flatten)]
    format: FormatArgs,

    #[command(flatten)]
    threads: ThreadArgs,

    #[command(flatten)]
    method: MethodArgs,

    #[command(flatten)]
    labels: LabelArgs,
}

impl Run for Args {
    fn game(&self) -> &GameArgs {
        &self.game
    }

    fn run<G: Playable>(self, rules: G::Rules, stacks: &Stacks<G>) -> anyhow::Result<()> {
        let began = Instant::now();
        if !(0.0..=0.5).contains(&self.holdout) {
            return Err(console::usage("--holdout must be from 0 to 0.5"));
        }
        let (model, options) = (self.model.load(stacks)?, self.method.options(self.threads));
        options.check(model.layout()).map_err(console::usage)?;
        let files = Files::claim(&self)?;

        let data = self.read::<G>(&self.data, rules)?;
        let tuner = match &self.validation {
            Some(path) => Tuner::with_validation(data, self.read(slice::from_ref(path), rules)?),
            None => Tuner::holding_out(data, self.holdout),
        };
        let mut run = tuner.start(&*model, &options).map_err(|error| match error {
            Error::NoResults => console::usage(error),
            Error::Disagreement { .. } => {
                // The check finds the term.
                check_with(&*model, &[])
                    .err()
                    .iter()
                    .flat_map(|all| all.iter())
                    .for_each(console::warn);
                error.into()
            }
            _ => error.into(),
        })?;
        // Said now, so that a long tune of a faulty term can be stopped.
        run.faults().iter().for_each(console::warn);
        let told = run.faults().len();
        let pace = drive::to_the_end(&mut run, &files.checkpoint, self.resume)?;
        let tuned = run.finish();

        let sources: Vec<String> =
            self.data.iter().map(|path| path.display().to_string()).collect();
        files.write(&tuned.weights, || steinitz_report::tune_report::<G>(&tuned, &sources));
        let summary = Summary { tuned: &tuned, pace, seconds: began.elapsed().as_secs_f64() };
        summary.warn(told);
        let text = if self.format.is_json() { summary.json() } else { summary.text() };
        if [Some(&self.out), self.report.as_ref()].into_iter().flatten().any(|p| is_stdout(p)) {
            console::note(text);
            return Ok(());
        }
        console::print(text)
    }
}

impl Args {
    fn read<G: Playable>(&self, paths: &[PathBuf], rules: G::Rules) -> anyhow::Result<Dataset<G>> {
        let mut data = Dataset::new();
        self.labels.read::<G>(paths, rules, self.threads, |sample| {
            data.push(&sample.position, sample.score, sample.result.map(f64::from));
            Ok(())
        })?;
        Ok(data)
    }
}
