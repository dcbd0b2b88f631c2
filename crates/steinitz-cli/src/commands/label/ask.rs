//! Asking the engine, and keeping its answers safe.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use anyhow::{Context, anyhow};
use steinitz_core::Game;
use steinitz_play::{Engine, EngineError, Journal, JournalError, Labeler, Limits, Question, Value};

use super::{Args, Samples, Summary};
use crate::{console, interrupt, playing::Progress};

impl Args {
    fn question(&self) -> Question {
        let mut limits = Limits::default();
        (limits.depth, limits.nodes, limits.time) =
            (self.depth, self.nodes, self.movetime.map(Duration::from_millis));
        match &self.heading {
            Some(heading) => Question::Static(heading.to_lowercase()),
            None if limits == Limits::default() => Question::Search(Limits::depth(8)),
            None => Question::Search(limits),
        }
    }

    /// Whether the output is a pipe or a device, which has no place for a journal beside it.
    pub(super) fn is_streamed(&self) -> bool {
        let is_borrowed =
            ["-", "/dev/stdout", "/dev/fd", "/proc"].iter().any(|name| self.out.starts_with(name));
        is_borrowed || self.out.exists() && !self.out.is_file()
    }

    /// The journal and the answers in it, unless the output is a stream.
    fn journal<G: Game>(
        &self,
        samples: &Samples<G>,
        rules: G::Rules,
    ) -> anyhow::Result<Option<(Journal, Vec<Option<Value>>)>> {
        if self.is_streamed() {
            return Ok(None);
        }
        let mut path = self.out.clone().into_os_string();
        path.push(".journal");
        let settings = format!("{rules} {} {:?} {:?}", self.engine, self.options, self.question());
        let keys = samples.iter().map(|sample| G::unpack(&sample.position).key());
        Journal::open(path.as_ref(), &settings, keys, self.restart).map(Some).map_err(|error| {
            match error {
                JournalError::Foreign(..) => anyhow!("{error}; --restart discards it"),
                error => error.into(),
            }
        })
    }

    /// The engine's verdict on every sample, or `None` after an interruption.
    #[expect(clippy::type_complexity)]
    pub(super) fn ask<G: Game>(
        &self,
        samples: &Samples<G>,
        rules: G::Rules,
        summary: &mut Summary,
    ) -> anyhow::Result<Option<(Vec<Option<Value>>, Option<Journal>)>> {
        let mut engine = Engine::new(&self.engine);
        (engine.options, engine.timeout, engine.stop) =
            (self.options.clone(), self.timeout, interrupt::flag().into());
        let labeler = Labeler::start(
            &engine,
            rules,
            &self.question(),
            self.threads.count().min(samples.len()),
        )?;
        let (mut journal, values) = self.journal::<G>(samples, rules)?.unzip();
        let mut values = values.unwrap_or_default();
        summary.resumed = values.len();
        if summary.resumed > 0 {
            console::note(format_args!(
                "resuming after {} of {} positions",
                values.len(),
                samples.len()
            ));
        }

        let (shared, started) = (Arc::clone(samples), Instant::now());
        let positions = (0..shared.len()).map(move |index| G::unpack(&shared[index].position));
        let mut progress = Progress::new("labelling", samples.len() as u64, "positions");
        for answer in labeler.ask(positions, values.len()) {
            let (done, total) = (values.len(), samples.len());
            let stopped = || match journal {
                Some(_) if done > 0 => format!(
                    "stopped after {done} of {total} positions; the same command goes on from there"
                ),
                _ => format!("stopped after {done} of {total} positions"),
            };
            let answer = match answer {
                Err(EngineError::Stopped) => {
                    console::note(stopped());
                    return Ok(None);
                }
                answer => answer.with_context(|| {
                    format!("`{engine}` fails on the starting position too, and {}", stopped())
                })?,
            };
            let position = G::unpack(&samples[done].position);
            let value = answer.value.unwrap_or_else(|error| {
                console::bad_input(format_args!(
                    "position {} is left out, as {error}: {position}",
                    done + 1
                ));
                None
            });
            journal.as_mut().map(|journal| journal.record(position.key(), value)).transpose()?;
            values.push(value);
            summary.engine_failures += answer.failures;
            summary.positions_per_second =
                ((values.len() - summary.resumed) as f64 / started.elapsed().as_secs_f64()) as u64;
            progress.update(values.len() as u64, || {
                format!("{} a second", summary.positions_per_second)
            });
        }
        Ok(Some((values, journal)))
    }
}
