//! From games to quiet, distinct, labelled positions.

use std::{collections::HashSet, fmt, num::NonZero};

use crate::{Error, GameFiles, Readable, Record, Sample, Skip};

/// Which positions an [`Extractor`] keeps.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct ExtractOptions {
    /// Look at one position in so many half-moves, since neighbours are not independent. An odd
    /// number takes both sides' turns.
    pub every: NonZero<usize>,
    /// The half-moves that count as the opening. A game that starts from a FEN has its move number.
    pub skip_opening: usize,
    /// The share of games to set aside for validation, from 0 to 1, spread evenly over the files.
    pub validation_share: f64,
    /// The number of threads; 0 for all cores. The positions are the same for any number.
    pub threads: usize,
    /// Also label the positions with the scores that the games' comments give them.
    pub scores: bool,
}

impl Default for ExtractOptions {
    fn default() -> Self {
        let every = const { NonZero::new(9).unwrap() };
        Self { every, skip_opening: 16, validation_share: 0.0, threads: 0, scores: false }
    }
}

/// What one game gave.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Extracted<G> {
    /// Its positions, labelled with its result and, if [asked](ExtractOptions::scores), its scores.
    pub samples: Vec<Sample<G>>,
    /// How many more it would have given, had they not been seen before.
    pub duplicates: usize,
    /// Whether it is set aside for validation.
    pub validation: bool,
}

type Games<G> = dyn Iterator<Item = Result<Result<Vec<(u64, Sample<G>)>, Skip>, Error>> + Send;

/// Yields the positions of each game in turn, or why the game is left out.
///
/// No position comes twice, so none is in both the training and the validation games. Memory grows
/// only by that filter. After an error, reading goes on with the next file.
pub struct Extractor<G> {
    games: Box<Games<G>>,
    seen: HashSet<u64>,
    used: u64,
    validation_share: f64,
}

impl<G: Readable> Extractor<G> {
    /// Starts to read `files`.
    pub fn new(files: GameFiles, rules: G::Rules, options: &ExtractOptions) -> Self {
        let ExtractOptions { every, skip_opening, validation_share, threads, scores } = *options;
        let read = if scores { G::read_scored_records } else { G::read_records };
        let digest = move |record| sample(record, every, skip_opening);
        let games = files.replay_with(move |text| read(text, rules), threads, digest);
        Self { games: Box::new(games), seen: HashSet::new(), used: 0, validation_share }
    }
}

fn sample<G: Readable>(
    mut record: Record<G>,
    every: NonZero<usize>,
    opening: usize,
) -> Vec<(u64, Sample<G>)> {
    let played = record.positions.first().map_or(0, |first| {
        2 * usize::from(first.fullmove_number().saturating_sub(1)) + first.side_to_move().index()
    });
    // A static score does not see stalemate.
    record.positions.pop_if(|last| last.legal_moves().is_empty());
    let numbered = record.positions.iter().enumerate();
    let spaced = numbered.skip(opening.saturating_sub(played)).step_by(every.get());
    spaced
        .filter(|(_, position)| position.is_quiet())
        .map(|(ply, position)| {
            let score = record.scores.get(ply).copied().flatten();
            (position.key(), Sample::new(position.clone(), score, Some(record.result)))
        })
        .collect()
}

impl<G> Iterator for Extractor<G> {
    type Item = Result<Result<Extracted<G>, Skip>, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        let game = self.games.next()?;
        let keep_new = |keyed: Vec<(u64, Sample<G>)>| {
            let found = keyed.len();
            let new = keyed
                .into_iter()
                .filter_map(|(key, sample)| self.seen.insert(key).then_some(sample));
            let samples: Vec<_> = new.collect();
            let due = |games: u64| (games as f64 * self.validation_share).round();
            let validation = due(self.used + 1) > due(self.used);
            self.used += 1;
            Extracted { duplicates: found - samples.len(), samples, validation }
        };
        Some(game.map(|game| game.map(keep_new)))
    }
}

impl<G> fmt::Debug for Extractor<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Extractor").field("used", &self.used).finish_non_exhaustive()
    }
}
