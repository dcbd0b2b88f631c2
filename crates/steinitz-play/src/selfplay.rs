//! Games of an evaluator against itself, as training data.

use std::{ops::Range, sync::Arc};

use steinitz_core::{Color, Evaluator, Game, Score};

use crate::{Limits, Openings, Played, Search, Stop, pool::Pool};

/// The settings of a run. Without a time limit, the games do not depend on the number of threads.
///
/// ```
/// use steinitz::Position;
/// use steinitz_play::{Limits, Openings, SelfPlay};
///
/// let openings = Openings::<Position>::random(Default::default(), 8, 1);
/// let run = SelfPlay::new(openings, Limits::nodes(100));
/// for (game, _leaves) in run.games(steinitz::by_name("classic").unwrap(), 2) {
///     assert!(game.samples(9).iter().all(|sample| sample.result.is_some()));
/// }
/// ```
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct SelfPlay<G: Game> {
    /// Where the games start.
    pub openings: Openings<G>,
    /// The limits of each move's search.
    pub limits: Limits,
    /// How many quiet positions to keep from each game, at random, of all that its searches scored.
    /// These leaves are often lopsided or wild, as a game's own positions seldom are.
    pub leaves: usize,
    /// Whether leaves need not be quiet. They then come in the shares in which a search meets them.
    pub all_leaves: bool,
    /// Whether to end a game once its result is plain.
    pub adjudicate: bool,
    /// The number of games played at once.
    pub threads: usize,
    /// Ends the run when requested.
    pub stop: Stop,
}

impl<G: Game> SelfPlay<G> {
    /// Whole games on one thread, with no leaves kept.
    pub fn new(openings: Openings<G>, limits: Limits) -> Self {
        let (all_leaves, adjudicate) = (false, false);
        Self { openings, limits, leaves: 0, all_leaves, adjudicate, threads: 1, stop: Stop::new() }
    }

    /// Plays `count` games, and gives each with its leaves, in the order of their openings.
    pub fn games<E>(self, evaluator: E, count: u64) -> impl Iterator<Item = (Played<G>, Vec<G>)>
    where
        E: Evaluator<G> + Clone + Send + 'static,
    {
        Arc::new(self).games_in(evaluator, 0..count)
    }

    /// Plays only the games with these numbers, from 0, as to go on with a run that was stopped.
    pub fn games_in<E>(
        self: Arc<Self>,
        evaluator: E,
        numbers: Range<u64>,
    ) -> impl Iterator<Item = (Played<G>, Vec<G>)>
    where
        E: Evaluator<G> + Clone + Send + 'static,
    {
        let stop = self.stop.child();
        let workers = (0..self.threads.max(1)).map(|_| {
            let (run, mut evaluator, stop) = (self.clone(), evaluator.clone(), stop.clone());
            let mut search = Search::new(run.limits.megabytes());
            move |index| run.game(&mut search, &mut evaluator, index, &stop)
        });
        Pool::run(numbers, workers.collect(), stop.clone()).map_while(|game| game)
    }

    fn game(
        &self,
        search: &mut Search<G>,
        evaluator: &mut dyn Evaluator<G>,
        index: u64,
        stop: &Stop,
    ) -> Option<(Played<G>, Vec<G>)> {
        let random = crate::random(!self.openings.seed(), index);
        let (wanted, takes_all) = (self.leaves, self.all_leaves);
        let mut sampler =
            Sampler { evaluator, random, seen: 0, wanted, takes_all, kept: Vec::new() };
        search.clear();
        let game = Played::play(self.openings.get(index), self.adjudicate, |line| {
            let report = search.run_with(line, &mut sampler, self.limits, stop, &mut |_| {});
            let best = report.best().filter(|_| !stop.is_requested())?;
            Some(Ok((best, report.value)))
        })?;
        Some((game, sampler.kept))
    }
}

/// An evaluator that keeps a reservoir sample of the positions that pass through it.
struct Sampler<'a, G> {
    evaluator: &'a mut dyn Evaluator<G>,
    random: fastrand::Rng,
    seen: u64,
    wanted: usize,
    takes_all: bool,
    kept: Vec<G>,
}

impl<G: Game> Evaluator<G> for Sampler<'_, G> {
    fn evaluate(&mut self, position: &G) -> Score {
        if self.wanted > 0 && (self.takes_all || position.is_quiet()) {
            self.seen += 1;
            if self.kept.len() < self.wanted {
                self.kept.push(position.clone());
            } else if let Some(slot) = self.kept.get_mut(self.random.u64(..self.seen) as usize) {
                slot.clone_from(position);
            }
        }
        self.evaluator.evaluate(position)
    }

    fn evaluate_for(&mut self, position: &G, side: Color) -> Score {
        self.evaluator.evaluate_for(position, side)
    }
}
