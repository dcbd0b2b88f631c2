//! Streaming the samples of a labelled file.

use std::{fmt, sync::Arc};

use super::{
    ResultScale, Sample, ScoreUnit,
    head::{Dialect, HEAD_BYTES, HEAD_LINES, LONG_HEAD_LINES},
    parser::Parser,
    sanity::Sanity,
    sequel::{Notes, Sequel},
    shape,
};
use crate::{
    Error, Input, Readable, SampleFormat,
    binary::{Records, Tally},
    files::Chunk,
    in_order,
    parallel::thread_count,
};

/// What a labelled file cannot say for itself.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct LabelOptions {
    /// The results are for the side to move, not for White.
    pub results_for_mover: bool,
    /// The scores are for the side to move, not for White. EPD's `ce` always is.
    pub scores_for_mover: bool,
    /// The name of the column or key that holds the result, if it is not one of the usual ones.
    /// Without a header row, its number among the values beside the FEN, from 1.
    pub result_column: Option<String>,
    /// The same for the score.
    pub score_column: Option<String>,
    /// The name of the column or key that holds the position, where several hold a FEN.
    pub fen_column: Option<String>,
    /// The numbers for a loss, a draw and a win, which are otherwise guessed.
    pub result_scale: Option<ResultScale>,
    /// The unit of the scores, which is otherwise guessed.
    pub score_unit: Option<ScoreUnit>,
    /// Take a FEN that has no label, where that would be an error.
    pub labels_optional: bool,
    /// The number of threads that parse; 0 for all cores.
    pub threads: usize,
    /// The file's format, in place of the one that [its name gives](SampleFormat::of_path).
    pub format: Option<SampleFormat>,
    /// Of viriformat's games, take only the quiet positions that have no mate score.
    pub quiet_only: bool,
}

pub(super) struct Line<G> {
    pub(super) number: u64,
    pub(super) sample: Sample<G>,
    pub(super) repair: Option<Box<str>>,
}

/// The samples of a labelled file, parsed on several threads and yielded in order.
///
/// The dialect is worked out from the first lines. A bad line gives an error, and reading goes on;
/// see [`Error::is_bad_line`]. A line which shows that those before it were misread gives a graver
/// one, and is the last. Show the user the [`warnings`](Self::warnings) at the end.
pub struct SampleReader<G> {
    name: String,
    lines: Box<dyn Iterator<Item = Result<Line<G>, Error>> + Send>,
    options: LabelOptions,
    line: u64,
    notes: Notes,
    sanity: Sanity,
    repaired: u64,
    first_repair: Option<(u64, Box<str>)>,
    /// Only a binary file has one.
    tally: Option<Arc<Tally>>,
}

impl<G: Readable> SampleReader<G> {
    /// Reads the first lines of `input`, and works out its dialect.
    ///
    /// # Errors
    /// If it has no positions, or they have no labels.
    pub fn new(input: Input, rules: G::Rules, options: &LabelOptions) -> Result<Self, Error> {
        let name = input.name().to_owned();
        if let Some(format) = Records::<G>::format(&input, options) {
            let Records { samples, tally } = Records::open(input, format, options)?;
            let line = |(number, sample)| Line { number, sample, repair: None };
            let lines = Box::new(samples.map(move |sample| sample.map(line)));
            return Ok(Self { tally: Some(tally), ..Self::of(name, lines, options) });
        }
        let (shape, mut chunks) = shape::records::<G>(input);
        let (mut head, mut lines, mut bytes, mut failure) = (Vec::new(), 0, 0, None);
        let mut infer = |wanted| {
            while lines < wanted && bytes < HEAD_BYTES {
                match chunks.next() {
                    Some(Ok(chunk)) => {
                        lines += chunk.raw_lines().count();
                        bytes += chunk.size();
                        head.push(chunk);
                    }
                    Some(Err(error)) => failure = Some(error),
                    None => break,
                }
            }
            Dialect::infer::<G>(&head, shape, options)
        };
        let dialect = match infer(HEAD_LINES) {
            Ok(dialect) if !dialect.layout.undecided => Ok(dialect),
            _ => infer(LONG_HEAD_LINES),
        };
        let dialect = match dialect {
            Ok(dialect) => Arc::new(dialect),
            Err(cause) => return Err(failure.unwrap_or_else(|| Error::content(&name, cause))),
        };
        let notes = Notes::new(dialect.notes.clone());
        let parser =
            Parser::<G> { name: name.clone(), dialect, shape, rules, options: options.clone() };
        let again = parser.clone();
        let work = move |chunk: Result<Chunk, Error>| {
            chunk.map_or_else(|error| vec![Err(error.into())], |chunk| parser.chunk(&chunk))
        };
        let chunks = head.into_iter().map(Ok).chain(failure.map(Err)).chain(chunks);
        let lines: Box<dyn Iterator<Item = _> + Send> = match thread_count(options.threads) {
            1 => Box::new(chunks.flat_map(work)),
            threads => Box::new(in_order(chunks, vec![work; threads]).flatten()),
        };
        let lines = Box::new(Sequel::new(lines, again, notes.clone()));
        Ok(Self { notes, ..Self::of(name, lines, options) })
    }

    fn of(
        name: String,
        lines: Box<dyn Iterator<Item = Result<Line<G>, Error>> + Send>,
        options: &LabelOptions,
    ) -> Self {
        let (options, notes, sanity) = (options.clone(), Notes::default(), Sanity::default());
        Self {
            name,
            lines,
            options,
            line: 0,
            notes,
            sanity,
            repaired: 0,
            first_repair: None,
            tally: None,
        }
    }

    /// The number of the line, or the binary or JSON record, that the last sample came from.
    pub fn line(&self) -> u64 {
        self.line
    }

    /// An error that names the place of the last sample, for a caller that cannot use it.
    pub fn refuse(&self, cause: impl ToString) -> Error {
        match self.tally {
            Some(_) => Error::Record {
                file: self.name.clone(),
                record: self.line,
                cause: cause.to_string(),
            },
            None => Error::line(&self.name, self.line, cause),
        }
    }

    /// What was guessed or mended, and any sign that the labels read so far are misread: inverted,
    /// from the wrong side's view, or all alike. Each warning names the file.
    pub fn warnings(&self) -> Vec<String> {
        let repairs = self.first_repair.iter().map(|(line, repair)| match self.repaired {
            1 => format!("line {line}: {repair}"),
            count => format!("{count} FENs were repaired; the first is on line {line}: {repair}"),
        });
        let all =
            self.notes.all().into_iter().chain(repairs).chain(self.sanity.warnings(&self.options));
        let all = self.tally.iter().flat_map(|tally| tally.warnings()).chain(all);
        all.map(|warning| format!("{}: {warning}", self.name)).collect()
    }
}

impl<G: Readable> Iterator for SampleReader<G> {
    type Item = Result<Sample<G>, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        Some(self.lines.next()?.map(|Line { number, sample, repair }| {
            self.line = number;
            self.sanity.count(&sample);
            if let Some(repair) = repair {
                self.repaired += 1;
                self.first_repair.get_or_insert((number, repair));
            }
            sample
        }))
    }
}

impl<G> fmt::Debug for SampleReader<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("SampleReader")
            .field("name", &self.name)
            .field("line", &self.line)
            .finish_non_exhaustive()
    }
}
