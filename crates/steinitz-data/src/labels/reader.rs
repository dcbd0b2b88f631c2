//! Streaming the samples of a labelled file.

use std::{fmt, sync::Arc};

use super::{Sample, head::Dialect, is_header, sanity::Sanity};
use crate::{
    Error, Input, Readable, fen::find_board, files::Chunk, in_order, parallel::thread_count,
};

/// The lines that decide a file's dialect.
const HEAD_LINES: usize = 2_000;
/// The lines searched for a third kind of result when the first have only 0 and 1. Files are rarely
/// shuffled, so the first lines may come from a handful of games.
const LONG_HEAD_LINES: usize = 100_000;
/// The most text that is held for either.
const HEAD_BYTES: usize = 16 << 20;

/// What a labelled file cannot say for itself.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct LabelOptions {
    /// The results are for the side to move, not for White.
    pub results_for_mover: bool,
    /// The scores are for the side to move, not for White. EPD's `ce` always is.
    pub scores_for_mover: bool,
    /// The name of the column or key that holds the result, if it is not one of the usual ones.
    pub result_column: Option<String>,
    /// The same for the score.
    pub score_column: Option<String>,
    /// Take a FEN that has no label, where that would be an error.
    pub labels_optional: bool,
    /// The number of threads that parse; 0 for all cores.
    pub threads: usize,
}

struct Line<G> {
    number: u64,
    sample: Sample<G>,
    repair: Option<Box<str>>,
}

/// The samples of a labelled file, parsed on several threads and yielded in order.
///
/// The dialect is worked out from the first lines. A bad line gives an error, and reading goes on;
/// see [`Error::is_bad_line`]. Show the user the [`warnings`](Self::warnings) at the end.
pub struct SampleReader<G> {
    name: String,
    lines: Box<dyn Iterator<Item = Result<Line<G>, Error>> + Send>,
    options: LabelOptions,
    line: u64,
    notes: Vec<String>,
    sanity: Sanity,
    repaired: u64,
    first_repair: Option<(u64, Box<str>)>,
}

impl<G: Readable> SampleReader<G> {
    /// Reads the first lines of `input`, and works out its dialect.
    ///
    /// # Errors
    /// If it has no positions, or they have no labels.
    pub fn new(input: Input, rules: G::Rules, options: &LabelOptions) -> Result<Self, Error> {
        let name = input.name().to_owned();
        let mut chunks = input.chunks();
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
            Dialect::infer::<G>(&head, options)
        };
        let dialect = match infer(HEAD_LINES) {
            Ok(dialect) if !dialect.layout.undecided => Ok(dialect),
            _ => infer(LONG_HEAD_LINES),
        };
        let dialect = match dialect {
            Ok(dialect) => Arc::new(dialect),
            Err(cause) => return Err(failure.unwrap_or_else(|| Error::content(&name, cause))),
        };
        let notes = dialect.notes.clone();
        let parser = Parser::<G> { name: name.clone(), dialect, rules, options: options.clone() };
        let work = move |chunk: Result<Chunk, Error>| {
            chunk.map_or_else(|error| vec![Err(error)], |chunk| parser.chunk(&chunk))
        };
        let chunks = head.into_iter().map(Ok).chain(failure.map(Err)).chain(chunks);
        let lines: Box<dyn Iterator<Item = _> + Send> = match thread_count(options.threads) {
            1 => Box::new(chunks.flat_map(work)),
            threads => Box::new(in_order(chunks, vec![work; threads]).flatten()),
        };
        let (options, sanity) = (options.clone(), Sanity::default());
        Ok(Self { name, lines, options, line: 0, notes, sanity, repaired: 0, first_repair: None })
    }

    /// The number of the line that the last sample came from.
    pub fn line(&self) -> u64 {
        self.line
    }

    /// What was guessed or mended, and any sign that the labels read so far are misread: inverted,
    /// from the wrong side's view, or all alike. Each warning names the file.
    pub fn warnings(&self) -> Vec<String> {
        let repairs = self.first_repair.iter().map(|(line, repair)| match self.repaired {
            1 => format!("line {line}: {repair}"),
            count => format!("{count} FENs were repaired; the first is on line {line}: {repair}"),
        });
        let all =
            self.notes.iter().cloned().chain(repairs).chain(self.sanity.warnings(&self.options));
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

#[derive(Clone)]
struct Parser<G: Readable> {
    name: String,
    dialect: Arc<Dialect>,
    rules: G::Rules,
    options: LabelOptions,
}

impl<G: Readable> Parser<G> {
    fn chunk(&self, chunk: &Chunk) -> Vec<Result<Line<G>, Error>> {
        let mut lines = Vec::with_capacity(1024);
        for (number, text) in chunk.lines().filter(|(number, _)| *number > self.dialect.header_line)
        {
            match text.as_ref().map_err(String::clone).and_then(|text| self.line(number, text)) {
                Ok(line) => lines.push(Ok(line)),
                Err(_) if text.is_ok_and(|text| self.repeats_header(&text)) => {}
                Err(cause) => lines.push(Err(Error::line(&self.name, number, cause))),
            }
        }
        lines
    }

    /// Files that were joined have a header each.
    fn repeats_header(&self, text: &str) -> bool {
        let names = self.dialect.syntax.header.iter().flat_map(|header| &header.names);
        let mut rest = Some(text);
        for name in names {
            rest = rest.and_then(|rest| Some(rest.split_once(name.as_str())?.1));
        }
        rest.is_some() && is_header(text) && find_board::<G>(text).is_none()
    }

    fn line(&self, number: u64, text: &str) -> Result<Line<G>, String> {
        let row = self.dialect.syntax.row::<G>(text)?;
        let mut repairs = Vec::new();
        let position: G = row.fen.position(self.rules, &mut repairs)?;
        let labels = self.dialect.layout.labels(&row, &self.options)?;
        let (score, result) = labels.for_white(position.side_to_move(), &self.options);
        let repair = repairs.into_iter().next().map(Into::into);
        Ok(Line { number, sample: Sample::new(position, score, result), repair })
    }
}
