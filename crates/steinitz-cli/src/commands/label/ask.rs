//! Asking the engine, and keeping its answers safe.

use std::{
    path::Path,
    sync::mpsc,
    time::{Duration, Instant},
};

use anyhow::Context;
use steinitz_core::Game;
use steinitz_data::Sample;
use steinitz_play::{
    Engine, EngineError, JournalError, LabelJournal, Labeler, Limits, Question, Verdict,
};

use super::{
    Args,
    feed::{Feed, Packed, Reading},
    write::Writer,
};
use crate::{
    console, interrupt,
    playing::Progress,
    resume::{self, engine_identity, limits_text, refusal},
    stacks::Playable,
};

impl Args {
    fn limits(&self) -> Limits {
        let mut limits = Limits::default();
        (limits.depth, limits.nodes, limits.time) =
            (self.depth, self.nodes, self.movetime.map(Duration::from_millis));
        if limits == Limits::default() { Limits::depth(8) } else { limits }
    }

    fn heading(&self) -> Option<String> {
        self.heading.as_deref().map(str::to_lowercase)
    }

    fn engine(&self) -> Engine {
        let mut engine = Engine::new(&self.engine);
        (engine.options, engine.timeout, engine.stop) =
            (self.options.clone(), self.timeout, interrupt::flag().into());
        engine
    }

    pub(super) fn start_engines<G: Game>(
        &self,
        rules: G::Rules,
        positions: Option<u64>,
    ) -> Result<Labeler<G>, EngineError> {
        let question = self.heading().map_or(Question::Search(self.limits()), Question::Static);
        let processes = (self.threads.count() as u64).min(positions.unwrap_or(u64::MAX));
        Labeler::start(&self.engine(), rules, &question, processes as usize)
    }

    pub(super) fn open_journal<G: Game>(
        &self,
        path: &Path,
        rules: G::Rules,
    ) -> anyhow::Result<LabelJournal> {
        let limits @ Limits { depth, nodes, time, .. } = self.limits();
        let (question, old_question) = match self.heading() {
            Some(heading) => (format!("static {heading}"), format!("Static({heading:?})")),
            None => (
                limits_text(limits),
                format!(
                    "Search(Limits {{ depth: {depth:?}, nodes: {nodes:?}, time: {time:?}, \
                     clock: None, mate: None }})"
                ),
            ),
        };
        let settings = resume::settings(&[
            ("command", &"label"),
            ("rule set", &rules),
            ("engine", &engine_identity(&self.engine())),
            ("question", &question),
        ]);
        let old_settings = format!("{rules} {} {:?} {old_question}", self.engine, self.options);
        LabelJournal::open(path, &settings, &old_settings, self.journal.restart).map_err(refusal)
    }

    /// Gives `writer` the verdict on every sample: those in the journal, and then the engine's.
    /// Ctrl-C ends it early.
    pub(super) fn ask<G: Playable>(
        &self,
        labeler: Labeler<G>,
        (mut feed, mut reading): (Feed<G>, Reading),
        mut journal: Option<&mut LabelJournal>,
        writer: &mut Writer<G>,
    ) -> anyhow::Result<()> {
        let (engine, total, batch) = (&self.engine, reading.total, labeler.batch() as u64);
        let again = match journal.as_deref_mut() {
            Some(journal) => recall(journal, &mut feed, &mut reading, batch, writer)?,
            None => Vec::new(),
        };
        let resumed = writer.taken;
        writer.summary.resumed = resumed;

        // The engines take only a few batches ahead, so few samples wait here for their answers.
        let (sender, samples) = mpsc::channel();
        let positions = feed.map(move |sample| {
            let position = G::unpack(&sample.position);
            _ = sender.send(sample);
            position
        });
        let skipped = again.len();
        let mut answers = labeler.ask(again.into_iter().chain(positions), skipped);
        // Dropped before the engines' threads are waited for, since one may be waiting for input.
        let mut reading = reading;

        let (mut progress, started) =
            (Progress::new("labelling", total, "positions"), Instant::now());
        let mut verdicts = Vec::new();
        let mut keep = |verdicts: &mut Vec<_>| {
            let kept = journal.as_mut().map_or(Ok(()), |kept| kept.journal.append(verdicts));
            verdicts.clear();
            kept
        };
        for answer in &mut answers {
            let answer = match answer {
                Err(EngineError::Stopped) => break,
                answer => answer
                    .with_context(|| format!("`{engine}` fails on the starting position too"))?,
            };
            let sample = unpack::<G>(&samples.recv()?);
            let (number, position) = (writer.taken + 1, &sample.position);
            let value = answer.value.inspect_err(|error| {
                console::bad_input(format_args!(
                    "position {number} is left out, as {error}: {position}"
                ));
            });
            let verdict =
                Verdict::new(position.key(), *value.as_ref().unwrap_or(&None), value.is_err());
            verdicts.push(verdict);
            // The answers of a batch come together, so none waits here for the engine.
            if number.is_multiple_of(batch) {
                keep(&mut verdicts)?;
            }
            writer.add(sample, verdict.value())?;
            let rate = ((number - resumed) as f64 / started.elapsed().as_secs_f64()) as u64;
            writer.summary.engine_failures += answer.failures;
            writer.summary.positions_per_second = rate;
            progress.update(number, || format!("{rate} a second"));
        }
        keep(&mut verdicts)?;
        reading.check()
    }
}

/// Gives `writer` the journal's verdicts with their samples. Returns the positions of a batch that
/// was not finished, which the engine must see again to answer the rest alike.
fn recall<G: Playable>(
    journal: &mut LabelJournal,
    feed: &mut Feed<G>,
    reading: &mut Reading,
    batch: u64,
    writer: &mut Writer<G>,
) -> anyhow::Result<Vec<G>> {
    let (path, kept, mut again) = (journal.journal.path().to_owned(), journal.items(), Vec::new());
    let foreign = |cause| refusal(JournalError::Foreign(path.clone(), cause));
    if kept > 0 {
        let total = reading.total.map(|total| format!(" of {total}")).unwrap_or_default();
        console::note(format_args!("resuming after {kept}{total} positions"));
    }
    resume::warn_if_torn(&path, journal.journal.torn());
    for (number, verdict) in (1..).zip(journal.read()?) {
        let verdict = verdict.map_err(refusal)?;
        let Some(sample) = feed.next().as_ref().map(unpack::<G>) else {
            reading.check()?;
            if interrupt::has_come() {
                break;
            }
            return Err(foreign(format!("it has {kept} positions, and the input {}", number - 1)));
        };
        let position = &sample.position;
        if !verdict.is_about(position.key()) {
            return Err(foreign(format!("its position {number} is not {position}")));
        } else if verdict.failed {
            console::bad_input(format_args!(
                "position {number} is left out, as the engine failed on it: {position}"
            ));
        }
        if number > kept - kept % batch {
            again.push(position.clone());
        }
        writer.add(sample, verdict.value())?;
    }
    Ok(again)
}

fn unpack<G: Game>(sample: &Packed<G>) -> Sample<G> {
    Sample::new(G::unpack(&sample.position), sample.score, sample.result)
}
