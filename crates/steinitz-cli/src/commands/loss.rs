//! `steinitz loss`.

use std::{path::PathBuf, thread};

use serde_json::json;
use steinitz_core::{Game, Model, Score};
use steinitz_tune::Calibration;

use crate::{
    console,
    options::{FormatArgs, GameArgs, LabelArgs, ModelArgs, ThreadArgs},
    run::Run,
    stacks::{Playable, Stacks},
};

const EXAMPLES: &str = "Examples:
  steinitz loss validation.txt
  steinitz loss validation.txt --stack material --format json";

/// Positions that each thread scores at a time.
const SHARE: usize = 8192;

/// Measure how well an evaluation predicts game results: the mean squared error, with K fitted
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// Files of positions with game results
    #[arg(required = true)]
    data: Vec<PathBuf>,

    /// Hold K in 1 / (1 + 10^(-K * score / 400)) at this value, in place of fitting it
    #[arg(long, value_name = "K", value_parser = super::tune::positive)]
    k: Option<f64>,

    #[command(flatten)]
    game: GameArgs,

    #[command(flatten)]
    model: ModelArgs,

    #[command(flatten)]
    format: FormatArgs,

    #[command(flatten)]
    threads: ThreadArgs,

    #[command(flatten)]
    labels: LabelArgs,
}

impl Run for Args {
    fn game(&self) -> &GameArgs {
        &self.game
    }

    fn run<G: Playable>(self, rules: G::Rules, stacks: &Stacks<G>) -> anyhow::Result<()> {
        let mut models = vec![self.model.load(stacks)?; self.threads.count()];
        let (mut calibration, mut waiting, mut without_result) = (Calibration::new(), vec![], 0u64);
        self.labels.read::<G>(&self.data, rules, self.threads, |sample| {
            match sample.result {
                Some(result) => waiting.push((sample.position.pack(), result)),
                None => without_result += 1,
            }
            if waiting.len() == SHARE * models.len() {
                tally(&mut models, &waiting, &mut calibration);
                waiting.clear();
            }
            Ok(())
        })?;
        tally(&mut models, &waiting, &mut calibration);

        let positions = calibration.positions();
        anyhow::ensure!(positions > 0, "the data has scores but no game result to measure against");
        if without_result > 0 {
            console::warn(format_args!(
                "{without_result} positions have no result, and are left out"
            ));
        }
        let k = self.k.unwrap_or_else(|| calibration.best_k());
        let mse = calibration.mse(k);
        match self.format.is_json() {
            true => console::print_json(&json!({"positions": positions, "k": k, "mse": mse})),
            false => console::print(format_args!(
                "positions  {positions}\nK          {k:.4}\nloss       {mse:.6}"
            )),
        }
    }
}

fn tally<G: Game>(
    models: &mut [Box<dyn Model<G>>],
    samples: &[(G::Packed, f32)],
    calibration: &mut Calibration,
) {
    let mut scores = vec![Score::ZERO; samples.len()];
    thread::scope(|scope| {
        let shares = samples.chunks(SHARE).zip(scores.chunks_mut(SHARE));
        for (model, (samples, scores)) in models.iter_mut().zip(shares) {
            scope.spawn(move || {
                for (samples, scores) in samples.chunks(256).zip(scores.chunks_mut(256)) {
                    let positions = Vec::from_iter(samples.iter().map(|(it, _)| G::unpack(it)));
                    model.evaluate_many(&positions, scores);
                    for (score, position) in scores.iter_mut().zip(positions) {
                        *score = score.for_side(position.side_to_move());
                    }
                }
            });
        }
    });
    for (score, &(_, result)) in scores.into_iter().zip(samples) {
        calibration.add(score, result.into());
    }
}
