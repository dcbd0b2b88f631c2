//! What a file's columns mean.

mod read;

use std::collections::BTreeMap;

pub(super) use read::{Fault, Labels};

use super::{
    LabelOptions,
    columns::{Choice, Column, columns, names},
    names::Name,
    row::{Entry, Place, Row},
    units::{ResultScale, Results, ScoreUnit, Scores},
    value::Value,
};

/// A column, with how to read it.
#[derive(Clone, Debug)]
struct Source<T> {
    place: Place<String>,
    for_mover: bool,
    form: T,
}

impl<T> Source<T> {
    fn new(column: &Column, form: T) -> Self {
        Self { place: column.place.clone(), for_mover: column.is_named(Name::is_for_mover), form }
    }

    fn filled<'a, 'r>(
        source: &'a Option<Self>,
        row: &'a Row<'r>,
    ) -> Option<(&'a Self, &'a Entry<'r>)> {
        let source = source.as_ref()?;
        Some((source, row.get(&source.place).filter(|entry| entry.value != Value::Missing)?))
    }
}

/// Where a file keeps its labels, and in what units.
#[derive(Clone, Debug)]
pub(super) struct Layout {
    pub(super) unnamed: usize,
    result: Option<Source<Results>>,
    score: Option<Source<Scores>>,
    /// With whether it says only yes or no.
    mate: Option<Source<bool>>,
    kind: Option<Place<String>>,
    /// The depth of a search, where a position has a row for each line of each search.
    depth: Option<Place<String>>,
    /// Each column that was seen, and whether it may yet turn out to hold labels.
    seen: Vec<(Place<String>, bool)>,
    /// Whether a row that ends without a result need not have been cut short.
    results_optional: bool,
    /// Whether a row in the form that we write means what we mean by it.
    trusts_standard: bool,
    /// Whether more lines might show another scale or unit.
    pub(super) undecided: bool,
}

impl Layout {
    /// The layout that fits most of `rows`. Each guess that could be wrong adds to `notes`.
    pub(super) fn infer(
        rows: &[Row<'_>],
        options: &LabelOptions,
        notes: &mut Vec<String>,
    ) -> Result<Self, String> {
        let mut counts = BTreeMap::<_, usize>::new();
        for row in rows.iter().filter(|row| !row.entries.is_empty()) {
            *counts.entry(row.unnamed).or_default() += 1;
        }
        let (unnamed, alike) = counts.into_iter().max_by_key(|count| count.1).unwrap_or_default();
        let columns = columns(rows, unnamed);
        let standard =
            rows.iter().filter(|row| row.unnamed == unnamed && row.standard_labels().is_some());
        let is_standard = standard.count() * 2 > alike;
        let mut choice = Choice { columns: &columns, rows: rows.len(), notes };
        let given =
            |name: &Option<String>| name.as_ref().map(|name| choice.given(name)).transpose();
        let (result, score) = (given(&options.result_column)?, given(&options.score_column)?);
        let is_given = result.is_some() || score.is_some();
        let result = result.or_else(|| match is_standard && unnamed == 2 && !is_given {
            true => columns.iter().find(|it| it.place == Place::Nth(1) && !it.values.is_empty()),
            false => choice.result(score),
        });
        let kind = choice.kind(rows.iter().any(|row| row.stray.is_some()));
        let score = score.or_else(|| choice.score(result, kind.is_some()));
        let mate = choice.mate(score);
        let chosen = [result, score, mate];
        let is_spare = |column: &Column| {
            let stands_in = |chosen: &Option<&Column>| {
                chosen.is_some_and(|chosen| column.takes_turns_with(chosen, rows.len()))
            };
            let is_read = chosen.iter().chain([&kind]).flatten().any(|it| it.place == column.place);
            column.values.is_empty()
                || (!is_read
                    && column.is_named(|it| it.role().is_some())
                    && chosen.iter().any(stands_in))
        };
        let named = |name| columns.iter().find(|column| column.place.is_called(name));
        let lists_lines = named("multipv").or(named("knodes").and(named("line"))).is_some();
        let mut layout = Self {
            unnamed,
            results_optional: result.is_some_and(|column| column.rows + 1 < rows.len()),
            result: result.map(|column| {
                let fitted = Results::fit(&column.values);
                let fitted = Results { open: fitted.open && !is_standard, ..fitted };
                Source::new(column, options.result_scale.map_or(fitted, Results::settled))
            }),
            score: score.filter(|score| mate.is_none_or(|mate| mate.place != score.place)).map(
                |column| {
                    let fitted = || Scores::fit(&scores_without_mates(rows, column, kind));
                    Source::new(column, options.score_unit.map_or_else(fitted, Scores::settled))
                },
            ),
            mate: mate.map(|column| Source {
                for_mover: [mate, score].iter().flatten().any(|it| it.is_named(Name::is_for_mover)),
                ..Source::new(column, column.is_named(Name::is_flag))
            }),
            kind: kind.map(|column| column.place.clone()),
            depth: named("depth").filter(|_| lists_lines).map(|column| column.place.clone()),
            seen: columns.iter().map(|column| (column.place.clone(), is_spare(column))).collect(),
            trusts_standard: false,
            undecided: false,
        };
        let few_others = |column: &Column| {
            let others = column.values.iter().filter(|it| !matches!(it, Value::Whole(0.0 | 1.0)));
            options.result_scale.is_none() && others.count() * 100 <= column.values.len()
        };
        layout.undecided = result.is_some_and(few_others)
            || layout.result.as_ref().is_some_and(|result| result.form.open)
            || layout.score.as_ref().is_some_and(|score| score.form.open);
        let barred = rows.iter().filter(|row| row.is_barred()).count() * 2 > alike;
        layout.trusts_standard = !is_given
            && (options.score_unit, options.result_scale) == (None, None)
            && (!barred || layout.is_like_standard());
        notes.extend(layout.score.as_ref().and_then(|score| score.form.note()));
        if !options.labels_optional && !layout.has_labels() {
            let hint = match names(&columns) {
                Some(names) => {
                    format!("; name one of {names} with --result-column or --score-column")
                }
                None if rows.iter().all(|row| row.fen.counters == 1) => {
                    "; if the fifth field is one, pass `--result-column 1` or `--score-column 1`"
                        .into()
                }
                None => String::new(),
            };
            return Err(format!(
                "the positions have no labels: no result or score was found beside the FENs{hint}"
            ));
        }
        Ok(layout)
    }

    /// Whether this is a whole score, then a result in points, or one of the two.
    fn is_like_standard(&self) -> bool {
        let is_last = |place: &Place<String>| *place == Place::Nth(self.unnamed.saturating_sub(1));
        self.unnamed <= 2
            && self.score.as_ref().is_none_or(|it| it.form.whole && it.place == Place::Nth(0))
            && self
                .result
                .as_ref()
                .is_none_or(|it| it.form.scale == ResultScale::Points && is_last(&it.place))
    }

    /// Keeps what `earlier` lines have settled, where these lines are of one kind with them or too
    /// few to tell.
    pub(super) fn follow(&mut self, earlier: &Self) {
        let alike = self.unnamed == earlier.unnamed;
        if let (Some(new), Some(old)) = (&mut self.result, &earlier.result)
            && !earlier.seen.contains(&(old.place.clone(), true))
            && (new.form.open || (alike && new.place == old.place))
        {
            new.form = old.form;
        }
        if let (Some(new), Some(old)) = (&mut self.score, &earlier.score)
            && !old.form.open
            && (new.form.open || (alike && new.place == old.place))
        {
            new.form = old.form;
        }
    }

    pub(super) fn has_labels(&self) -> bool {
        self.result.is_some() || self.score.is_some() || self.mate.is_some()
    }

    pub(super) fn has_results(&self) -> bool {
        self.result.is_some()
    }

    /// The layout of Stockfish's `.plain` records, which leaves nothing to guess but the unit.
    pub(super) fn plain(options: &LabelOptions) -> Self {
        let place = |name: &str| Place::Named(name.into());
        let results = Results::settled(options.result_scale.unwrap_or(ResultScale::Signed));
        let scores = Scores::settled(options.score_unit.unwrap_or(ScoreUnit::Centipawns));
        Self {
            unnamed: 0,
            result: Some(Source { place: place("result"), for_mover: true, form: results }),
            score: Some(Source { place: place("score"), for_mover: true, form: scores }),
            mate: None,
            kind: None,
            depth: None,
            seen: ["score", "result"].map(|name| (place(name), false)).into(),
            results_optional: true,
            trusts_standard: false,
            undecided: false,
        }
    }
}

/// The values of a column of scores, but for those that count the moves to a mate.
fn scores_without_mates(rows: &[Row<'_>], scores: &Column, kind: Option<&Column>) -> Vec<Value> {
    let Some(kind) = kind else { return scores.values.clone() };
    let rows = rows.iter().filter(|row| !row.says_mate(Some(&kind.place)));
    rows.filter_map(|row| Some(row.get(&scores.place)?.value)).collect()
}
