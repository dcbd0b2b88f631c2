//! Which of a file's columns is the result, and which the score.

use super::{
    row::{Place, Row},
    value::{ResultScale, Value},
};

/// Names for a result, the surest first.
const RESULT_NAMES: [&str; 8] =
    ["result", "whiteresult", "gameresult", "outcome", "wdl", "winner", "pgn", "res"];
/// Names for a score, the surest first.
const SCORE_NAMES: [&str; 7] =
    ["score", "whitescore", "cp", "centipawns", "eval", "evaluation", "ce"];

/// The values that the first lines have in one place.
#[derive(Debug)]
pub(super) struct Column {
    pub(super) place: Place<String>,
    pub(super) values: Vec<Value>,
    bracketed: usize,
    before_fen: bool,
}

/// The columns of the rows that have so many `unnamed` values.
pub(super) fn columns(rows: &[Row<'_>], unnamed: usize) -> Vec<Column> {
    /// More than any real file has, so that a line of endless names costs little.
    const MOST: usize = 256;
    let mut columns: Vec<Column> = Vec::new();
    for row in rows {
        for entry in &row.entries {
            let index =
                match (columns.iter().position(|column| column.place.is(entry.place)), entry.place)
                {
                    (_, Place::Nth(_)) if row.unnamed != unnamed => continue,
                    (Some(index), _) => index,
                    (None, _) if columns.len() == MOST => break,
                    (None, place) => {
                        let place = match place {
                            Place::Named(name) => Place::Named(name.into()),
                            Place::Nth(index) => Place::Nth(index),
                        };
                        columns.push(Column {
                            place,
                            values: Vec::new(),
                            bracketed: 0,
                            before_fen: entry.before_fen,
                        });
                        columns.len() - 1
                    }
                };
            if entry.value != Value::Missing {
                columns[index].values.push(entry.value);
                columns[index].bracketed += usize::from(entry.bracketed);
            }
        }
    }
    columns.retain(|column| !column.values.is_empty());
    columns
}

impl Column {
    /// The name in lower-case letters and digits.
    pub(super) fn name(&self) -> Option<String> {
        let Place::Named(name) = &self.place else { return None };
        Some(
            name.chars()
                .filter(char::is_ascii_alphanumeric)
                .map(|c| c.to_ascii_lowercase())
                .collect(),
        )
    }

    /// How surely the name is one of `names`, or holds one of `parts`; lower is surer.
    fn name_rank(&self, names: &[&str], parts: &[&str]) -> Option<usize> {
        let name = self.name()?;
        let partly = parts.iter().any(|part| name.contains(part)).then_some(names.len());
        names.iter().position(|known| *known == name).or(partly)
    }

    fn score_rank(&self) -> Option<usize> {
        self.name_rank(&SCORE_NAMES, &["score", "eval", "centipawn"])
    }

    /// How much the values look like results, if they do at all.
    fn likeness_to_results(&self) -> Option<usize> {
        let (scale, taken) = ResultScale::fit(&self.values);
        let marks = |&value: &Value| match (value, scale.points(value)) {
            (_, None) => 0,
            (Value::Verdict(_), _) => 5,
            _ if value.is_plainly_a_result() => 4,
            (_, Some(0.0 | 0.5 | 1.0)) => 3,
            _ => 2,
        };
        let likeness = self.values.iter().map(marks).sum::<usize>() + 3 * self.bracketed;
        let count = self.values.len();
        // Fractions may well be scores in pawns, unless hardly any lies outside 0 to 1.
        let enough =
            if likeness * 2 < taken * 5 { taken * 10 >= count * 9 } else { taken * 2 > count };
        (enough || self.bracketed * 2 > count && taken > 0).then_some(likeness)
    }

    /// Whether the values only number the lines.
    fn is_index(&self) -> bool {
        let rises = |pair: &[Value]| matches!(pair, [Value::Whole(a), Value::Whole(b)] if b > a && *a >= 0.0);
        self.before_fen && self.values.len() > 2 && self.values.windows(2).all(rises)
    }

    fn is_numeric(&self) -> bool {
        let numeric = |value: &&Value| value.number().is_some() || matches!(value, Value::Mate(_));
        self.values.iter().filter(numeric).count() * 2 > self.values.len() && !self.is_index()
    }
}

/// The column of results: by name if there is one, or else by its values.
pub(super) fn result_column<'a>(
    columns: &'a [Column],
    notes: &mut Vec<String>,
) -> Option<&'a Column> {
    let rank = |column: &'a Column| {
        Some((column.name_rank(&RESULT_NAMES, &["result", "outcome"])?, column))
    };
    if let Some((_, column)) = columns.iter().filter_map(rank).min_by_key(|(rank, _)| *rank) {
        return Some(column);
    }
    let is_comment = |name: &str| matches!(name.as_bytes(), [b'c', b'0'..=b'9']);
    let may_be = |column: &&Column| match column.name().as_deref() {
        None => !column.is_index(),
        Some("side" | "stm" | "turn" | "color" | "colour" | "tomove" | "sidetomove") => false,
        Some(name) if crate::cells::is_opcode(name) => is_comment(name),
        // Players also call a result a score.
        Some(_) if column.score_rank().is_some() => {
            column.values.iter().all(|&value| {
                value.is_plainly_a_result() || matches!(value, Value::Whole(0.0 | 1.0))
            }) && column.values.iter().any(|value| value.is_plainly_a_result())
        }
        Some(name) => !column.is_index() && !matches!(name.as_bytes(), [b'd', b'0'..=b'9']),
    };
    let likely = columns
        .iter()
        .filter(may_be)
        .filter_map(|column| Some((column.likeness_to_results()?, column)));
    let (_, column) = likely.max_by_key(|(likeness, _)| *likeness)?;
    if column.name().is_some_and(|name| !is_comment(&name) && name != "label") {
        notes.push(format!(
            "no column is named `result`, so {} is read as the result",
            column.place.describe()
        ));
    }
    Some(column)
}

/// The column of scores: by name if there is one, or else the unnamed numbers that are left.
pub(super) fn score_column<'a>(
    columns: &'a [Column],
    result: Option<&Column>,
    notes: &mut Vec<String>,
) -> Option<&'a Column> {
    let left =
        columns.iter().filter(|column| result.is_none_or(|result| result.place != column.place));
    let named = left.clone().filter_map(|column| Some((column.score_rank()?, column)));
    if let Some((_, column)) = named.min_by_key(|(rank, _)| *rank) {
        return Some(column);
    }
    let unnamed: Vec<_> =
        left.filter(|column| column.name().is_none() && column.is_numeric()).collect();
    // Depths, counts and ratings are never negative.
    let signed = |column: &&&Column| {
        column.values.iter().any(|value| value.number().is_some_and(|number| number < 0.0))
    };
    let column = *unnamed.iter().find(signed).or(unnamed.first())?;
    if unnamed.len() > 1 {
        notes.push(format!(
            "{} unnamed numbers could be the score, and {} is read as that; a header row would settle it",
            unnamed.len(),
            column.place.describe()
        ));
    }
    Some(column)
}
