//! One line, taken apart.

use std::borrow::Cow;

use smallvec::SmallVec;

use super::{json, names::is_fen_name, plain, value::Value};
use crate::{
    Readable,
    cells::{Cells, split_row},
    error::quote,
    fen::{Counters, Found, find_board, find_fen},
};

/// What is said of a line that cannot be one row.
pub(super) const SEVERAL: &str = "it holds more than one position";

/// Where a value stands in its line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Place<S> {
    /// Under a name, from the line itself or from the header.
    Named(S),
    /// Under the second key, in a JSON object that stands under the first.
    Within(S, S),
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

impl<'a> Entry<'a> {
    pub(super) fn new(place: Place<&'a str>, text: &'a str) -> Self {
        let value = Value::parse(text.trim_matches(['[', ']']));
        Self { place, text, value, bracketed: false, before_fen: false }
    }
}

/// The columns of a table.
#[derive(Clone, Debug)]
pub(super) struct Header {
    /// `None` where columns are parted by spaces.
    pub(super) delimiter: Option<u8>,
    /// Empty where the table has no header row.
    pub(super) names: Vec<String>,
    pub(super) width: usize,
    pub(super) fen_column: usize,
}

/// How the lines of one file come apart.
#[derive(Clone, Debug)]
pub(super) struct Syntax {
    pub(super) header: Option<Header>,
    pub(super) counters: Counters,
    /// Whether each line is a whole record of Stockfish's `.plain` format.
    pub(super) is_plain: bool,
    /// The key of the FEN, where JSON has several.
    pub(super) fen_key: Option<String>,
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
    /// The name of the FEN's own column or key.
    pub(super) fen_name: Option<&'a str>,
    /// Whether the syntax shows that the line was not cut short.
    pub(super) is_complete: bool,
}

impl Syntax {
    pub(super) fn row<'a, G: Readable>(&'a self, line: &'a str) -> Result<Row<'a>, String> {
        if self.is_plain {
            return plain::row::<G>(line);
        }
        let Some(header) = &self.header else {
            return json::row::<G>(line, self.fen_key.as_deref())
                .unwrap_or_else(|| Row::free::<G>(line, self.counters));
        };
        let Some(delimiter) = header.delimiter else {
            let mut row = Row::free::<G>(line, self.counters)?;
            if row.unnamed + 1 == header.width {
                for entry in &mut row.entries {
                    if let Place::Nth(index) = entry.place {
                        entry.place = header.place(index);
                    }
                }
                row.unnamed = 0;
            }
            return Ok(row);
        };
        let cells = split_row(line, delimiter);
        // A line of another dialect, as after `cat`.
        if cells.len() == 1 {
            return Row::free::<G>(line, self.counters);
        }
        let fen = find_fen::<G>(cells.get(header.fen_column).unwrap_or(&line), Counters::Allowed)?;
        if let Some(extra) = cells.iter().skip(header.width).find(|cell| !cell.is_empty()) {
            return Err(format!("{} is past the table's {} columns", quote(extra), header.width));
        }
        let mut row = Row::bare(fen);
        for (index, text) in cells.iter().enumerate().take(header.width) {
            if index != header.fen_column {
                let entry = Entry::new(header.place(row.entries.len()), text);
                row.entries.push(Entry { before_fen: index < header.fen_column, ..entry });
            }
        }
        row.unnamed = if header.names.is_empty() { header.width - 1 } else { 0 };
        row.fen_name = header.names.get(header.fen_column).map(String::as_str);
        row.is_complete = cells.len() >= header.width;
        Ok(row)
    }
}

impl Header {
    /// The place of a column, by its index among those beside the FEN.
    fn place(&self, index: usize) -> Place<&str> {
        let name = self.names.get(index + usize::from(index >= self.fen_column));
        name.map_or(Place::Nth(index), |name| Place::Named(name))
    }
}

impl<'a> Row<'a> {
    pub(super) fn bare(fen: Found<'a>) -> Self {
        let entries = SmallVec::new();
        Self { fen, entries, unnamed: 0, stray: None, fen_name: None, is_complete: false }
    }

    /// A line whose dialect is not known.
    pub(super) fn free<G: Readable>(line: &'a str, counters: Counters) -> Result<Self, String> {
        let fen = find_fen::<G>(line, counters)?;
        // Quotes around the FEN would otherwise pair with those of its neighbours.
        let before = fen.before.strip_suffix(['"', '\'']).unwrap_or(fen.before);
        let mark = &fen.before[before.len()..];
        let after = fen.after.trim_start_matches(' ').strip_prefix(mark).unwrap_or(fen.after);
        let commas_part =
            after.trim_ascii_start().starts_with(',') || before.trim_ascii_end().ends_with(',');
        let mut row = Self::bare(fen);
        for (text, before_fen) in [(before, true), (after, false)] {
            for cell in Cells::new(text, commas_part) {
                let value = Value::parse(cell.value);
                let place = match (cell.key, value) {
                    (Some(key), Value::Other) if is_fen_name(key) && has_board::<G>(cell.value) => {
                        return Err(SEVERAL.into());
                    }
                    (Some(key), _) if has_board::<G>(key) => return Err(SEVERAL.into()),
                    (Some(key), _) => Place::Named(key),
                    (None, Value::Other) if has_board::<G>(cell.value) => {
                        return Err(SEVERAL.into());
                    }
                    (None, Value::Other) => {
                        row.stray.get_or_insert(cell.value);
                        continue;
                    }
                    (None, Value::Kind { .. }) => Place::Named(""),
                    (None, _) => {
                        row.unnamed += 1;
                        Place::Nth(row.unnamed - 1)
                    }
                };
                let (text, bracketed) = (cell.value, cell.bracketed);
                row.entries.push(Entry { place, text, value, bracketed, before_fen });
            }
        }
        row.is_complete = row.unnamed == 0 && after.trim_ascii_end().ends_with([';', '}']);
        Ok(row)
    }

    pub(super) fn is_barred(&self) -> bool {
        self.fen.after.trim_ascii_start().starts_with('|')
    }

    /// Whether the row's `kind` of score is `mate`.
    pub(super) fn says_mate(&self, kind: Option<&Place<String>>) -> bool {
        kind.and_then(|place| self.get(place))
            .is_some_and(|it| it.value == Value::Kind { mate: true })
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
        let barred = self.is_barred() && !self.entries[0].before_fen;
        (barred && self.stray.is_none() && self.unnamed == self.entries.len())
            .then_some((score, result))
    }

    pub(super) fn get(&self, place: &Place<String>) -> Option<&Entry<'a>> {
        self.entries.iter().find(|entry| place.is(entry.place))
    }
}

#[inline]
pub(super) fn has_board<G: Readable>(text: &str) -> bool {
    text.len() >= 2 * usize::from(G::RANKS) && find_board::<G>(text).is_some()
}

/// The index of the column that passes `test`. Rows are mostly alike, so it is `likely` known.
pub(super) fn lookup<T>(columns: &[T], likely: usize, test: impl Fn(&T) -> bool) -> Option<usize> {
    if columns.get(likely).is_some_and(&test) {
        Some(likely)
    } else {
        columns.iter().position(test)
    }
}

impl<S: AsRef<str>> Place<S> {
    pub(super) fn into_owned(self) -> Place<String> {
        match self {
            Self::Named(name) => Place::Named(name.as_ref().into()),
            Self::Within(outer, key) => Place::Within(outer.as_ref().into(), key.as_ref().into()),
            Self::Nth(index) => Place::Nth(index),
        }
    }

    pub(super) fn name(&self) -> Option<Cow<'_, str>> {
        match self {
            Self::Named(name) => Some(name.as_ref().into()),
            Self::Within(outer, key) => Some(format!("{}.{}", outer.as_ref(), key.as_ref()).into()),
            Self::Nth(_) => None,
        }
    }
}

impl Place<String> {
    #[inline]
    pub(super) fn is(&self, other: Place<&str>) -> bool {
        let same = |name: &str, other: &str| name == other || name.eq_ignore_ascii_case(other);
        match (self, other) {
            (Self::Named(name), Place::Named(other)) => same(name, other),
            (Self::Within(a, b), Place::Within(c, d)) => same(b, d) && same(a, c),
            (Self::Nth(index), Place::Nth(other)) => *index == other,
            _ => false,
        }
    }

    pub(super) fn is_called(&self, name: &str) -> bool {
        self.name().is_some_and(|own| own.eq_ignore_ascii_case(name))
    }

    /// What a flag calls this place.
    pub(super) fn argument(&self) -> String {
        match (self, self.name().unwrap_or_default()) {
            (Self::Nth(index), _) => (index + 1).to_string(),
            (_, name) if name.contains(' ') => format!("\"{}\"", quote(&name).trim_matches('`')),
            (_, name) => quote(&name).trim_matches('`').into(),
        }
    }

    pub(super) fn describe(&self) -> String {
        match self.name() {
            Some(name) => format!("the column {}", quote(&name)),
            None => format!("value {} beside the FEN", self.argument()),
        }
    }
}
