//! Another engine's evaluation, for use inside our search.

use steinitz_core::{Color, Evaluator, Game, Score};

use super::{Client, Engine, EngineError};
use crate::{Limits, Openings, SelfPlay, Value, fit_scale};

/// An evaluator that asks an engine of the Stockfish family for `eval`, over a pipe.
///
/// Such engines give no score in check. [`Search`](crate::Search) never asks for one.
#[derive(Debug)]
pub struct PipedEvaluator<G: Game> {
    client: Client<G>,
    scale: f64,
    failure: Option<EngineError>,
}

impl<G: Game> PipedEvaluator<G> {
    /// Starts the engine. Its centipawns are multiplied by `scale`.
    ///
    /// # Errors
    /// If it does not start, does not play these rules or does not know `eval`.
    pub fn start(engine: &Engine, rules: G::Rules, scale: f64) -> Result<Self, EngineError> {
        let mut client = Client::start_static(engine, rules)?;
        client.eval(&G::start(rules, 0), "").map_err(|error| EngineError::Start {
            command: engine.to_string(),
            cause: format!("it did not answer `eval` with a score ({error})"),
        })?;
        Ok(Self { client, scale, failure: None })
    }

    /// The scale at which an engine's static scores best agree with our search's under `reference`,
    /// over the quiet positions of a few quick games. It is the same on every run.
    ///
    /// # Errors
    /// If the engine fails, or its scores bear no relation to ours.
    pub fn calibrate(
        engine: &Engine,
        rules: G::Rules,
        reference: impl Evaluator<G> + Clone + Send + 'static,
    ) -> Result<f64, EngineError> {
        let mut piped = Self::start(engine, rules, 1.0)?;
        let games =
            SelfPlay::new(Openings::random(rules, 8, 0), Limits::nodes(300)).games(reference, 100);
        let observations: Vec<_> = games
            .flat_map(|(game, _)| game.samples(3))
            .filter_map(|sample| {
                let theirs = piped.evaluate_for(&sample.position, Color::White).centipawns();
                Some((theirs, sample.score?.expected_result()))
            })
            .collect();
        piped.check()?;
        fit_scale(&observations).ok_or_else(|| EngineError::Start {
            command: engine.to_string(),
            cause: "no factor brings its scores to our scale".to_owned(),
        })
    }

    /// Whether every score since the last check came from the engine. After a failure they are all
    /// zero until this is called, and then the engine starts afresh.
    ///
    /// # Errors
    /// The first failure.
    pub fn check(&mut self) -> Result<(), EngineError> {
        self.failure.take().map_or(Ok(()), Err)
    }
}

impl<G: Game> Evaluator<G> for PipedEvaluator<G> {
    fn evaluate(&mut self, position: &G) -> Score {
        if self.failure.is_none() {
            match self.client.eval(position, "") {
                Ok(centipawns) => return Value::Centipawns(centipawns).to_score(self.scale),
                Err(error) => self.failure = Some(error),
            }
        }
        Score::ZERO
    }

    fn evaluate_for(&mut self, position: &G, side: Color) -> Score {
        self.evaluate(position).for_side(position.side_to_move()).for_side(side)
    }
}
