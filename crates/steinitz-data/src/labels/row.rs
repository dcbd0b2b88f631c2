//! One line, taken apart.

use smallvec::SmallVec;

use super::value::Value;
use crate::{
    Readable,
    cells::{Cells, split_row},
    error::quote,
    fen::{Counters, Found, find_fen},
};

/// Where a value stands in its line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Place<S> {
    /// Under a name, from the line itself or from the header.
    Named(S),
    /// So many unnamed values from the left.
    Nth(usize),
}

/// A cell that may be a label.
#[derive(Clone, Copy, Debug)]
pub(super) struct Entry<'a> {
    pub(super) place: Place<&'a str>,
    pub(super) text: &'a str,
    pub(super) value: Value,
    pub(super) bracketed: bool,
    pub(super) before_fen: bool,
}

/// A header row.
#[derive(Clone, Debug)]
pub(super) struct Header {
    /// `None` where columns are parted by spaces.
    pub(super) delimiter: Option<char>,
    pub(super) names: Vec<String>,
    pub(super) fen_column: usize,
}

/// How the lines of one file come apart.
#[derive(Clone, Debug)]
pub(super) struct Syntax {
    pub(super) header: Option<Header>,
    pub(super) counters: Counters,
}

/// A FEN with the values around it.
#[derive(Debug)]
pub(super) struct Row<'a> {
    pub(super) fen: Found<'a>,
    pub(super) entries: SmallVec<[Entry<'a>; 4]>,
    /// How many of the entries have no name.
    pub(super) unnamed: usize,
    /// An unnamed word that is no value, such as a move. Such words take no place.
    pub(super) stray: Option<&'a str>,
}

impl Syntax {
    pub(super) fn row<'a, G: Readable>(&'a self, line: &'a str) -> Result<Row<'a>, String> {
        let Some(header) = &self.header else {
            return Ok(Row::free(find_fen::<G>(line, self.counters)?));
        };
        let Some(delimiter) = header.delimiter else {
            let mut row = Row::free(find_fen::<G>(line, self.counters)?);
            if row.unnamed + 1 == header.names.len() {
                for entry in &mut row.entries {
                    if let Place::Nth(index) = entry.place {
                        entry.place = Place::Named(
                            &header.names[index + usize::from(index >= header.fen_column)],
                        );
                    }
                }
                row.unnamed = 0;
            }
            return Ok(row);
        };
        let cells: SmallVec<[&str; 8]> = split_row(line, delimiter).collect();
        let fen = find_fen::<G>(cells.get(header.fen_column).unwrap_or(&line), Counters::Allowed)?;
        if let Some(extra) = cells.iter().skip(header.names.len()).find(|cell| !cell.is_empty()) {
            return Err(format!(
                "{} is past the header's {} columns",
                quote(extra),
                header.names.len()
            ));
        }
        let entries = cells
            .iter()
            .zip(&header.names)
            .enumerate()
            .filter(|(index, _)| *index != header.fen_column);
        let entries = entries.map(|(index, (text, name))| Entry {
            place: Place::Named(name),
            text,
            value: Value::parse(text.trim_matches(['[', ']'])),
            bracketed: false,
            before_fen: index < header.fen_column,
        });
        Ok(Row { fen, entries: entries.collect(), unnamed: 0, stray: None })
    }
}

impl<'a> Row<'a> {
    fn free(fen: Found<'a>) -> Self {
        // Quotes around the FEN would otherwise pair with those of its neighbours.
        let before = fen.before.strip_suffix(['"', '\'']).unwrap_or(fen.before);
        let mark = &fen.before[before.len()..];
        let after = fen.after.trim_start_matches(' ').strip_prefix(mark).unwrap_or(fen.after);
        let commas_part =
            after.trim_ascii_start().starts_with(',') || before.trim_ascii_end().ends_with(',');
        let mut row = Self { fen, entries: SmallVec::new(), unnamed: 0, stray: None };
        for (text, before_fen) in [(before, true), (after, false)] {
            for cell in Cells::new(text, commas_part) {
                let value = Value::parse(cell.value);
                let place = match cell.key {
                    Some(key) => Place::Named(key),
                    None if value == Value::Other => {
                        row.stray.get_or_insert(cell.value);
                        continue;
                    }
                    None => Place::Nth(row.unnamed),
                };
                row.unnamed += usize::from(cell.key.is_none());
                row.entries.push(Entry {
                    place,
                    text: cell.value,
                    value,
                    bracketed: cell.bracketed,
                    before_fen,
                });
            }
        }
        row
    }

    /// The score and the result of a row in the form that we write, whose meaning is never in doubt.
    pub(super) fn standard_labels(&self) -> Option<(Option<f64>, Option<f64>)> {
        let (last, others) = self.entries.split_last()?;
        let score = match others {
            [] => None,
            [Entry { value: Value::Whole(score), .. }] => Some(*score),
            _ => return None,
        };
        let result = match last.value {
            Value::Decimal(points @ 0.0..=1.0) => Some(points.abs()),
            _ if last.text == "-" && score.is_some() => None,
            _ => return None,
        };
        let barred =
            self.fen.after.trim_ascii_start().starts_with('|') && !self.entries[0].before_fen;
        (barred && self.stray.is_none() && self.unnamed == self.entries.len())
            .then_some((score, result))
    }

    pub(super) fn get(&self, place: &Place<String>) -> Option<&Entry<'a>> {
        self.entries.iter().find(|entry| place.is(entry.place))
    }
}

impl Place<String> {
    pub(super) fn is(&self, other: Place<&str>) -> bool {
        match (self, other) {
            (Self::Named(name), Place::Named(other)) => name.eq_ignore_ascii_case(other),
            (Self::Nth(index), Place::Nth(other)) => *index == other,
            _ => false,
        }
    }

    pub(super) fn describe(&self) -> String {
        match self {
            Self::Named(name) => format!("the column {}", quote(name)),
            Self::Nth(index) => format!("value {} beside the FEN", index + 1),
        }
    }
}
