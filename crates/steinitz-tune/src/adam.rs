//! Adam, with bounds, a pull toward the start, and tables that stay centered.

use crate::freedom::Freedom;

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
        Self { weights, mean: zeros.clone(), square: zeros }
    }

    /// Moves the weights against `gradient`, which it overwrites.
    pub(crate) fn update(&mut self, gradient: &mut [f64], freedom: &Freedom, update: Update) {
        let n = self.weights.len();
        let (weights, mean, square) =
            (&mut self.weights, &mut self.mean[..n], &mut self.square[..n]);
        let (gradient, stride, start) =
            (&mut gradient[..n], &freedom.stride[..n], &freedom.start[..n]);
        let per_stride = &freedom.per_stride[..n];

        // From here on all is measured in strides, so that one rate suits weights of any size.
        for i in 0..n {
            let distance = (weights[i] - start[i]) * per_stride[i];
            gradient[i] = gradient[i] * stride[i] + update.pull * distance;
        }
        center(gradient, square, freedom);

        let (mean_bias, square_bias) = (bias(MEAN_DECAY, update), bias(SQUARE_DECAY, update));
        for i in 0..n {
            mean[i] += (1.0 - MEAN_DECAY) * (gradient[i] - mean[i]);
            square[i] += (1.0 - SQUARE_DECAY) * (gradient[i] * gradient[i] - square[i]);
            gradient[i] = mean[i] * mean_bias / ((square[i] * square_bias).sqrt() + update.floor);
        }
        center(gradient, square, freedom);

        let (low, high) = (&freedom.low[..n], &freedom.high[..n]);
        for i in 0..n {
            let moved = weights[i] - update.rate * stride[i] * gradient[i];
            weights[i] = moved.max(low[i]).min(high[i]);
        }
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
