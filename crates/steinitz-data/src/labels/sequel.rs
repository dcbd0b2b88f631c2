//! What the first lines could not settle: labels that turn up late, a unit that changes, and the
//! several rows of one position. All of it needs the lines in order, so it runs on one thread.

use std::{
    collections::VecDeque,
    iter, mem,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use steinitz_core::Score;

use super::{
    LabelOptions,
    head::{HEAD_BYTES, HEAD_LINES, LONG_HEAD_LINES},
    layout::{Fault, Labels, Layout},
    parser::{Parsed, Parser, Unread},
    reader::Line,
    row::Row,
};
use crate::{Error, Readable};

/// How often a layout may be worked out anew, so that a file of junk costs little.
const MOST_TRIES: usize = 32;
/// The rows with more values than the first that show a new column, and not just damage.
const ENOUGH_ROWS: usize = 10;
/// By how many the scores that look like another unit must outnumber the rest.
const ODD_RUN: u32 = 10;

/// What was guessed about a file. Reading adds to it.
#[derive(Clone, Debug, Default)]
pub(super) struct Notes(Arc<Mutex<Vec<String>>>);

impl Notes {
    pub(super) fn new(notes: Vec<String>) -> Self {
        Self(Arc::new(notes.into()))
    }

    fn lock(&self) -> MutexGuard<'_, Vec<String>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn all(&self) -> Vec<String> {
        self.lock().clone()
    }

    /// Adds a note that holds from some `place` on, unless it has been made before.
    fn add(&self, place: &str, note: &str) {
        let mut notes = self.lock();
        if !notes.iter().any(|old| old.ends_with(note)) {
            notes.push(format!("from {place} on, {note}"));
        }
    }
}

type Item<G> = Result<Parsed<G>, Unread>;

pub(super) struct Sequel<G: Readable> {
    items: Box<dyn Iterator<Item = Item<G>> + Send>,
    ahead: VecDeque<Item<G>>,
    parser: Parser<G>,
    notes: Notes,
    /// Those of the lines that were new to the first.
    layouts: Vec<Layout>,
    tries: usize,
    odd_run: u32,
    last_odd: Option<Score>,
}

impl<G: Readable> Sequel<G> {
    pub(super) fn new(
        items: Box<dyn Iterator<Item = Item<G>> + Send>,
        parser: Parser<G>,
        notes: Notes,
    ) -> Self {
        let (items, ahead, layouts) = (Box::new(items.fuse()), VecDeque::new(), Vec::new());
        Self { items, ahead, parser, notes, layouts, tries: 0, odd_run: 0, last_odd: None }
    }

    #[inline]
    fn pull(&mut self) -> Option<Result<Parsed<G>, Error>> {
        Some(match self.ahead.pop_front().or_else(|| self.items.next())? {
            Ok(parsed) => Ok(parsed),
            Err(Unread::Failed(error)) => Err(error),
            Err(Unread::New(number, text)) => {
                self.late(number, &text).map_err(|fault| self.parser.error(number, fault))
            }
        })
    }

    /// Reads a line by the first later layout to which it is not new.
    fn by_layouts(&self, row: &Row<'_>) -> Result<Option<Labels>, Fault> {
        let mut labels = self.layouts.iter().map(|layout| layout.labels(row, &self.parser.options));
        labels.find(|labels| !matches!(labels, Ok(None))).unwrap_or(Ok(None))
    }

    fn late(&mut self, number: u64, text: &str) -> Result<Parsed<G>, Fault> {
        loop {
            if let Some(parsed) = self.parser.line(number, text, |row| self.by_layouts(row))? {
                return Ok(parsed);
            }
            if !self.learn(number, text)? {
                break;
            }
        }
        let (first, options) = (&self.parser.dialect.layout, &self.parser.options);
        let alone = |row: &Row<'_>| match first.on_its_own(row, options) {
            None if row.unnamed > first.unnamed && first.has_labels() => {
                first.read(row, options).map(Some)
            }
            labels => Ok(labels),
        };
        self.parser
            .line(number, text, alone)?
            .ok_or_else(|| "its columns differ from those of other lines".into())
    }

    /// Works out the layout of a new line from those like it that follow, and says whether it could.
    fn learn(&mut self, number: u64, text: &str) -> Result<bool, Fault> {
        let dialect = Arc::clone(&self.parser.dialect);
        let (first, unnamed) = (&dialect.layout, dialect.syntax.row::<G>(text)?.unnamed);
        let mut options: LabelOptions = self.parser.options.clone();
        options.labels_optional = true;
        if self.tries == MOST_TRIES {
            return Ok(false);
        }
        self.tries += 1;
        for wanted in [HEAD_LINES, LONG_HEAD_LINES] {
            self.look_ahead(wanted);
            let texts = self.ahead.iter().take(wanted).filter_map(|item| match item {
                Err(Unread::New(_, text)) => Some(text.as_str()),
                _ => None,
            });
            let rows =
                iter::once(text).chain(texts).filter_map(|text| dialect.syntax.row::<G>(text).ok());
            let is_alike =
                |row: &Row<'_>| row.unnamed == unnamed && matches!(self.by_layouts(row), Ok(None));
            let (rows, mut notes) = (rows.filter(is_alike).collect::<Vec<_>>(), Vec::new());
            if unnamed > first.unnamed && first.has_labels() && rows.len() < ENOUGH_ROWS {
                break;
            }
            let mut layout = Layout::infer(&rows, &options, &mut notes)?;
            if !layout.undecided || wanted == LONG_HEAD_LINES {
                drop(rows);
                iter::once(first).chain(&self.layouts).for_each(|earlier| layout.follow(earlier));
                notes.iter().for_each(|note| self.notes.add(&self.parser.place(number), note));
                self.layouts.push(layout);
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn look_ahead(&mut self, wanted: usize) {
        let size =
            |item: &Item<G>| if let Err(Unread::New(_, text)) = item { text.len() } else { 0 };
        let mut bytes: usize = self.ahead.iter().map(size).sum();
        while self.ahead.len() < wanted
            && bytes < HEAD_BYTES
            && let Some(item) = self.items.next()
        {
            bytes += size(&item);
            self.ahead.push_back(item);
        }
    }

    /// The first line of the deepest search, among the rows of `best`'s position.
    fn deepest(&mut self, mut best: Parsed<G>) -> Parsed<G> {
        let key = best.line.sample.position.key();
        while let Some(next) = self.pull() {
            match next {
                Ok(next) if next.depth.is_some() && next.line.sample.position.key() == key => {
                    let note = "positions have a row for each line of each search, and only the \
                        first line of the deepest is read";
                    self.notes.add(&self.parser.place(best.line.number), note);
                    best = if next.depth > best.depth { next } else { best };
                }
                other => {
                    self.ahead.push_front(other.map_err(Unread::from));
                    break;
                }
            }
        }
        best
    }

    fn watch_unit(&mut self, line: &Line<G>, is_odd: bool) {
        // A stand-in for mate, such as 100 pawns, may come many times running.
        if !is_odd {
            self.odd_run = self.odd_run.saturating_sub(1);
        } else if mem::replace(&mut self.last_odd, line.sample.score) != line.sample.score {
            self.odd_run += 1;
        }
        if self.odd_run == ODD_RUN {
            let note = "or a little before, the scores seem to change between pawns and centipawns, \
                but all are read alike; give each part a file of its own, or pass --score-unit";
            self.notes.add(&self.parser.place(line.number), note);
        }
    }
}

impl<G: Readable> Iterator for Sequel<G> {
    type Item = Result<Line<G>, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        Some(match self.pull()? {
            Ok(mut parsed) => {
                if parsed.depth.is_some() {
                    parsed = self.deepest(parsed);
                }
                if let Some(is_odd) = parsed.odd_unit {
                    self.watch_unit(&parsed.line, is_odd);
                }
                Ok(parsed.line)
            }
            Err(error) => {
                if !error.is_bad_line() {
                    (self.items, self.ahead) = (Box::new(iter::empty()), VecDeque::new());
                }
                Err(error)
            }
        })
    }
}
