//! Which weights may move, from where, and how far.

use std::ops::Range;

use steinitz_core::{__private::anchors, Layout};

use crate::Options;

/// The rules for each value: two per weight, middlegame and endgame.
#[derive(Clone, Debug, Default)]
pub(crate) struct Freedom {
    pub(crate) start: Vec<f64>,
    /// The change that matters about as much as a centipawn, or 0 for a frozen value.
    pub(crate) stride: Vec<f64>,
    /// The stride's reciprocal, or 0 for a frozen value.
    pub(crate) per_stride: Vec<f64>,
    pub(crate) low: Vec<f64>,
    pub(crate) high: Vec<f64>,
    /// The tables whose means stay where they start.
    pub(crate) centered: Vec<Range<usize>>,
    /// For each pair, whether the options let it move.
    free: Vec<bool>,
}

impl Freedom {
    pub(crate) fn new(layout: &Layout, current: &[[i32; 2]], options: &Options) -> Self {
        let declared = layout.starting_values();
        let mut freedom = Self::default();
        for field in layout.fields() {
            let ((low, high), moves) = (field.range().into_inner(), options.moves(field));
            let source = if moves && options.from_scratch { &declared } else { current };
            let first = freedom.start.len();
            freedom.start.extend(source[field.indices()].iter().flatten().map(|&v| f64::from(v)));
            let (end, stride) = (freedom.start.len(), f64::from(field.stride()));
            freedom.stride.resize(end, if moves { stride } else { 0.0 });
            freedom.per_stride.resize(end, if moves { 1.0 / stride } else { 0.0 });
            freedom.low.resize(end, low.into());
            freedom.high.resize(end, high.into());
            if moves && field.is_centered() {
                freedom.centered.push(first..end);
            }
        }
        freedom.free = freedom.stride.iter().step_by(2).map(|&stride| stride != 0.0).collect();
        // A term that scores nothing where its subject is absent goes on doing so.
        for value in anchors(layout).into_iter().map(|(index, half)| 2 * index + half) {
            if options.purify != Some(false) && freedom.start[value] == 0.0 {
                (freedom.stride[value], freedom.per_stride[value]) = (0.0, 0.0);
            }
        }
        freedom
    }

    /// Whether the pair at this index of the stack's flat array may move.
    pub(crate) fn moves(&self, index: usize) -> bool {
        self.free[index]
    }
}
