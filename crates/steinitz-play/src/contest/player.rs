//! The two sides of a match.

use std::fmt;

use steinitz_core::{Evaluator, Game};

use crate::{
    Clock, Engine, EngineError, Limits, Line, PipedEvaluator, Search, Stop, Value, engine::Client,
};

type Factory<G> = Box<dyn Fn() -> Box<dyn Evaluator<G> + Send> + Send>;

enum Kind<G: Game> {
    Evaluator(Factory<G>),
    Piped(Engine, f64),
    Engine(Engine),
}

/// One side of a match.
pub struct Player<G: Game> {
    /// The name in reports and PGN.
    pub name: String,
    /// The limits of each move. A clock gives the time at the start of a game.
    pub limits: Limits,
    /// The seed of our search, if it is to break ties at random.
    pub seed: Option<u64>,
    kind: Kind<G>,
}

impl<G: Game> Player<G> {
    /// Our search with this evaluator.
    pub fn evaluator(
        name: &str,
        evaluator: impl Evaluator<G> + Clone + Send + 'static,
        limits: Limits,
    ) -> Self {
        Self::new(name, Kind::Evaluator(Box::new(move || Box::new(evaluator.clone()))), limits)
    }

    /// Our search with an engine's static evaluation times `scale`; see [`PipedEvaluator`].
    pub fn piped(name: &str, engine: Engine, scale: f64, limits: Limits) -> Self {
        Self::new(name, Kind::Piped(engine, scale), limits)
    }

    /// An outside engine, with its own search.
    pub fn engine(name: &str, engine: Engine, limits: Limits) -> Self {
        Self::new(name, Kind::Engine(engine), limits)
    }

    fn new(name: &str, kind: Kind<G>, limits: Limits) -> Self {
        Self { name: name.to_owned(), limits, seed: None, kind }
    }

    /// The player at one board.
    pub(super) fn seat(&self, rules: G::Rules, stop: &Stop) -> Result<Seat<G>, EngineError> {
        let search = || {
            let search = Search::try_new(self.limits.megabytes()).map_err(EngineError::Memory)?;
            Ok(Box::new(match self.seed {
                Some(seed) => search.with_seed(seed),
                None => search,
            }))
        };
        let stoppable = |engine: &Engine| Engine { stop: stop.clone(), ..engine.clone() };
        Ok(match &self.kind {
            Kind::Evaluator(factory) => Seat::Evaluator(search()?, factory()),
            Kind::Piped(engine, scale) => {
                Seat::Piped(search()?, PipedEvaluator::start(&stoppable(engine), rules, *scale)?)
            }
            Kind::Engine(engine) => Seat::Engine(Client::start(&stoppable(engine), rules)?),
        })
    }
}

impl<G: Game> fmt::Debug for Player<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Player")
            .field("name", &self.name)
            .field("limits", &self.limits)
            .finish_non_exhaustive()
    }
}

pub(super) enum Seat<G: Game> {
    Evaluator(Box<Search<G>>, Box<dyn Evaluator<G> + Send>),
    Piped(Box<Search<G>>, PipedEvaluator<G>),
    Engine(Client<G>),
}

impl<G: Game> Seat<G> {
    pub(super) fn new_game(&mut self) -> Result<(), EngineError> {
        match self {
            Self::Evaluator(search, _) | Self::Piped(search, _) => search.clear(),
            Self::Engine(client) => client.new_game()?,
        }
        Ok(())
    }

    /// A legal move and a verdict, in a game that is not over. `other` is the opponent's clock.
    pub(super) fn think(
        &mut self,
        line: &Line<G>,
        limits: Limits,
        other: Option<Clock>,
        stop: &Stop,
    ) -> Result<(G::Move, Option<Value>), EngineError> {
        let report = match self {
            Self::Evaluator(search, evaluator) => {
                search.run_with(line, evaluator, limits, stop, &mut |_| {})
            }
            Self::Piped(search, evaluator) => {
                let report = search.run_with(line, evaluator, limits, stop, &mut |_| {});
                evaluator.check()?;
                report
            }
            Self::Engine(client) => {
                let (text, value) = client.go(line, limits, other)?;
                return Ok((
                    line.position().parse_uci(&text).ok_or(EngineError::IllegalMove(text))?,
                    value,
                ));
            }
        };
        Ok((report.best().ok_or(EngineError::NoScore)?, report.value))
    }
}
