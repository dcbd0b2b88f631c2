//! Many boards at once, on all cores and without the interpreter's lock.

use std::{num::NonZero, sync::Mutex, thread};

use pyo3::{
    exceptions::PyValueError,
    prelude::*,
    types::{PyByteArray, PyBytes, PyIterator, PyString},
};
use steinitz_core::{Color, Model, Perspective};

use crate::{
    bad,
    boards::Given,
    engine::{Engine, Playable},
    warn,
};

/// What a row holds.
#[derive(Clone, Copy)]
pub(crate) enum Reading {
    Score,
    Terms,
    Themes,
}

impl Reading {
    pub(crate) fn named(name: &str) -> PyResult<Self> {
        match name {
            "score" => Ok(Self::Score),
            "terms" => Ok(Self::Terms),
            "themes" => Ok(Self::Themes),
            _ => Err(bad(format_args!("there is no reading `{name}`"))),
        }
    }

    /// Boards in a job, which takes about a millisecond.
    fn job(self) -> usize {
        match self {
            Self::Score => 1024,
            Self::Terms | Self::Themes => 8,
        }
    }

    fn columns<G: Playable>(self, engine: &Engine<G>) -> Vec<String> {
        let (model, start) = (&engine.model, G::start(engine.rules, 0));
        match self {
            Self::Score => vec!["score".into()],
            Self::Terms => model.explain(&start).parts.into_iter().map(|part| part.name).collect(),
            Self::Themes => {
                model.assess(&start).themes.iter().map(|found| found.theme.name().into()).collect()
            }
        }
    }

    /// Writes the position's row, for `side`.
    fn fill<G: Playable>(
        self,
        model: &mut dyn Model<G>,
        position: &G,
        side: Color,
        row: &mut [u8],
    ) {
        let mut cells = row.as_chunks_mut().0.iter_mut();
        let mut put = |for_white: i32| {
            *cells.next().expect("all rows are alike") = (side.sign() * for_white).to_ne_bytes();
        };
        match self {
            Self::Score => put(model.evaluate_for(position, Color::White).centipawns()),
            Self::Terms => model.explain(position).parts.iter().for_each(|part| put(part.score)),
            Self::Themes => model.assess(position).themes.iter().for_each(|found| put(found.score)),
        }
    }
}

/// Jobs for each thread between two looks for Ctrl-C.
const JOBS: usize = 48;

/// What the FENs of a batch needed. Each note has its board's index.
#[derive(Default)]
pub(crate) struct Notes {
    fault: Option<(usize, String)>,
    first_repair: Option<(usize, String)>,
    repaired: usize,
}

impl Notes {
    /// The position of board number `index`, unless it has a fault.
    pub(crate) fn read<G: Playable>(
        &mut self,
        index: usize,
        board: &Given<G>,
        rules: G::Rules,
    ) -> Option<G> {
        let noted = |cause| _ = self.fault.get_or_insert((index, cause));
        let (position, repairs) = board.read(rules).map_err(noted).ok()?;
        if let Some(repair) = repairs.into_iter().next() {
            self.first_repair.get_or_insert((index, repair));
            self.repaired += 1;
        }
        Some(position)
    }

    fn join(&mut self, other: Self) {
        self.fault = self.fault.take().into_iter().chain(other.fault).min();
        self.first_repair = self.first_repair.take().into_iter().chain(other.first_repair).min();
        self.repaired += other.repaired;
    }

    /// Raises the first fault.
    pub(crate) fn check(&self) -> PyResult<()> {
        self.fault.as_ref().map_or(Ok(()), |(index, cause)| Err(at(*index, cause)))
    }

    /// Gives one warning for all the repairs.
    pub(crate) fn tell(self, py: Python<'_>) -> PyResult<()> {
        let Some((index, repair)) = self.first_repair else { return Ok(()) };
        let all = self.repaired;
        warn(py, format_args!("index {index}: {repair} (FENs that were mended: {all})"))
    }
}

/// The error for one item of a batch.
pub(crate) fn at(index: usize, cause: impl std::fmt::Display) -> PyErr {
    bad(format_args!("index {index}: {cause}"))
}

/// Board number `index` of a batch.
pub(crate) fn given<G: Playable>(index: usize, board: &Bound<'_, PyAny>) -> PyResult<Given<G>> {
    let py = board.py();
    Given::of(board).map_err(|error| match error.is_instance_of::<PyValueError>(py) {
        true => at(index, error.value(py)),
        false => error,
    })
}

/// Goes through a batch, which a lone FEN must not pass for.
pub(crate) fn each<'py>(boards: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyIterator>> {
    let is_text = boards.is_instance_of::<PyString>() || boards.is_instance_of::<PyBytes>();
    match boards.try_iter() {
        Ok(boards) if !is_text => Ok(boards),
        _ => {
            let kind = boards.get_type().name()?;
            Err(bad(format_args!(
                "expected a list or other iterable of boards, and not one {kind}"
            )))
        }
    }
}

/// The names of the columns, and a row for each board.
pub(crate) fn table<'py, G: Playable>(
    engine: &Engine<G>,
    boards: &Bound<'py, PyAny>,
    reading: Reading,
    view: Perspective,
    threads: usize,
) -> PyResult<(Vec<String>, Bound<'py, PyByteArray>)> {
    let py = boards.py();
    let cores = thread::available_parallelism().map_or(1, NonZero::get);
    let threads = if threads == 0 { cores } else { threads.min(cores) };
    let columns = reading.columns(engine);
    let work = Work { engine, reading, view, threads, row: size_of::<i32>() * columns.len() };
    let (mut boards, mut notes, mut rows) =
        (each(boards)?.enumerate(), Notes::default(), Vec::new());
    loop {
        // Each board is read as it comes, since a generator may yield one object that it changes.
        let (mut round, mut stop) = (Vec::new(), Ok(()));
        for (index, board) in boards.by_ref().take(threads * JOBS * reading.job()) {
            stop = board.and_then(|board| given(index, &board)).map(|board| round.push(board));
            if stop.is_err() {
                break;
            }
        }
        notes.join(py.detach(|| work.add(&round, &mut rows)));
        // A bad FEN among those that were taken comes first.
        notes.check().and(stop).and_then(|()| py.check_signals())?;
        if round.is_empty() {
            notes.tell(py)?;
            return Ok((columns, PyByteArray::new(py, &rows)));
        }
    }
}

struct Work<'a, G: Playable> {
    engine: &'a Engine<G>,
    reading: Reading,
    view: Perspective,
    threads: usize,
    /// Bytes in a row.
    row: usize,
}

impl<G: Playable> Work<'_, G> {
    /// The threads end with the call, so that a process may fork between calls.
    fn add(&self, boards: &[Given<G>], rows: &mut Vec<u8>) -> Notes {
        let (job, filled) = (self.reading.job(), rows.len());
        rows.resize(filled + boards.len() * self.row, 0);
        let jobs = boards.chunks(job).zip(rows[filled..].chunks_mut(job * self.row));
        let threads = self.threads.min(jobs.len());
        let jobs = Mutex::new(jobs.zip((filled / self.row..).step_by(job)));
        let next = || jobs.lock().ok()?.next();
        let work = |model: &mut dyn Model<G>| {
            let mut notes = Notes::default();
            while let Some(((boards, rows), first)) = next() {
                for ((board, row), index) in
                    boards.iter().zip(rows.chunks_mut(self.row)).zip(first..)
                {
                    if let Some(position) = notes.read(index, board, self.engine.rules) {
                        let side = self.view.maximizer(position.side_to_move());
                        self.reading.fill(model, &position, side, row);
                    }
                }
            }
            notes
        };
        thread::scope(|scope| {
            let helpers =
                Vec::from_iter((1..threads).map(|_| scope.spawn(|| self.engine.lend(work))));
            let mut notes = self.engine.lend(work);
            for helper in helpers {
                notes.join(helper.join().expect("a thread panicked"));
            }
            notes
        })
    }
}
