//! What a finished tune tells its user.

use serde_json::{Value, json};
use steinitz_tune::{Tuned, Warning};

use crate::console;

/// How many fields the text names for their rare weights.
const FIELDS_SHOWN: usize = 8;

pub(super) struct Summary<'a> {
    pub(super) tuned: &'a Tuned,
    /// Seconds per epoch.
    pub(super) pace: Option<f64>,
    pub(super) seconds: f64,
}

impl Summary<'_> {
    /// Gives the warnings but the first `told`, which came before the tune.
    pub(super) fn warn(&self, told: usize) {
        for warning in &self.tuned.warnings[told..] {
            let advice = match warning {
                Warning::StartKept => {
                    "; bring more positions, or use --patience 0 to keep the last epoch"
                }
                _ => "",
            };
            console::warn(format_args!("{warning}{advice}"));
        }
    }

    pub(super) fn json(&self) -> String {
        let tuned = self.tuned;
        let rare = tuned.rare.iter();
        let rare = rare.map(|rare| json!({"name": rare.to_string(), "positions": rare.positions}));
        let history = tuned.history.iter();
        let history = history.map(|l| json!({"training": l.training, "validation": l.validation}));
        json!({
            "game": tuned.weights.game(),
            "stack": tuned.weights.stack(),
            "training_positions": tuned.training_positions,
            "validation_positions": tuned.validation_positions,
            "k": tuned.k,
            "epochs": tuned.history.len() - 1,
            "best_epoch": tuned.best_epoch,
            "starting_training_loss": tuned.history[0].training,
            "starting_validation_loss": tuned.history[0].validation,
            "training_loss": tuned.losses.training,
            "validation_loss": tuned.losses.validation,
            "seconds": self.seconds,
            "seconds_per_epoch": self.pace,
            "history": history.collect::<Value>(),
            "rare_weights": rare.collect::<Value>(),
            "warnings": tuned.warnings.iter().map(ToString::to_string).collect::<Value>(),
        })
        .to_string()
    }

    pub(super) fn text(&self) -> String {
        let Tuned { losses, history, k, best_epoch, .. } = self.tuned;
        let loss = |after: f64, before: f64, positions: usize| {
            format!("{after:.6}, from {before:.6}, on {positions} positions")
        };
        let training = loss(losses.training, history[0].training, self.tuned.training_positions);
        let validation = losses.validation.zip(history[0].validation);
        let validation = validation
            .map_or("none".into(), |(new, old)| loss(new, old, self.tuned.validation_positions));
        format!(
            "training loss    {training}\nvalidation loss  {validation}\nK                {k:.4}\n\
             epochs           {} in {:.1}s; kept epoch {best_epoch}\nrarely touched   {}",
            history.len() - 1,
            self.seconds,
            self.rare(),
        )
    }

    fn rare(&self) -> String {
        let rare = &self.tuned.rare;
        let mut fields: Vec<_> = rare.chunk_by(|a, b| a.field == b.field).collect();
        fields.sort_by_key(|weights| usize::MAX - weights.len());
        let mut names: Vec<String> = (fields.iter().take(FIELDS_SHOWN))
            .map(|weights| match weights {
                [only] => only.to_string(),
                _ => format!("{} of {}", weights.len(), weights[0].field),
            })
            .collect();
        if fields.len() > FIELDS_SHOWN {
            names.push("and more, which --format json lists".into());
        }
        match rare.len() {
            0 => "none".into(),
            count => format!("{count} weights, each in under 100 positions: {}", names.join(", ")),
        }
    }
}
