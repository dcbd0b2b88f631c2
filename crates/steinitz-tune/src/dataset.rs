//! Labeled positions in memory.

use std::fmt;

use steinitz_core::{Game, Score};

/// Positions per page. Pages never move, so growing takes no second copy of the data.
pub(crate) const PAGE: usize = 4096;

/// What is known of a position, for White, in four bytes.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Label {
    score: i16,
    result: u16,
}

impl Label {
    const NO_SCORE: i16 = i16::MIN;
    const NO_RESULT: u16 = u16::MAX;
    const WIN: f64 = 32_768.0;

    pub(crate) fn score(self) -> Option<f64> {
        (self.score != Self::NO_SCORE).then_some(f64::from(self.score))
    }

    pub(crate) fn result(self) -> Option<f64> {
        (self.result != Self::NO_RESULT).then_some(f64::from(self.result) / Self::WIN)
    }

    pub(crate) fn bits(self) -> u64 {
        u64::from(self.score as u16) << 16 | u64::from(self.result)
    }
}

#[derive(Clone)]
pub(crate) struct Page<G: Game> {
    pub(crate) positions: Vec<G::Packed>,
    pub(crate) labels: Vec<Label>,
}

/// Labeled positions, each held as its packed form and four bytes more.
#[derive(Clone)]
pub struct Dataset<G: Game> {
    pages: Vec<Page<G>>,
    len: usize,
}

impl<G: Game> Dataset<G> {
    /// An empty set.
    pub fn new() -> Self {
        Self { pages: Vec::new(), len: 0 }
    }

    /// Adds a position with a score, its game's result from 0 to 1, or both, each for White.
    ///
    /// # Panics
    /// If there is neither a score nor a result, or the result is outside 0 to 1.
    pub fn push(&mut self, position: &G, score: Option<Score>, result: Option<f64>) {
        self.push_packed(position.pack(), score, result);
    }

    /// As [`push`](Self::push), for a position that is packed already.
    ///
    /// # Panics
    /// If there is neither a score nor a result, or the result is outside 0 to 1.
    pub fn push_packed(&mut self, position: G::Packed, score: Option<Score>, result: Option<f64>) {
        assert!(score.is_some() || result.is_some(), "a position needs a score or a result");
        assert!(result.is_none_or(|r| (0.0..=1.0).contains(&r)), "a result runs from 0 to 1");
        let label = Label {
            score: score.map_or(Label::NO_SCORE, |score| score.centipawns() as i16),
            result: result.map_or(Label::NO_RESULT, |r| (r * Label::WIN).round() as u16),
        };
        self.append((position, label));
    }

    /// The number of positions.
    pub fn len(&self) -> usize {
        self.len
    }

    /// Whether there is no position.
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    fn append(&mut self, (position, label): (G::Packed, Label)) {
        if self.len.is_multiple_of(PAGE) {
            let (positions, labels) = (Vec::with_capacity(PAGE), Vec::with_capacity(PAGE));
            self.pages.push(Page { positions, labels });
        }
        let page = &mut self.pages[self.len / PAGE];
        page.positions.push(position);
        page.labels.push(label);
        self.len += 1;
    }

    pub(crate) fn get(&self, index: usize) -> (G::Packed, Label) {
        let page = &self.pages[index / PAGE];
        (page.positions[index % PAGE], page.labels[index % PAGE])
    }

    fn set(&mut self, index: usize, sample: (G::Packed, Label)) {
        let page = &mut self.pages[index / PAGE];
        (page.positions[index % PAGE], page.labels[index % PAGE]) = sample;
    }

    pub(crate) fn into_pages(self) -> Vec<Page<G>> {
        self.pages
    }

    /// Shuffles once and in place, so that every epoch can read memory in order.
    pub(crate) fn shuffle(&mut self) {
        let mut random = fastrand::Rng::with_seed(0x5713_1886);
        for index in 1..self.len {
            let other = random.u64(..=index as u64) as usize;
            let (first, second) = (self.get(index), self.get(other));
            self.set(index, second);
            self.set(other, first);
        }
    }

    /// Takes out about `share` of the positions, in evenly scattered blocks. Neighboring lines
    /// come from one game, so single lines would have near twins left among the rest.
    pub(crate) fn take_blocks(&mut self, share: f64) -> Self {
        let block = (self.len as f64 * share / 8.0).clamp(1.0, 500.0) as usize;
        let taken_by = |block: usize| (block as f64 * share + 0.5) as usize;
        let mut taken = Self::new();
        let pages = std::mem::take(self).pages;
        // Each page is freed once it is read, so the data is never held twice.
        let samples =
            pages.into_iter().flat_map(|page| page.positions.into_iter().zip(page.labels));
        for (index, sample) in samples.enumerate() {
            let is_taken = taken_by(index / block + 1) > taken_by(index / block);
            if is_taken { taken.append(sample) } else { self.append(sample) }
        }
        taken
    }
}

impl<G: Game> Default for Dataset<G> {
    fn default() -> Self {
        Self::new()
    }
}

impl<G: Game> fmt::Debug for Dataset<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Dataset").field("len", &self.len).finish_non_exhaustive()
    }
}
