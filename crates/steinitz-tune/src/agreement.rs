//! The check that the tuner's floats describe the evaluation that an engine gets.

use steinitz_core::{Game, Model, Tape};

use crate::{Dataset, Error};

/// The data is shuffled, so its first positions are a fair sample.
const SAMPLE: usize = 2000;
/// What rounding may explain in one position: centipawns, and a share of the score. Each integer
/// division loses up to 1, which later steps multiply.
const ALLOWANCE: (f64, f64) = (8.0, 0.02);
/// The part of that allowance that positions may use on average.
const MEAN_SHARE: f64 = 0.3;

/// Compares the two readings under `values`, which are whole numbers within their ranges.
pub(crate) fn check<G: Game>(
    model: &dyn Model<G>,
    values: &[f64],
    data: &Dataset<G>,
) -> Result<(), Error> {
    let mut model = model.boxed_clone();
    let weights = model.layout().weights(&crate::whole(values));
    model.set_weights(&weights).expect("the values come from the stack's own layout");
    let (mut tape, count) = (Tape::new(), data.len().min(SAMPLE));
    let (mut sum, mut worst) = (0.0, (0.0, 0, 0, 0.0));
    for index in 0..count {
        let position = data.get(index).0;
        let integer = model.evaluate_packed(&position).centipawns();
        let float = model.trace(&position, values.as_chunks().0, &mut tape);
        let share = (float - f64::from(integer)).abs() / (ALLOWANCE.0 + ALLOWANCE.1 * float.abs());
        let share = if share.is_nan() { f64::INFINITY } else { share };
        sum += share;
        if share > worst.0 {
            worst = (share, index, integer, float);
        }
    }
    let (share, index, integer, float) = worst;
    // The spare 1 keeps the mean over a handful of positions from being stricter than the limit.
    if share <= 1.0 && sum <= MEAN_SHARE * count as f64 + 1.0 {
        return Ok(());
    }
    Err(Error::Disagreement { fen: G::unpack(&data.get(index).0).to_string(), integer, float })
}
