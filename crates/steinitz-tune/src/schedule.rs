//! How the positions are dealt into batches, and the learning rate for each.

use crate::Options;

/// The peak rate in strides per update, for `Options::learning_rate` of 1.
const PEAK_RATE: f64 = 2.0;
/// A small set gets more epochs, so as to make about this many updates.
const ENOUGH_UPDATES: usize = 5000;
pub(crate) const LONGEST_PIECE: usize = 64;

/// The plan of a tune. It follows from the data's size and the options, never from the threads.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Schedule {
    /// Positions are dealt in pieces that lie together in memory.
    pub(crate) piece_size: usize,
    pieces: usize,
    /// Batches per epoch.
    pub(crate) batches: usize,
    pub(crate) lanes: usize,
    pub(crate) epochs: usize,
    pub(crate) patience: usize,
    updates: f64,
    peak_rate: f64,
    seed: u64,
}

impl Schedule {
    pub(crate) fn new(positions: usize, is_linear: bool, options: &Options) -> Self {
        // Many updates per epoch converge sooner, but each costs a pass over the weights in use.
        let suited = (4 * positions.isqrt()).clamp(16, 16_384);
        let batch_size = options.batch_size.unwrap_or(suited).min(positions);
        let piece_size = 1 << (batch_size / 32).clamp(1, LONGEST_PIECE).ilog2();
        let batches = positions.div_ceil(batch_size).min(positions.div_ceil(piece_size));
        let suited = (ENOUGH_UPDATES / batches).clamp(20, 200);
        let epochs = options.epochs.map_or(suited, |epochs| epochs as usize);
        Self {
            epochs,
            patience: options.patience.map_or((epochs / 4).max(5), |epochs| epochs as usize),
            piece_size,
            pieces: positions.div_ceil(piece_size),
            batches,
            lanes: 1 << (batch_size / if is_linear { 1024 } else { 256 }).clamp(1, 32).ilog2(),
            updates: batches as f64 * epochs as f64,
            peak_rate: PEAK_RATE * options.learning_rate,
            seed: options.seed,
        }
    }

    /// The pieces in this epoch's order.
    pub(crate) fn deal(&self, epoch: usize) -> Vec<u32> {
        let seed = fastrand::Rng::with_seed(self.seed).u64(..) ^ epoch as u64;
        let mut random = fastrand::Rng::with_seed(seed);
        let mut order: Vec<u32> = (0..self.pieces as u32).collect();
        for index in 1..order.len() {
            order.swap(index, random.u32(..=index as u32) as usize);
        }
        order
    }

    /// One batch's part of an epoch's order.
    pub(crate) fn batch<'a>(&self, order: &'a [u32], batch: usize) -> &'a [u32] {
        &order[batch * self.pieces / self.batches..(batch + 1) * self.pieces / self.batches]
    }

    /// The updates for rounding, after the last epoch. A very short tune has none.
    pub(crate) fn settling_updates(&self) -> usize {
        Some((self.batches * self.epochs / 10).min(1000))
            .filter(|&updates| updates >= 100)
            .unwrap_or(0)
    }

    /// The rate rises briefly, while Adam learns the gradients' sizes, and then falls to zero.
    pub(crate) fn rate(&self, update: u64) -> f64 {
        let warm_up = (self.updates / 20.0).min(100.0);
        let update = update as f64;
        self.peak_rate * ((update + 1.0) / warm_up).min(1.0) * (1.0 - update / self.updates)
    }
}
