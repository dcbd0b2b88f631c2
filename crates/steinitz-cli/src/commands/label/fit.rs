//! Choosing what the factor is fitted to, from a bounded sample of the answers.

use anyhow::anyhow;
use steinitz_core::{Color, Model, Score};
use steinitz_data::Sample;
use steinitz_play::{Value, fit_scale};

use super::Fit;
use crate::{
    console,
    stacks::{Playable, Stacks},
};

/// Fewer results than this say little about a scale.
const FEW: usize = 500;
/// More observations than this are thinned out.
const MANY: usize = 400_000;

pub(super) struct Fitter<G: Playable> {
    /// In the order in which they are tried.
    candidates: Vec<(Fit, Spread)>,
    stack: Box<dyn Model<G>>,
}

/// Observations at even steps through all that were offered, since files are seldom shuffled.
#[derive(Default)]
struct Spread {
    kept: Vec<(i32, f64)>,
    offered: u64,
    halvings: u32,
}

impl Spread {
    fn offer(&mut self, observation: impl FnOnce() -> (i32, f64)) {
        if self.kept.len() == MANY {
            let mut is_kept = false;
            self.kept.retain(|_| {
                is_kept = !is_kept;
                is_kept
            });
            self.halvings += 1;
        }
        if self.offered.is_multiple_of(1 << self.halvings) {
            self.kept.push(observation());
        }
        self.offered += 1;
    }
}

impl<G: Playable> Fitter<G> {
    pub(super) fn new(fit: Option<Fit>) -> Self {
        let fits = fit.map_or(vec![Fit::Results, Fit::Stack], |fit| vec![fit]);
        let candidates = fits.into_iter().map(|fit| (fit, Spread::default())).collect();
        Self { candidates, stack: Stacks::<G>::reference() }
    }

    pub(super) fn observe(&mut self, sample: &Sample<G>, value: Value) {
        let (Value::Centipawns(centipawns), position) = (value, &sample.position) else { return };
        let theirs = centipawns.saturating_mul(position.side_to_move().sign());
        for (fit, spread) in &mut self.candidates {
            let label = match fit {
                Fit::Results => sample.result.map(f64::from),
                Fit::Scores => sample.score.map(Score::expected_result),
                Fit::Stack => None,
            };
            if label.is_some() || *fit == Fit::Stack && position.is_quiet() {
                let ours = || self.stack.evaluate_for(position, Color::White).expected_result();
                spread.offer(|| (theirs, label.unwrap_or_else(ours)));
            }
        }
    }

    pub(super) fn fit(&self) -> anyhow::Result<(f64, Fit)> {
        for &(fit, Spread { kept: ref observations, .. }) in &self.candidates {
            if observations.len() < FEW && fit == Fit::Results && self.candidates.len() > 1 {
                continue;
            }
            if let Some(scale) = fit_scale(observations) {
                if observations.len() < FEW {
                    console::warn(format_args!(
                        "the factor rests on {} positions; --scale sets one",
                        observations.len()
                    ));
                }
                // Rounded, so that the printed factor gives the same file.
                return Ok(((scale * 1e3).round() / 1e3, fit));
            } else if fit == Fit::Results && !observations.is_empty() {
                console::warn(
                    "the results do not follow the engine's scores; are they from the side to move?",
                );
            }
        }
        Err(anyhow!("no factor fits the engine's scores; run the command again with --scale"))
    }
}
