//! Positions whose score is linear in the weights, held as the few weights that do not cancel.
//!
//! Such a trace takes about as much memory as its position and is read several times faster.

use std::ops::Range;

use steinitz_core::{Game, Tape};

use crate::{gradient::Gradient, scorer::Scorer};

/// A code is a weight's index and a sign. Five of them share a word.
const CODE_BITS: usize = 12;
const CODES: usize = 1 << CODE_BITS;
const PER_WORD: usize = 5;
/// The lowest codes fill up a trace's last word, one for each place, so that additions to them
/// need not wait for each other.
const FILLERS: usize = PER_WORD + 1;
/// Longer traces, on average, would take more memory than the tuner allows itself.
const MOST_WORDS: f64 = 5.25;
/// Traces are sorted by length in groups of this size, which makes their loops predictable.
const GROUP: usize = 64;

/// The traces of a page of positions.
#[derive(Clone, Debug)]
pub(crate) struct Traces {
    shares: Vec<[f32; 2]>,
    /// Where each trace's words begin, and where the last one's end.
    starts: Vec<u16>,
    words: Vec<u64>,
}

/// A pair of numbers for each code. No code is out of bounds.
pub(crate) struct ByCode(Box<[[f64; 2]; CODES]>);

impl Default for ByCode {
    fn default() -> Self {
        Self(vec![[0.0; 2]; CODES].try_into().expect("the length is right"))
    }
}

impl ByCode {
    fn signed(&mut self) -> &mut [[[f64; 2]; 2]] {
        self.0[FILLERS..].as_chunks_mut().0
    }

    /// Takes each weight and its negation.
    pub(crate) fn set_weights(&mut self, weights: &[[f64; 2]]) {
        for (slot, &[middlegame, endgame]) in self.signed().iter_mut().zip(weights) {
            *slot = [[middlegame, endgame], [-middlegame, -endgame]];
        }
    }

    /// Adds these derivatives by code to those by weight, and starts again from zero.
    pub(crate) fn drain_into(&mut self, gradient: &mut Gradient) {
        for (weight, slot) in self.signed().iter_mut().take(gradient.sums.len()).enumerate() {
            let [plus, minus] = std::mem::take(slot);
            if plus != minus {
                gradient.add(weight, [plus[0] - minus[0], plus[1] - minus[1]]);
            }
        }
    }
}

#[inline(always)]
fn code(word: u64, place: usize) -> usize {
    (word >> (place * CODE_BITS)) as usize % CODES
}

impl Traces {
    /// The positions' traces, with the index of the position that each belongs to. Gives `None`
    /// if any score is not linear, or the traces are too long.
    pub(crate) fn new<G: Game>(
        scorer: Scorer<'_, G>,
        positions: &[G::Packed],
    ) -> Option<(Self, Vec<usize>)> {
        if FILLERS + 2 * scorer.weights.len() > CODES {
            return None;
        }
        let (mut tape, mut net) = (Tape::new(), vec![0; scorer.weights.len()]);
        let (mut codes, mut found) = (Vec::new(), Vec::new());
        let room = (MOST_WORDS * positions.len().max(GROUP) as f64) as usize;
        for (index, position) in positions.iter().enumerate() {
            scorer.score(position, &mut tape);
            let (shares, uses) = tape.linear()?;
            uses.clone().for_each(|(weight, count)| net[weight] += i64::from(count));
            let start = codes.len();
            for (weight, _) in uses {
                let count = std::mem::take(&mut net[weight]);
                let times = usize::try_from(count.abs()).ok()?.min(room * PER_WORD + 1);
                let code = FILLERS + 2 * weight + usize::from(count < 0);
                codes.extend(std::iter::repeat_n(code as u16, times));
            }
            while codes.len() % PER_WORD != 0 {
                codes.push((codes.len() % PER_WORD) as u16);
            }
            if codes.len() > room * PER_WORD {
                return None;
            }
            found.push((index, shares, start / PER_WORD..codes.len() / PER_WORD));
        }
        found.chunks_mut(GROUP).for_each(|group| group.sort_by_key(|trace| trace.2.len()));

        let pack = |codes: &[u16; PER_WORD]| {
            codes.iter().rev().fold(0, |word, &code| word << CODE_BITS | u64::from(code))
        };
        let (mut words, mut starts) = (Vec::with_capacity(codes.len() / PER_WORD), vec![0]);
        for (.., range) in &found {
            words.extend(codes.as_chunks().0[range.clone()].iter().map(pack));
            starts.push(u16::try_from(words.len()).ok()?);
        }
        let shares = found.iter().map(|trace| trace.1.map(|share| share as f32)).collect();
        Some((Self { shares, starts, words }, found.iter().map(|trace| trace.0).collect()))
    }

    #[inline(always)]
    fn each(&self, range: Range<usize>) -> impl Iterator<Item = ([f64; 2], &[u64])> {
        let bounds = self.starts[range.start..=range.end].windows(2);
        self.shares[range].iter().zip(bounds).map(|(&[middlegame, endgame], bounds)| {
            ([middlegame.into(), endgame.into()], &self.words[bounds[0].into()..bounds[1].into()])
        })
    }

    /// Writes the scores of the traces in `range` to `scores`.
    pub(crate) fn score(&self, range: Range<usize>, weights: &ByCode, scores: &mut [f64]) {
        // Asking for every cache line at once beats waiting for each in turn.
        let words = &self.words[self.starts[range.start].into()..self.starts[range.end].into()];
        std::hint::black_box(words.iter().step_by(8).fold(0, |all, word| all | word));

        let add = |a: [f64; 2], b: [f64; 2]| [a[0] + b[0], a[1] + b[1]];
        for ((shares, words), score) in self.each(range).zip(scores) {
            let mut sum = [0.0; 2];
            for &word in words {
                let at = |place| weights.0[code(word, place)];
                sum = add(sum, add(add(add(at(0), at(1)), add(at(2), at(3))), at(4)));
            }
            *score = sum[0] * shares[0] + sum[1] * shares[1];
        }
    }

    /// Adds each trace's gradient, times its scale, to `gradient`.
    pub(crate) fn add_gradient(&self, range: Range<usize>, scales: &[f64], gradient: &mut ByCode) {
        for ((shares, words), scale) in self.each(range).zip(scales) {
            let halves = [scale * shares[0], scale * shares[1]];
            for &word in words {
                for place in 0..PER_WORD {
                    let sum = &mut gradient.0[code(word, place)];
                    *sum = [sum[0] + halves[0], sum[1] + halves[1]];
                }
            }
        }
    }

    /// The index of each weight in one trace. An index may come more than once.
    pub(crate) fn weights_used(&self, index: usize) -> impl Iterator<Item = usize> {
        let words = self.each(index..index + 1).flat_map(|(_, words)| words);
        let codes = words.flat_map(|&word| (0..PER_WORD).map(move |place| code(word, place)));
        codes.filter_map(|code| Some(code.checked_sub(FILLERS)? / 2))
    }
}
