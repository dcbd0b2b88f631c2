//! Working out a file's dialect from its first lines.

use std::borrow::Cow;

use super::{
    LabelOptions,
    layout::Layout,
    names::is_fen_name,
    row::{Header, Row, SEVERAL, Syntax, has_board},
    shape::Shape,
    value::Value,
};
use crate::{
    Readable,
    cells::{DELIMITERS, split_row},
    error::quote,
    fen::{Counters, find_board},
    files::Chunk,
};

/// The lines that decide a file's dialect.
pub(super) const HEAD_LINES: usize = 2_000;
/// The lines that decide it when the first leave a scale or a unit open. Files are rarely shuffled,
/// so the first lines may come from a handful of games.
pub(super) const LONG_HEAD_LINES: usize = 100_000;
/// The most text that is held for either.
pub(super) const HEAD_BYTES: usize = 16 << 20;

type Lines<'a> = [(u64, Cow<'a, str>)];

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
        shape: Shape,
        options: &LabelOptions,
    ) -> Result<Self, String> {
        let lines = head
            .iter()
            .flat_map(Chunk::lines)
            .filter_map(|(number, text)| Some((number, text.ok()?)));
        let lines: Vec<(u64, Cow<'_, str>)> = lines.collect();
        let first = lines.iter().position(|(_, text)| find_board::<G>(text).is_some());
        let (above, below) = lines.split_at(first.unwrap_or(0));
        let fen_key = options.fen_column.clone();
        let header =
            above.iter().rev().filter(|_| shape == Shape::Lines).find_map(|(number, text)| {
                Some((*number, header::<G>(text, &below[0].1, fen_key.as_deref())?))
            });
        let (header_line, header) = header.unzip();
        let is_plain = shape == Shape::Plain;
        let mut syntax = Syntax { header, counters: Counters::Allowed, is_plain, fen_key };
        let (few, mut notes) = (&below[..below.len().min(HEAD_LINES)], Vec::new());
        if syntax.header.as_ref().is_none_or(|header| header.delimiter.is_none()) {
            syntax.counters = counters::<G>(&syntax, few, options, &mut notes);
        }
        if syntax.header.is_none() && shape == Shape::Lines {
            syntax.header = table_with_gaps::<G>(&syntax, few);
        }
        let rows = rows::<G>(&syntax, below);
        let has_games = lines.first().is_some_and(|(_, text)| text.starts_with("[Event "));
        if has_games && rows.iter().all(|row| row.entries.is_empty()) && !options.labels_optional
            || has_games && rows.is_empty()
        {
            return Err(
                "it holds games, not labelled positions; extract their positions first".into()
            );
        }
        let Some(first) = rows.first() else {
            return Err(no_position::<G>(head, &syntax, shape));
        };
        notes.extend(fen_note::<G>(first, options)?);
        let layout = match is_plain {
            true => Layout::plain(options),
            false => Layout::infer(&rows, options, &mut notes)?,
        };
        if is_plain && options.score_unit.is_none() {
            notes.push(super::plain::UNIT_NOTE.into());
        }
        drop(rows);
        Ok(Self { syntax, layout, header_line: header_line.unwrap_or(0), notes })
    }
}

fn rows<'a, G: Readable>(syntax: &'a Syntax, lines: &'a Lines<'_>) -> Vec<Row<'a>> {
    lines.iter().filter_map(|(_, text)| syntax.row::<G>(text).ok()).collect()
}

/// Why no line of `head` is a row.
fn no_position<G: Readable>(head: &[Chunk], syntax: &Syntax, shape: Shape) -> String {
    let lines = head.iter().flat_map(Chunk::lines);
    let mut lines = lines.filter(|(_, text)| !text.as_ref().is_ok_and(|text| is_header(text)));
    let fault =
        |text: Result<Cow<'_, str>, _>| text.and_then(|text| syntax.row::<G>(&text).map(drop));
    let Some((number, cause)) = lines.find_map(|(number, text)| Some((number, fault(text).err()?)))
    else {
        return "it is empty: there are no positions".into();
    };
    let place = if shape == Shape::Json { "in record" } else { "on line" };
    match cause.starts_with(SEVERAL) {
        true => format!("its shape is not understood: {place} {number}, {cause}"),
        false => format!("no position was found; {place} {number}, {cause}"),
    }
}

/// Says which FEN was taken, if `row` has two and neither its name nor a flag settles it.
fn fen_note<G: Readable>(row: &Row<'_>, options: &LabelOptions) -> Result<Option<String>, String> {
    let name = row.fen_name.unwrap_or_default();
    if let Some(given) = &options.fen_column {
        let missing = || format!("no column of FENs is named {}", quote(given));
        return given.eq_ignore_ascii_case(name).then_some(None).ok_or_else(missing);
    }
    let rival = row.entries.iter().find(|entry| has_board::<G>(entry.text));
    Ok(rival.filter(|_| !name.is_empty() && !is_fen_name(name)).map(|rival| {
        format!(
            "the column {} is read as the position, though {} fits as well; pass --fen-column to \
             settle it",
            quote(name),
            rival.place.into_owned().describe()
        )
    }))
}

/// Whether the whole numbers after four-field FENs are counters or labels.
fn counters<G: Readable>(
    syntax: &Syntax,
    lines: &Lines<'_>,
    options: &LabelOptions,
    notes: &mut Vec<String>,
) -> Counters {
    let with = rows::<G>(syntax, lines);
    let count = |test: fn(&Row<'_>) -> bool| with.iter().filter(|row| test(row)).count();
    if count(|row| row.fen.counters == 2 && !row.entries.is_empty()) * 2 >= with.len().max(1) {
        return Counters::Allowed;
    }
    let is_given = [&options.result_column, &options.score_column].iter().any(|it| it.is_some());
    if is_given && count(|row| !row.entries.is_empty()) == 0 {
        return Counters::Absent;
    }
    if with.len() == lines.len() && count(|row| row.fen.counters > 0) == 0 {
        return Counters::Paired;
    }
    let absent = Syntax { counters: Counters::Absent, ..syntax.clone() };
    let without = rows::<G>(&absent, lines);
    // No counter is negative or a fraction, so many lines fail where those are scores.
    if (without.len() - with.len().min(without.len())) * 10 > without.len() {
        let layout = Layout::infer(&without, &LabelOptions::default(), &mut Vec::new());
        let has_results = layout.is_ok_and(|layout| layout.has_results());
        return if has_results { Counters::Absent } else { Counters::Allowed };
    }
    if count(|row| row.fen.counters > 0) == 0 {
        return Counters::Paired;
    }
    // A lone number that is always a result, and not always 0, is no clock.
    let lone = without.iter().filter_map(|row| match row.entries[..] {
        [entry] if entry.value.may_be_a_result() => Some(entry.value),
        _ => None,
    });
    let lone: Vec<_> = lone.collect();
    let filled = without.iter().filter(|row| !row.entries.is_empty()).count();
    let allowance = if lone.iter().any(|it| it.is_plainly_a_result()) { 10 } else { 100 };
    if (filled - lone.len()) * allowance > filled || lone.iter().all(|it| *it == Value::Whole(0.0))
    {
        return Counters::Allowed;
    }
    if lone.iter().all(|value| *value == lone[0]) {
        notes.push(
            "the number after each FEN is read as the result, not as a halfmove clock".into(),
        );
    }
    Counters::Absent
}

/// The columns of a table that has no header row and leaves cells empty, so that its values cannot
/// be told apart by counting them.
fn table_with_gaps<G: Readable>(syntax: &Syntax, lines: &Lines<'_>) -> Option<Header> {
    let (_, first) = lines.first()?;
    DELIMITERS.into_iter().find_map(|delimiter| {
        let cells = split_row(first, delimiter);
        let (width, fen_column) = (cells.len(), cells.iter().position(|it| has_board::<G>(it))?);
        let lines = Some(lines).filter(|_| width > 2)?;
        let gap = |(_, text): &&(_, Cow<'_, str>)| split_row(text, delimiter).contains(&"");
        lines.iter().filter(gap).nth(1)?;
        let header = Header { delimiter: Some(delimiter), names: Vec::new(), width, fen_column };
        let table = Syntax { header: Some(header), ..syntax.clone() };
        let values = |row: Row<'_>| -> Vec<_> {
            let values = row.entries.iter().map(|entry| entry.value);
            values.filter(|value| !matches!(value, Value::Missing | Value::Other)).collect()
        };
        let loses_nothing = |(_, text): &&(_, Cow<'_, str>)| {
            let row = table.row::<G>(text).ok().filter(|row| row.is_complete);
            row.is_some() && row.map(values) == syntax.row::<G>(text).ok().map(values)
        };
        (lines.iter().filter(loses_nothing).count() * 10 >= lines.len() * 9)
            .then_some(table.header?)
    })
}

/// Whether a line without a board names columns, or is Excel's `sep=` line.
pub(crate) fn is_header(line: &str) -> bool {
    let names = || line.split([' ', '"', '\t', '|', ';', ',']).filter(|name| !name.is_empty());
    let is_name = |name: &str| name.starts_with(char::is_alphabetic) && !name.contains('/');
    let in_cell =
        |delimiter| split_row(line, delimiter).into_iter().any(is_fen_name) && !line.contains('/');
    line.trim_start_matches('"').starts_with("sep=")
        || DELIMITERS.into_iter().any(in_cell)
        || (names().next().is_some_and(is_fen_name)
            && names().all(is_name)
            && names().any(|name| name.eq_ignore_ascii_case("result")))
}

/// The header in `line`, if its cells are names that line up with those of the `first` row.
fn header<G: Readable>(line: &str, first: &str, fen_key: Option<&str>) -> Option<Header> {
    let delimited = DELIMITERS.into_iter().find_map(|delimiter| {
        let names: Vec<String> = split_row(line, delimiter).into_iter().map(String::from).collect();
        let cells = split_row(first, delimiter);
        let boards = (0..cells.len()).filter(|&at| has_board::<G>(cells[at]));
        let name = |at: usize| names.get(at).map_or("", String::as_str);
        let fen_column = boards.min_by_key(|&at| super::names::fen_rank(name(at), fen_key))?;
        let named = names.iter().filter(|name| name.contains(char::is_alphabetic)).count() > 1;
        let lined_up = names.len() == cells.len() || is_fen_name(name(fen_column));
        let (delimiter, width) = (Some(delimiter), names.len());
        (named && lined_up && !names.get(fen_column)?.contains('/')).then_some(Header {
            delimiter,
            names,
            width,
            fen_column,
        })
    });
    delimited.or_else(|| {
        let names: Vec<String> = line.split_ascii_whitespace().map(String::from).collect();
        let (width, fen_column) = (names.len(), names.iter().position(|name| is_fen_name(name))?);
        is_header(line).then_some(Header { delimiter: None, names, width, fen_column })
    })
}
