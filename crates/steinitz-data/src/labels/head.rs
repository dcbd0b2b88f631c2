//! Working out a file's dialect from its first lines.

use std::borrow::Cow;

use super::{
    LabelOptions,
    layout::Layout,
    row::{Header, Row, Syntax},
    value::Value,
};
use crate::{
    Readable,
    cells::split_row,
    fen::{Counters, find_board},
    files::Chunk,
};

const DELIMITERS: [char; 4] = ['\t', '|', ';', ','];

/// All that is needed to read any line of one file.
#[derive(Debug)]
pub(super) struct Dialect {
    pub(super) syntax: Syntax,
    pub(super) layout: Layout,
    /// The number of the header's line, or 0. What stands above it is a title.
    pub(super) header_line: u64,
    pub(super) notes: Vec<String>,
}

impl Dialect {
    pub(super) fn infer<G: Readable>(
        head: &[Chunk],
        options: &LabelOptions,
    ) -> Result<Self, String> {
        let lines = head
            .iter()
            .flat_map(Chunk::lines)
            .filter_map(|(number, text)| Some((number, text.ok()?)));
        let lines: Vec<(u64, Cow<'_, str>)> = lines.collect();
        let first = lines.iter().position(|(_, text)| find_board::<G>(text).is_some());
        let (above, below) = lines.split_at(first.unwrap_or(0));
        let header = above
            .iter()
            .rev()
            .find_map(|(number, text)| Some((*number, header::<G>(text, &below[0].1)?)));
        let header_line = header.as_ref().map_or(0, |header| header.0);
        let mut syntax =
            Syntax { header: header.map(|header| header.1), counters: Counters::Allowed };
        let without = Syntax { counters: Counters::Absent, ..syntax.clone() };
        let few = &below[..below.len().min(2_000)];
        if numbers_are_labels(&rows::<G>(&syntax, few), &rows::<G>(&without, few)) {
            syntax = without;
        }
        let rows = rows::<G>(&syntax, below);
        if rows.is_empty() {
            let causes = lines.iter().filter(|(_, text)| !is_header(text));
            let mut causes =
                causes.filter_map(|(number, text)| Some((number, syntax.row::<G>(text).err()?)));
            return Err(match causes.next() {
                Some(_) if lines[0].1.starts_with("[Event ") => {
                    "it holds games, not labelled positions; extract their positions first".into()
                }
                Some((number, cause)) => {
                    format!("no position was found; on line {number}, {cause}")
                }
                None => match head
                    .iter()
                    .flat_map(Chunk::lines)
                    .find_map(|(number, text)| Some((number, text.err()?)))
                {
                    Some((number, cause)) => {
                        format!("no position was found; on line {number}, {cause}")
                    }
                    None => "it is empty: there are no positions".into(),
                },
            });
        }
        let mut notes = Vec::new();
        let layout = Layout::infer(&rows, options, &mut notes)?;
        drop(rows);
        if !options.labels_optional {
            if !layout.has_labels() {
                return Err(
                    "the positions have no labels: no result or score was found beside the FENs"
                        .into(),
                );
            }
            if !layout.has_results() {
                notes.push("there are scores but no results".into());
            }
        }
        Ok(Self { syntax, layout, header_line, notes })
    }
}

fn rows<'a, G: Readable>(syntax: &'a Syntax, lines: &'a [(u64, Cow<'_, str>)]) -> Vec<Row<'a>> {
    lines.iter().filter_map(|(_, text)| syntax.row::<G>(text).ok()).collect()
}

/// Whether the whole numbers after four-field FENs are labels, given the rows as they come out with
/// counters and without.
fn numbers_are_labels(with: &[Row<'_>], without: &[Row<'_>]) -> bool {
    let most =
        |test: fn(&Row<'_>) -> bool| with.iter().filter(|row| test(row)).count() * 2 >= with.len();
    if most(|row| row.fen.counters == 2 && !row.entries.is_empty()) && !with.is_empty() {
        return false;
    }
    // No counter is negative or a fraction, so many lines fail where those are scores.
    if (without.len() - with.len().min(without.len())) * 10 > without.len() {
        let layout = Layout::infer(without, &LabelOptions::default(), &mut Vec::new());
        return layout.is_ok_and(|layout| layout.has_results());
    }
    // A lone number that is always 0, 1 or 2, and not always the same, is no clock.
    let lone = |row: &Row<'_>| match row.entries[..] {
        [entry] if matches!(entry.value, Value::Whole(0.0..=2.0)) => Some(entry.value),
        _ => None,
    };
    let values: Option<Vec<_>> = without.iter().map(lone).collect();
    values.is_some_and(|values| values.iter().any(|value| *value != values[0]))
}

/// Whether a line without a board names columns, or is Excel's `sep=` line.
pub(crate) fn is_header(line: &str) -> bool {
    let names = || line.split([' ', '"', '\t', '|', ';', ',']).filter(|name| !name.is_empty());
    let is_name = |name: &str| name.starts_with(char::is_alphabetic) && !name.contains('/');
    let in_cell = |delimiter| split_row(line, delimiter).any(is_fen_name) && !line.contains('/');
    line.trim_start_matches('"').starts_with("sep=")
        || DELIMITERS.into_iter().any(in_cell)
        || (names().next().is_some_and(is_fen_name)
            && names().all(is_name)
            && names().any(|name| name.eq_ignore_ascii_case("result")))
}

fn is_fen_name(name: &str) -> bool {
    ["fen", "epd", "position"].iter().any(|known| known.eq_ignore_ascii_case(name))
}

/// The header in `line`, if its cells are names that line up with those of the `first` row.
fn header<G: Readable>(line: &str, first: &str) -> Option<Header> {
    let delimited = DELIMITERS.into_iter().find_map(|delimiter| {
        let names: Vec<String> = split_row(line, delimiter).map(String::from).collect();
        let fen_column =
            split_row(first, delimiter).position(|cell| find_board::<G>(cell).is_some())?;
        let named = names.iter().filter(|name| name.contains(char::is_alphabetic)).count() > 1;
        let lined_up = names.len() == split_row(first, delimiter).count()
            || names.get(fen_column).is_some_and(|name| is_fen_name(name));
        (named && lined_up && !names.get(fen_column)?.contains('/')).then_some(Header {
            delimiter: Some(delimiter),
            names,
            fen_column,
        })
    });
    delimited.or_else(|| {
        let names: Vec<String> = line.split_ascii_whitespace().map(String::from).collect();
        let fen_column = names.iter().position(|name| is_fen_name(name))?;
        is_header(line).then_some(Header { delimiter: None, names, fen_column })
    })
}
