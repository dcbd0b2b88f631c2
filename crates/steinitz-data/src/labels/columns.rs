//! Which of a file's columns is the result, which the score, and which tell of mates.

use std::cmp::Reverse;

use steinitz_core::Color;

use super::{
    names::{Name, Rank},
    row::{Place, Row, lookup},
    units::ResultScale,
    value::Value,
};
use crate::error::quote;

/// The values that the first lines have in one place.
#[derive(Debug)]
pub(super) struct Column {
    pub(super) place: Place<String>,
    pub(super) name: Option<Name>,
    /// All but the missing ones.
    pub(super) values: Vec<Value>,
    /// How many rows have this place, filled or not.
    pub(super) rows: usize,
    bracketed: usize,
    before_fen: bool,
    /// How many values are a win for the side to move, or its name.
    for_mover: usize,
    last_row: usize,
    /// Whether a row has this name twice, with two values.
    repeated: bool,
}

/// The columns of the rows that have so many `unnamed` values.
pub(super) fn columns(rows: &[Row<'_>], unnamed: usize) -> Vec<Column> {
    /// More than any real file has, so that a line of endless names costs little.
    const MOST: usize = 1024;
    let mut columns: Vec<Column> = Vec::new();
    for (number, row) in (1..).zip(rows) {
        for (at, entry) in row.entries.iter().enumerate() {
            let index = match lookup(&columns, at, |column| column.place.is(entry.place)) {
                _ if row.unnamed != unnamed && matches!(entry.place, Place::Nth(_)) => continue,
                Some(index) => index,
                None if columns.len() == MOST => break,
                None => {
                    columns.push(Column {
                        place: entry.place.into_owned(),
                        name: entry.place.name().map(|name| Name::new(&name)),
                        values: Vec::new(),
                        rows: 0,
                        bracketed: 0,
                        before_fen: entry.before_fen,
                        for_mover: 0,
                        last_row: 0,
                        repeated: false,
                    });
                    columns.len() - 1
                }
            };
            let column = &mut columns[index];
            if column.last_row == number {
                column.repeated |= column.values.last() != Some(&entry.value);
                continue;
            }
            (column.last_row, column.rows) = (number, column.rows + 1);
            if entry.value != Value::Missing {
                let win = f64::from(row.fen.side() == Color::White);
                column.values.push(entry.value);
                column.bracketed += usize::from(entry.bracketed);
                column.for_mover +=
                    usize::from([Value::Verdict(win), Value::Whole(win)].contains(&entry.value));
            }
        }
    }
    columns
}

impl Column {
    pub(super) fn is_named(&self, test: impl Fn(&Name) -> bool) -> bool {
        self.name.as_ref().is_some_and(test)
    }

    fn count(&self, test: impl Fn(Value) -> bool) -> usize {
        self.values.iter().filter(|&&value| test(value)).count()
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
        let names_the_mover = count >= 8 && self.for_mover == count;
        (count > 0 && (enough || self.bracketed * 2 > count && taken > 0))
            .then_some(if names_the_mover { 0 } else { likeness })
    }

    fn points(&self) -> impl Iterator<Item = Option<f64>> {
        let scale = ResultScale::fit(&self.values).0;
        self.values.iter().map(move |&value| scale.points(value))
    }

    /// Whether the values only number the lines.
    fn is_index(&self) -> bool {
        let rises = |pair: &[Value]| matches!(pair, [Value::Whole(a), Value::Whole(b)] if b > a && *a >= 0.0);
        self.before_fen && self.values.len() > 2 && self.values.windows(2).all(rises)
    }

    fn is_numeric(&self) -> bool {
        let numeric = |value: Value| value.number().is_some() || matches!(value, Value::Mate(_));
        self.count(numeric) * 2 > self.values.len() && !self.is_index()
    }

    /// Depths, counts and ratings are never negative.
    fn is_signed(&self) -> bool {
        self.count(|value| value.number().is_some_and(|number| number < 0.0)) > 0
    }

    /// Whether rows have either this key or the other, as where two files were joined.
    pub(super) fn takes_turns_with(&self, other: &Self, rows: usize) -> bool {
        self.name.is_some() && self.rows + other.rows <= rows
    }
}

/// The choice of one file's columns. Each guess that could be wrong adds to `notes`.
pub(super) struct Choice<'a, 'n> {
    pub(super) columns: &'a [Column],
    pub(super) rows: usize,
    pub(super) notes: &'n mut Vec<String>,
}

impl<'a> Choice<'a, '_> {
    fn filled(&self) -> impl Iterator<Item = &'a Column> + Clone + use<'a> {
        self.columns.iter().filter(|column| !column.values.is_empty())
    }

    /// The column that a flag gives by its name, or by its number among those without one.
    pub(super) fn given(&self, name: &str) -> Result<&'a Column, String> {
        let nth = name.parse().ok().and_then(|number: usize| number.checked_sub(1));
        let whole = |column: &&Column| column.place.is_called(name);
        let part = |column: &&Column| match &column.place {
            Place::Within(_, key) => key.eq_ignore_ascii_case(name),
            place => nth.is_some_and(|nth| *place == Place::Nth(nth)),
        };
        let found = self.columns.iter().find(whole).or_else(|| self.columns.iter().find(part));
        found.ok_or_else(|| match names(self.columns) {
            Some(names) => format!("no column is named {}; there are {names}", quote(name)),
            None => format!("no column is named {}: there is no header row", quote(name)),
        })
    }

    /// Says which column was taken, if a rival that differs from it fits as well.
    fn settle(
        &mut self,
        label: &str,
        taken: &Column,
        mut rivals: impl Iterator<Item = &'a Column>,
    ) -> bool {
        let place = taken.place.describe();
        let note = match rivals.find(|rival| !taken.takes_turns_with(rival, self.rows)) {
            Some(rival) => format!(
                "{place} is read as the {label}, though {} fits as well; pass `--{label}-column {}` \
                 or `--{label}-column {}` to settle it",
                rival.place.describe(),
                taken.place.argument(),
                rival.place.argument(),
            ),
            None if taken.repeated => format!(
                "{place} comes twice in a line, and the first is read as the {label}; rename one, \
                 and pass --{label}-column"
            ),
            None => return false,
        };
        self.notes.push(note);
        true
    }

    /// The column of results: by name if there is one, or else by its values.
    pub(super) fn result(&mut self, score: Option<&Column>) -> Option<&'a Column> {
        let left = self.filled().filter(|column| score.is_none_or(|it| it.place != column.place));
        let named = left.clone().filter_map(|column| {
            let rank = column.name.as_ref()?.result_rank()?;
            let fits = column.likeness_to_results().is_some();
            // Results in words that we do not know must be reported, line by line.
            let is_sure = rank < Rank::Inside && !column.is_named(|name| name.is("pgn"));
            (fits || is_sure).then_some(((!fits, rank), column))
        });
        if let Some((best, taken)) = named.clone().min_by_key(|(rank, _)| *rank) {
            let rivals = named.filter(|((unfit, rank), rival)| {
                !unfit && ties(*rank, best.1) && !rival.points().eq(taken.points())
            });
            self.settle("result", taken, rivals.map(|(_, rival)| rival));
            return Some(taken);
        }
        let may_be = |column: &&Column| match &column.name {
            // Players also call a result a score.
            Some(name) if name.score_rank().is_some() && !name.is("ce") => {
                let plain = column.count(Value::is_plainly_a_result);
                let whole = column.count(|value| matches!(value, Value::Whole(0.0 | 1.0)));
                plain > 0 && plain + whole == column.values.len()
            }
            name => !column.is_index() && name.as_ref().is_none_or(Name::may_be_result),
        };
        let likely =
            left.filter(may_be).filter_map(|column| Some((column.likeness_to_results()?, column)));
        let (best, taken) = likely.clone().max_by_key(|(likeness, _)| *likeness)?;
        let rivals = likely.filter(|(likeness, rival)| {
            likeness * 10 >= best * 9 && !rival.points().eq(taken.points())
        });
        if !self.settle("result", taken, rivals.map(|(_, rival)| rival))
            && taken.is_named(|name| !name.is_epd_comment() && !name.is("label"))
        {
            self.notes.push(format!(
                "no column is named `result`, so {} is read as the result; pass --result-column \
                 to settle it",
                taken.place.describe()
            ));
        }
        Some(taken)
    }

    /// The column of scores: by name if there is one, or else the unnamed numbers that are left.
    pub(super) fn score(&mut self, result: Option<&Column>, has_kind: bool) -> Option<&'a Column> {
        let left = self.filled().filter(|column| result.is_none_or(|it| it.place != column.place));
        let named = left.clone().filter_map(|column| {
            let name = column.name.as_ref()?;
            let rank = name.score_rank().or((has_kind && name.is("value")).then_some(Rank::Ending));
            let (rank, fits) = (rank?, column.is_numeric());
            (fits || rank < Rank::Inside).then_some(((!fits, rank, !column.is_signed()), column))
        });
        if let Some(((_, best, unsigned), taken)) = named.clone().min_by_key(|(rank, _)| *rank) {
            let rivals = named.filter(|((unfit, rank, _), rival)| {
                !unfit && ties(*rank, best) && rival.values != taken.values
            });
            if !self.settle("score", taken, rivals.map(|(_, rival)| rival))
                && (best, unsigned) == (Rank::Inside, true)
            {
                self.notes.push(format!(
                    "no column is named `score`, so {} is read as the score; pass --score-column \
                     to settle it",
                    taken.place.describe()
                ));
            }
            return Some(taken);
        }
        let unnamed = left.filter(|column| column.name.is_none() && column.is_numeric());
        let taken = unnamed.clone().min_by_key(|column| !column.is_signed())?;
        self.settle("score", taken, unnamed.filter(|rival| rival.values != taken.values));
        Some(taken)
    }

    /// The column of mates, which of several is the one that is named most like the `score`.
    pub(super) fn mate(&self, score: Option<&Column>) -> Option<&'a Column> {
        let score = score.and_then(|column| column.name.as_ref());
        let mates = self.filled().filter_map(|column| {
            let name = column.name.as_ref().filter(|name| name.is_mate())?;
            Some(((Reverse(score.map(|score| score.shared_words(name))), name.is_flag()), column))
        });
        mates.min_by_key(|(rank, _)| *rank).map(|(_, column)| column)
    }

    /// The column that says `cp` or `mate`. One that tells how games ended may also say `mate`, but
    /// has other words too, if only as `strays`.
    pub(super) fn kind(&self, strays: bool) -> Option<&'a Column> {
        self.filled().find(|column| {
            let [cp, mate] =
                [false, true].map(|mate| column.count(|it| it == Value::Kind { mate }));
            let is_plain = column.name.as_ref().is_none_or(|name| name.is("type kind unit"))
                || (column.place.is_called("") && !strays);
            column.is_named(Name::is_kind)
                || (cp + mate == column.values.len() && (cp > 0 || is_plain))
        })
    }
}

/// Whether two names are as good as each other.
fn ties(a: Rank, b: Rank) -> bool {
    matches!(a, Rank::Usual(_)) == matches!(b, Rank::Usual(_))
}

/// The first names of the columns, for a message.
pub(super) fn names(columns: &[Column]) -> Option<String> {
    let filled = columns.iter().filter(|column| !column.values.is_empty());
    let names = filled.filter_map(|column| column.place.name());
    let names: Vec<_> = names.filter(|name| !name.is_empty()).map(|name| quote(&name)).collect();
    let more = if names.len() > 20 { " and more" } else { "" };
    (!names.is_empty()).then(|| names[..names.len().min(20)].join(", ") + more)
}
