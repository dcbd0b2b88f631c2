//! Adam, with bounds, a pull toward the start, and tables that stay centered.
//!
//! An update visits only the weights that its batch used, so a large stack costs no more than a
//! small one that says as much of each position.

use crate::{freedom::Freedom, gradient::Gradient};

const MEAN_DECAY: f64 = 0.95;
const SQUARE_DECAY: f64 = 0.99;
/// In strides, how far regularization expects a weight to move.
const EXPECTED_MOVE: f64 = 20.0;
/// About the gradient that one position gives a weight, per unit of error.
const FLOOR: f64 = 1e-3;

/// The optimizer's state. Each list holds one number per middlegame or endgame value.
#[derive(Clone, Debug)]
pub(crate) struct Adam {
    pub(crate) weights: Vec<f64>,
    /// The running mean of the gradient.
    pub(crate) mean: Vec<f64>,
    /// The running mean of its square.
    pub(crate) square: Vec<f64>,
    /// For each pair, the number of updates that were made when it was last visited.
    pub(crate) visited: Vec<u64>,
}

/// The settings of one update.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Update {
    /// Updates made before this one.
    number: u64,
    rate: f64,
    /// The penalty's slope for a weight that is one stride from its start.
    pull: f64,
    /// The size of gradient below which a weight slows down in proportion.
    floor: f64,
}

impl Update {
    /// `loss` is the batch's, and `regularization` the batch's share of the whole.
    ///
    /// The penalty is a bell-shaped belief about each weight, held against labels whose noise is
    /// the loss. So it yields to more data and to cleaner data, and exact labels are fitted exactly.
    pub(crate) fn new(number: u64, rate: f64, loss: f64, regularization: f64) -> Self {
        let pull = regularization * loss / (EXPECTED_MOVE * EXPECTED_MOVE);
        Self { number, rate, pull, floor: FLOOR * loss.sqrt() + 1e-12 }
    }
}

impl Adam {
    pub(crate) fn new(weights: Vec<f64>) -> Self {
        let zeros = vec![0.0; weights.len()];
        Self { visited: vec![0; weights.len() / 2], weights, mean: zeros.clone(), square: zeros }
    }

    /// Moves the weights against `gradient`, which it empties, and tells `moved` each value's change.
    pub(crate) fn update(
        &mut self,
        gradient: &mut Gradient,
        freedom: &Freedom,
        update: Update,
        mut moved: impl FnMut(usize, f64),
    ) {
        let Self { weights, mean, square, visited } = self;
        let Freedom { start, stride, per_stride, low, high, centered, .. } = freedom;
        // A centered table moves as a whole.
        let tables = centered.iter().flat_map(|table| table.start / 2..table.end / 2);
        tables.for_each(|pair| gradient.add(pair, [0.0; 2]));
        let (listed, change) = (&gradient.listed, gradient.sums.as_flattened_mut());

        // From here on all is measured in strides, so that one rate suits weights of any size.
        for &pair in listed {
            // The pull of the batches that passed it by is made up now.
            let before = std::mem::replace(&mut visited[pair], update.number + 1);
            let pull = update.pull * (update.number + 1).saturating_sub(before) as f64;
            for i in [2 * pair, 2 * pair + 1] {
                change[i] = change[i] * stride[i] + pull * (weights[i] - start[i]) * per_stride[i];
            }
        }
        center(change, square, freedom);

        let (mean_bias, square_bias) = (bias(MEAN_DECAY, update), bias(SQUARE_DECAY, update));
        for i in listed.iter().flat_map(|pair| [2 * pair, 2 * pair + 1]) {
            mean[i] += (1.0 - MEAN_DECAY) * (change[i] - mean[i]);
            square[i] += (1.0 - SQUARE_DECAY) * (change[i] * change[i] - square[i]);
            change[i] = mean[i] * mean_bias / ((square[i] * square_bias).sqrt() + update.floor);
        }
        center(change, square, freedom);

        gradient.drain(|pair, changes| {
            for (i, change) in (2 * pair..).zip(changes) {
                let new = (weights[i] - update.rate * stride[i] * change).max(low[i]).min(high[i]);
                moved(i, new - std::mem::replace(&mut weights[i], new));
            }
        });
    }
}

/// Makes up for a running mean's start at zero.
fn bias(decay: f64, update: Update) -> f64 {
    1.0 / (1.0 - decay.powi(update.number.min(1 << 20) as i32 + 1))
}

/// Takes out of `change` whatever would shift a centered table as a whole. Entries that no
/// position has used stay out of it, or they would soak up the shift and make the rule empty.
fn center(change: &mut [f64], square: &[f64], freedom: &Freedom) {
    for table in &freedom.centered {
        let change = change[table.clone()].as_chunks_mut::<2>().0;
        let square = square[table.clone()].as_chunks::<2>().0;
        let (mut sum, mut used) = ([0.0; 2], [0.0f64; 2]);
        let share = |change: f64, square: f64| f64::from(change != 0.0 || square != 0.0);
        for (change, square) in change.iter().zip(square) {
            for phase in 0..2 {
                sum[phase] += change[phase];
                used[phase] += share(change[phase], square[phase]);
            }
        }
        let shift = [sum[0] / used[0].max(1.0), sum[1] / used[1].max(1.0)];
        for (change, square) in change.iter_mut().zip(square) {
            for phase in 0..2 {
                change[phase] -= shift[phase] * share(change[phase], square[phase]);
            }
        }
    }
}
