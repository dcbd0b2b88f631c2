//! What a tune gives back.

use std::fmt;

use steinitz_core::{Layout, Weights};

use crate::{Calibration, Error, Warning};

/// A weight that fewer training positions use is mostly guesswork.
const RARE_BELOW: u64 = 100;

/// Mean squared errors between the expected results and their targets.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Losses {
    /// On the training positions.
    pub training: f64,
    /// On the validation positions, if there are any.
    pub validation: Option<f64>,
}

/// A finished tune.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Tuned {
    /// The tuned weights.
    pub weights: Weights,
    /// The weights that the tune started from.
    pub start: Weights,
    /// The losses of the tuned weights, after rounding.
    pub losses: Losses,
    /// The losses at the start, and then of each epoch.
    pub history: Vec<Losses>,
    /// The epoch whose weights were kept; 0 if none did better in validation than the start.
    pub best_epoch: usize,
    /// The K that was used.
    pub k: f64,
    /// The number of training positions.
    pub training_positions: usize,
    /// The number of validation positions.
    pub validation_positions: usize,
    /// Results by tuned score, on the validation positions if they have results, or else on the
    /// training positions.
    pub calibration: Calibration,
    /// The weights that were free to move, and that fewer than 100 training positions use.
    pub rare: Vec<Rare>,
    /// Set if the float and integer readings, which agreed at the start, differ beyond rounding
    /// under the tuned weights.
    pub disagreement: Option<Error>,
    /// All that the user should hear of. The tuner prints nothing, so show these.
    pub warnings: Vec<Warning>,
}

/// A weight that the data hardly touches. It displays as its name, such as `passed.rank[6]`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Rare {
    /// The full name of its field.
    pub field: String,
    /// Its place in the field's table; empty for a single weight.
    pub indices: Vec<usize>,
    /// The number of training positions that use it.
    pub positions: u64,
}

impl Rare {
    /// The rare ones among the weights that move, given every weight's number of uses.
    pub(crate) fn find(layout: &Layout, uses: &[u64], moves: impl Fn(usize) -> bool) -> Vec<Self> {
        let mut rare = Vec::new();
        for field in layout.fields() {
            for index in field.indices().filter(|&i| moves(i) && uses[i] < RARE_BELOW) {
                let mut entry = index - field.indices().start;
                let mut indices = field.shape().to_vec();
                for size in indices.iter_mut().rev() {
                    (*size, entry) = (entry % *size, entry / *size);
                }
                rare.push(Self { field: field.name().into(), indices, positions: uses[index] });
            }
        }
        rare
    }
}

impl fmt::Display for Rare {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.field)?;
        self.indices.iter().try_for_each(|index| write!(f, "[{index}]"))
    }
}
