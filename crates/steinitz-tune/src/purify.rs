//! Giving overlapping tables their one true split, by the training positions.

use rayon::prelude::*;
use steinitz_core::{__private::Usage, Game, Model};

use crate::{Dataset, freedom::Freedom};

/// Enough to fix a common table's mean to a fraction of a centipawn.
const SAMPLE: usize = 100_000;
/// Fixed, so that the sums do not depend on the threads.
const PARTS: usize = 4;

/// The positions that say how often each weight applies. The data is shuffled.
pub(crate) fn sample<G: Game>(data: &Dataset<G>) -> Vec<G::Packed> {
    (0..data.len().min(SAMPLE)).map(|index| data.get(index).0).collect()
}

/// Changes `values`, but no score and no frozen weight.
pub(crate) fn purify<G: Game>(
    model: &dyn Model<G>,
    values: &mut [[i32; 2]],
    sample: &[G::Packed],
    freedom: &Freedom,
) {
    let (layout, mut tuned) = (model.layout(), model.boxed_clone());
    let none = Usage::new(layout);
    if none.is_idle() || sample.is_empty() {
        return;
    }
    // The terms that an older file left silent may take a share now.
    let mut woken = values.to_vec();
    for field in layout.fields().iter().filter(|field| field.range().contains(&1)) {
        if values[field.indices()].iter().all(|&pair| pair == [0; 2]) {
            woken[field.indices()].fill([1; 2]);
        }
    }
    tuned.set_weights(&layout.weights(&woken)).expect("the values keep to the stack's own layout");
    let count = |part: &[G::Packed]| {
        let mut usage = none.clone();
        part.iter().for_each(|position| usage.add(&*tuned, &G::unpack(position)));
        usage
    };
    let parts: Vec<Usage> = sample.par_chunks(sample.len().div_ceil(PARTS)).map(count).collect();
    parts.iter().fold(none, Usage::and).purify(layout, values, |index| freedom.moves(index));
}
