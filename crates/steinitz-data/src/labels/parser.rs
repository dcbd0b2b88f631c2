//! From lines to samples, on any thread.

use std::sync::Arc;

use super::{
    LabelOptions, Sample,
    head::{Dialect, is_header},
    layout::{Fault, Labels},
    reader::Line,
    row::Row,
    shape::Shape,
};
use crate::{Error, Readable, cells::split_row, fen::find_board, files::Chunk};

/// A sample, with what only the lines around it can settle.
pub(super) struct Parsed<G> {
    pub(super) line: Line<G>,
    pub(super) depth: Option<u16>,
    pub(super) odd_unit: Option<bool>,
}

/// A line that gave no sample.
pub(super) enum Unread {
    Failed(Error),
    /// It has a label where the first lines had none. This is its number and its text.
    New(u64, String),
}

impl From<Error> for Unread {
    fn from(error: Error) -> Self {
        Self::Failed(error)
    }
}

#[derive(Clone)]
pub(super) struct Parser<G: Readable> {
    pub(super) name: String,
    pub(super) dialect: Arc<Dialect>,
    pub(super) shape: Shape,
    pub(super) rules: G::Rules,
    pub(super) options: LabelOptions,
}

impl<G: Readable> Parser<G> {
    pub(super) fn chunk(&self, chunk: &Chunk) -> Vec<Result<Parsed<G>, Unread>> {
        let mut lines = Vec::with_capacity(1024);
        let labels = |row: &Row<'_>| self.dialect.layout.labels(row, &self.options);
        for (number, text) in chunk.lines().filter(|(number, _)| *number > self.dialect.header_line)
        {
            let text = match text {
                Ok(text) => text,
                Err(cause) => {
                    lines.push(Err(self.error(number, cause.into()).into()));
                    continue;
                }
            };
            let fault = match self.line(number, &text, labels) {
                Ok(line) => {
                    lines.push(line.ok_or_else(|| Unread::New(number, text.into())));
                    continue;
                }
                Err(fault) if !is_header(&text) || find_board::<G>(&text).is_some() => fault,
                Err(_) if self.repeats_header(&text) => continue,
                Err(_) => Fault::Belied(
                    "this header names other columns than the first; give each table a file of \
                     its own"
                        .into(),
                ),
            };
            lines.push(Err(self.error(number, fault).into()));
        }
        lines
    }

    /// Files that were joined have a header each.
    fn repeats_header(&self, text: &str) -> bool {
        let Some(header) = &self.dialect.syntax.header else { return true };
        let names = match header.delimiter {
            Some(delimiter) => split_row(text, delimiter),
            None => text.split_ascii_whitespace().collect(),
        };
        let own = header.names.iter().filter(|name| !name.is_empty()).map(|it| it.to_lowercase());
        header.names.is_empty()
            || text.trim_start_matches('"').starts_with("sep=")
            || own.eq(names.iter().filter(|name| !name.is_empty()).map(|it| it.to_lowercase()))
    }

    /// The sample of a line, unless `labels` leaves it for later.
    pub(super) fn line(
        &self,
        number: u64,
        text: &str,
        labels: impl FnOnce(&Row<'_>) -> Result<Option<Labels>, Fault>,
    ) -> Result<Option<Parsed<G>>, Fault> {
        let row = self.dialect.syntax.row::<G>(text)?;
        let mut repairs = Vec::new();
        let position: G = row.fen.position(self.rules, &mut repairs)?;
        let Some(labels) = labels(&row)? else { return Ok(None) };
        let (score, result) = labels.for_white(&position, &self.options)?;
        let repair = repairs.into_iter().next().map(Into::into);
        let line = Line { number, sample: Sample::new(position, score, result), repair };
        Ok(Some(Parsed { line, depth: labels.depth, odd_unit: labels.odd_unit }))
    }

    /// What messages call the line or record with this number.
    pub(super) fn place(&self, number: u64) -> String {
        format!("{} {number}", if self.shape == Shape::Json { "record" } else { "line" })
    }

    pub(super) fn error(&self, number: u64, fault: Fault) -> Error {
        match fault {
            Fault::Bad(cause) if self.shape == Shape::Json => {
                Error::record(&self.name, number, cause)
            }
            Fault::Bad(cause) => Error::line(&self.name, number, cause),
            Fault::Belied(cause) => {
                Error::content(&self.name, format!("{}: {cause}", self.place(number)))
            }
        }
    }
}
