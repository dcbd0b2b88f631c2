//! A gradient that knows which weights it holds, so that no pass need visit the others.

/// The loss's derivative by each pair of weights. It is zero but for those that are listed.
pub(crate) struct Gradient {
    pub(crate) sums: Vec<[f64; 2]>,
    is_listed: Vec<bool>,
    /// In the order of their first use, which no thread decides.
    pub(crate) listed: Vec<usize>,
}

impl Gradient {
    pub(crate) fn new(weights: usize) -> Self {
        Self { sums: vec![[0.0; 2]; weights], is_listed: vec![false; weights], listed: Vec::new() }
    }

    #[inline(always)]
    pub(crate) fn add(&mut self, weight: usize, [middlegame, endgame]: [f64; 2]) {
        if !std::mem::replace(&mut self.is_listed[weight], true) {
            self.listed.push(weight);
        }
        let sum = &mut self.sums[weight];
        *sum = [sum[0] + middlegame, sum[1] + endgame];
    }

    /// Hands over each listed weight with its sum, and starts again from zero.
    pub(crate) fn drain(&mut self, mut each: impl FnMut(usize, [f64; 2])) {
        for weight in self.listed.drain(..) {
            self.is_listed[weight] = false;
            each(weight, std::mem::take(&mut self.sums[weight]));
        }
    }
}
