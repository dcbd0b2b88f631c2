//! Signs that a file's labels do not mean what they were taken to mean.

use super::{LabelOptions, Sample};
use crate::Readable;

/// The lead in material that should usually show in a label.
const CLEAR_LEAD: i32 = 150;

/// How often labels favour the side with more material, by the side to move.
#[derive(Clone, Copy, Debug, Default)]
struct Agreement([[u64; 2]; 2]);

impl Agreement {
    fn count(&mut self, mover: usize, lead: i32, label: f32) {
        if lead.abs() >= CLEAR_LEAD && label != 0.0 {
            self.0[mover][usize::from((lead > 0) != (label > 0.0))] += 1;
        }
    }

    /// For each side to move, whether the labels favour the side behind by more than chance would.
    fn backward(self) -> [bool; 2] {
        self.0.map(|[agree, disagree]| {
            let (agree, disagree) = (agree as f64, disagree as f64);
            disagree > 1.25 * agree && disagree - agree > 1.5 * (agree + disagree).sqrt()
        })
    }

    fn warning(self, labels: &str, for_mover: bool, flag: &str) -> Option<String> {
        let [white, black] = self.0;
        let (fault, when, [agree, disagree]) = match (self.backward(), for_mover) {
            ([false, false], _) => return None,
            ([false, true], false) => (
                format!(
                    "look to be from the side to move, not from White's view; if so, pass {flag}"
                ),
                " with Black to move",
                black,
            ),
            ([false, true], true) => (
                "were read as from the side to move, but look to be from White's view".into(),
                " with Black to move",
                black,
            ),
            ([true, false], _) if black[0] > black[1] => (
                "look inverted, as if from the side that has just moved".into(),
                " with White to move",
                white,
            ),
            _ => (
                "look inverted, as if from Black's view".into(),
                "",
                [white[0] + black[0], white[1] + black[1]],
            ),
        };
        Some(format!(
            "the {labels} {fault} (they favour the side with less material in {disagree} of {} lopsided positions{when})",
            agree + disagree
        ))
    }
}

/// Counts kept over a whole file.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Sanity {
    results: Agreement,
    scores: Agreement,
    /// Losses, draws and wins.
    outcomes: [u64; 3],
    /// Negative, zero and positive scores.
    signs: [u64; 3],
}

impl Sanity {
    pub(super) fn count<G: Readable>(&mut self, sample: &Sample<G>) {
        let (mover, lead) =
            (sample.position.side_to_move().index(), sample.position.material_lead());
        let third = |label: f32| usize::from(label >= 0.0) + usize::from(label > 0.0);
        if let Some(result) = sample.result {
            self.results.count(mover, lead, result - 0.5);
            self.outcomes[third(result - 0.5)] += 1;
        }
        if let Some(score) = sample.score {
            self.scores.count(mover, lead, score.centipawns() as f32);
            self.signs[third(score.centipawns() as f32)] += 1;
        }
    }

    pub(super) fn warnings(&self, options: &LabelOptions) -> Vec<String> {
        let results = self.results.warning("results", options.results_for_mover, "--stm-results");
        let scores = self.scores.warning("scores", options.scores_for_mover, "--stm-scores");
        let alone = |counts: [u64; 3]| {
            counts.iter().position(|&count| count > 3 && count == counts.iter().sum::<u64>())
        };
        let same = alone(self.outcomes).map(|outcome| {
            let outcome = ["wins for Black", "draws", "wins for White"][outcome];
            format!("all results are {outcome}, so they cannot tell good positions from bad")
        });
        let unsigned = (self.signs[0] == 0 && self.signs[1] + self.signs[2] >= 100)
            .then(|| "no score is negative, so that column may not hold scores".to_owned());
        // A constant label goes against the material half the time, which says nothing more.
        let mut warnings: Vec<_> =
            [same.or(results), unsigned.or(scores)].into_iter().flatten().collect();
        // One flag serves where all the labels are from the side to move.
        let unflagged = |warning: &String| warning.contains("--stm-");
        if warnings.iter().filter(|warning| unflagged(warning)).count() == 2 || self.signs == [0; 3]
        {
            for warning in &mut warnings {
                *warning =
                    warning.replace("--stm-results", "--stm").replace("--stm-scores", "--stm");
            }
        }
        if self.outcomes == [0; 3] && self.signs != [0; 3] && !options.labels_optional {
            warnings.insert(0, "there are scores but no results".into());
        }
        warnings
    }
}
