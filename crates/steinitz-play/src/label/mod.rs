//! Scores for positions, from an outside engine.

mod journal;
mod scale;

use std::time::{Duration, Instant};

pub use journal::{LabelJournal, Verdict};
pub use scale::fit_scale;
use steinitz_core::Game;

use crate::{Engine, EngineError, Limits, Line, Stop, Value, engine::Client, pool::Pool};

/// What an engine is asked about each position.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Question {
    /// The verdict of a search.
    Search(Limits),
    /// A score in its answer to `eval`, picked by the line's first word, such as `NNUE` or
    /// `Classical`. An empty word picks the last score. Positions in check get none.
    Static(String),
}

/// What came of asking about one position.
#[derive(Debug)]
#[non_exhaustive]
pub struct Answer {
    /// The engine's verdict, in its own units, or how it failed on its second attempt too.
    /// It is `Ok(None)` if the question has no answer here.
    pub value: Result<Option<Value>, EngineError>,
    /// How often the engine failed and was started again.
    pub failures: u32,
}

/// Several processes of one engine, ready to be asked.
#[derive(Debug)]
pub struct Labeler<G: Game> {
    workers: Vec<Worker<G>>,
    batch: usize,
    stop: Stop,
}

impl<G: Game> Labeler<G> {
    /// Starts the engines.
    ///
    /// # Errors
    /// If the engine does not start, lacks an option, or does not play these rules.
    pub fn start(
        engine: &Engine,
        rules: G::Rules,
        question: &Question,
        processes: usize,
    ) -> Result<Self, EngineError> {
        let engine = &Engine { stop: engine.stop.child(), ..engine.clone() };
        let start = |_| {
            Ok(Worker {
                client: match question {
                    Question::Search(_) => Client::start(engine, rules)?,
                    Question::Static(_) => Client::start_static(engine, rules)?,
                },
                rules,
                question: question.clone(),
                broken: false,
                pace: Duration::ZERO,
            })
        };
        let workers = (0..processes.max(1)).map(start).collect::<Result<_, _>>()?;
        // Clearing an engine's memory takes longer than a very short search.
        let brief = |limits: &Limits| {
            limits.depth.is_some_and(|depth| depth <= 6)
                || limits.nodes.is_some_and(|nodes| nodes <= 5_000)
        };
        let batch =
            if matches!(question, Question::Search(limits) if !brief(limits)) { 1 } else { 32 };
        Ok(Self { workers, batch, stop: engine.stop.clone() })
    }

    /// The number of positions that are answered together.
    #[doc(hidden)]
    pub fn batch(&self) -> usize {
        self.batch
    }

    /// Answers for `positions` after the first `done`, in order.
    ///
    /// The engine's memory is cleared at fixed places in the list, so neither the number of
    /// processes nor `done` changes an answer. An error means that the engine is of no more use.
    pub fn ask(
        self,
        positions: impl Iterator<Item = G> + Send + 'static,
        done: usize,
    ) -> impl Iterator<Item = Result<Answer, EngineError>> {
        let (size, again) = (self.batch, done % self.batch);
        let mut positions = positions.skip(done - again);
        let batches = std::iter::from_fn(move || {
            Some(positions.by_ref().take(size).collect::<Vec<_>>())
                .filter(|batch| !batch.is_empty())
        });
        let workers = self
            .workers
            .into_iter()
            .map(|mut worker| move |batch: Vec<G>| worker.answer_all(&batch));
        let answers = Pool::run(batches, workers.collect(), self.stop).flatten().enumerate();
        answers
            .filter(move |(index, answer)| *index >= again || answer.is_err())
            .map(|(_, answer)| answer)
    }
}

#[derive(Debug)]
struct Worker<G: Game> {
    client: Client<G>,
    rules: G::Rules,
    question: Question,
    broken: bool,
    /// The time that each position of the last batch took.
    pace: Duration,
}

impl<G: Game> Worker<G> {
    fn answer_all(&mut self, batch: &[G]) -> Vec<Result<Answer, EngineError>> {
        let (mut answers, started) = (Vec::with_capacity(batch.len()), Instant::now());
        if self.broken {
            return vec![Err(EngineError::Crashed)];
        }
        while let rest @ [_, ..] = &batch[answers.len()..] {
            let mut failures = 0;
            if let Question::Static(heading) = &self.question {
                let take = |centipawns: Option<i32>| {
                    let value = Ok(centipawns.map(Value::Centipawns));
                    answers.push(Ok(Answer { value, failures: 0 }));
                };
                match self.client.eval_all(rest, heading, self.pace, take) {
                    Ok(()) => continue,
                    Err(_) => failures = 1,
                }
            }
            answers.push(self.answer(&batch[answers.len()], answers.is_empty(), failures));
            if matches!(answers.last(), Some(Err(_))) {
                // The batches still queued must not each wait for the timeout.
                self.broken = true;
                break;
            }
        }
        self.pace = started.elapsed() / batch.len() as u32;
        answers
    }

    /// `failures` counts the attempts at this position so far.
    fn answer(
        &mut self,
        position: &G,
        forget: bool,
        mut failures: u32,
    ) -> Result<Answer, EngineError> {
        if matches!(self.question, Question::Search(_)) && forget {
            // An engine that fails here starts afresh, and so has forgotten all the same.
            let _ = self.client.new_game();
        }
        loop {
            match self.attempt(position) {
                Err(error @ (EngineError::Start { .. } | EngineError::Stopped)) => {
                    return Err(error);
                }
                Err(error) if failures > 0 => {
                    // If it fails in the starting position too, the fault is not this position's.
                    self.attempt(&G::start(self.rules, 0))?;
                    return Ok(Answer { value: Err(error), failures: failures + 1 });
                }
                Err(_) => failures += 1,
                value => return Ok(Answer { value, failures }),
            }
        }
    }

    fn attempt(&mut self, position: &G) -> Result<Option<Value>, EngineError> {
        match &self.question {
            Question::Static(_) if position.in_check() => Ok(None),
            Question::Static(heading) => {
                Ok(Some(Value::Centipawns(self.client.eval(position, heading)?)))
            }
            // Engines differ in what they say of a finished game, and some crash.
            Question::Search(_) if position.legal_moves().is_empty() => {
                Ok(Some(match position.outcome_without_moves().winner {
                    Some(winner) => Value::Mate((winner == position.side_to_move()).into()),
                    None => Value::Centipawns(0),
                }))
            }
            Question::Search(limits) => {
                let (_, value) = self.client.go(&Line::new(position.clone()), *limits, None)?;
                value.ok_or(EngineError::NoScore).map(Some)
            }
        }
    }
}
