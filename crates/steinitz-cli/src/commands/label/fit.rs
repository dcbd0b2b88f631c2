//! Choosing what the factor is fitted to.

use anyhow::anyhow;
use steinitz_core::{Color, Score};
use steinitz_data::Sample;
use steinitz_play::{Value, fit_scale};

use super::{Args, Fit, Samples, Summary};
use crate::{
    console,
    stacks::{Playable, Stacks},
};

/// Fewer results than this say little about a scale.
const FEW: usize = 500;

impl Args {
    pub(super) fn fit<G: Playable>(
        &self,
        samples: &Samples<G>,
        values: &[Option<Value>],
        summary: &mut Summary,
    ) -> anyhow::Result<f64> {
        let mut stack = Stacks::<G>::reference();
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
