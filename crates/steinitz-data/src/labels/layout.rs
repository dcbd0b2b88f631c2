//! Reading a row's labels, once the meaning of its columns is known.

use steinitz_core::{Color, Score};

use super::{
    LabelOptions,
    columns::{Column, columns, result_column, score_column},
    row::{Entry, Place, Row},
    value::{ResultScale, ScoreUnit, Value},
};
use crate::error::quote;

/// Where a file keeps its labels, and in what units.
#[derive(Clone, Debug)]
pub(super) struct Layout {
    unnamed: usize,
    result: Option<(Place<String>, ResultScale)>,
    score: Option<(Place<String>, ScoreUnit)>,
    /// Whether the results so far are all 0 or 1, which leaves open whether 1 is a win or a draw.
    pub(super) undecided: bool,
}

/// A row's labels as the file has them.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Labels {
    score: Option<Score>,
    result: Option<f64>,
    /// EPD defines `ce` for the side to move.
    epd_score: bool,
}

impl Labels {
    pub(super) fn for_white(
        self,
        mover: Color,
        options: &LabelOptions,
    ) -> (Option<Score>, Option<f32>) {
        let view = |for_mover| if for_mover { mover } else { Color::White };
        let score = self
            .score
            .map(|score| score.for_side(view(options.scores_for_mover || self.epd_score)));
        let turned = view(options.results_for_mover) == Color::Black;
        (score, self.result.map(|points| if turned { 1.0 - points } else { points } as f32))
    }
}

impl Layout {
    /// The layout that fits most of `rows`. Each guess that could be wrong adds to `notes`.
    pub(super) fn infer(
        rows: &[Row<'_>],
        options: &LabelOptions,
        notes: &mut Vec<String>,
    ) -> Result<Self, String> {
        let mut counts = [0; 32];
        for row in rows.iter().filter(|row| !row.entries.is_empty()) {
            counts[row.unnamed.min(counts.len() - 1)] += 1;
        }
        let unnamed = (0..counts.len()).max_by_key(|&unnamed| counts[unnamed]).unwrap_or(0);
        let columns = columns(rows, unnamed);
        let standard =
            rows.iter().filter(|row| row.unnamed == 2 && row.standard_labels().is_some());
        let is_standard = unnamed == 2 && standard.count() * 2 > counts[2];
        let result = match &options.result_column {
            Some(name) => Some(chosen(&columns, name)?),
            None if is_standard => columns.iter().find(|column| column.place == Place::Nth(1)),
            None => result_column(&columns, notes),
        };
        let score = match &options.score_column {
            Some(name) => Some(chosen(&columns, name)?),
            None => score_column(&columns, result, notes),
        };
        let undecided = result.is_some_and(|column| {
            column.values.iter().filter(|value| !matches!(value, Value::Whole(0.0 | 1.0))).count()
                * 100
                <= column.values.len()
        });
        let score = score.map(|column| (column.place.clone(), ScoreUnit::fit(&column.values)));
        match score {
            Some((_, ScoreUnit::Pawns)) => notes.push(
                "the scores are small fractions, so they are read as pawns and multiplied by 100"
                    .into(),
            ),
            Some((_, ScoreUnit::ExpectedResult)) => notes.push(
                "the scores all lie between 0 and 1, so they are read as expected results".into(),
            ),
            _ => {}
        }
        let result =
            result.map(|column| (column.place.clone(), ResultScale::fit(&column.values).0));
        Ok(Self { unnamed, result, score, undecided })
    }

    pub(super) fn has_labels(&self) -> bool {
        self.result.is_some() || self.score.is_some()
    }

    pub(super) fn has_results(&self) -> bool {
        self.result.is_some()
    }

    pub(super) fn labels(&self, row: &Row<'_>, options: &LabelOptions) -> Result<Labels, String> {
        let bare = row.unnamed == 0
            && row.stray.is_none()
            && self.result.as_ref().is_none_or(|(place, _)| row.get(place).is_none());
        match self.fit(row).or_else(|cause| self.on_its_own(row).ok_or(cause)) {
            Err(_) if options.labels_optional && (bare || !self.has_labels()) => {
                Ok(Labels::default())
            }
            labels => labels,
        }
    }

    fn fit(&self, row: &Row<'_>) -> Result<Labels, String> {
        let by_position = |place: Option<&Place<String>>| matches!(place, Some(Place::Nth(_)));
        let (result, score) = (self.result.as_ref(), self.score.as_ref());
        if (by_position(result.map(|result| &result.0)) || by_position(score.map(|score| &score.0)))
            && row.unnamed != self.unnamed
        {
            let named = row.entries.iter().find(|entry| entry.value == Value::Other);
            return Err(match row.stray.or(named.map(|entry| entry.text)) {
                Some(word) => format!("{} is neither a result nor a score", quote(word)),
                None if row.unnamed == 0 => "the position has no label".into(),
                None => format!(
                    "other lines have {} values beside the FEN, and this one has {}",
                    self.unnamed, row.unnamed
                ),
            });
        }
        let mut labels = Labels::default();
        if let Some((place, unit)) = score
            && let Some(entry) = row.get(place)
        {
            labels.score = read_score(entry, *unit)?;
            labels.epd_score = entry.place == Place::Named("ce");
        }
        if let Some((place, scale)) = result {
            let entry = row
                .get(place)
                .filter(|entry| !entry.text.is_empty())
                .ok_or("the result is missing")?;
            labels.result = scale.points(entry.value);
            if labels.result.is_none() && entry.text != "-" {
                return Err(format!(
                    "the result {} is not {}",
                    quote(entry.text),
                    scale.describe()
                ));
            }
        }
        if labels.score.is_none() && labels.result.is_none() {
            return Err("the position has no label".into());
        }
        Ok(labels)
    }

    /// The labels of a row that differs from the others, as after `cat` of two dialects, if the
    /// row leaves no doubt about them.
    fn on_its_own(&self, row: &Row<'_>) -> Option<Labels> {
        let whole_scores =
            self.score.as_ref().is_none_or(|score| score.1 == ScoreUnit::WholeCentipawns);
        if !whole_scores
            || (row.stray.is_some() && row.unnamed > 0 && row.entries.len() == row.unnamed)
        {
            return None;
        }
        if let Some((score, result)) = row.standard_labels() {
            return Some(Labels {
                score: score.map(|score| Score::new(score as i32)),
                result,
                epd_score: false,
            });
        }
        let mut notes = Vec::new();
        let own =
            Self::infer(std::slice::from_ref(row), &LabelOptions::default(), &mut notes).ok()?;
        let result = row.get(&own.result.as_ref()?.0)?;
        let whole_score =
            own.score.as_ref().is_none_or(|score| score.1 == ScoreUnit::WholeCentipawns);
        let plain =
            row.entries.iter().filter(|entry| entry.value.is_plainly_a_result()).count() == 1;
        (notes.is_empty() && whole_score && plain && result.value.is_plainly_a_result())
            .then(|| own.fit(row).ok())?
    }
}

fn chosen<'a>(columns: &'a [Column], name: &str) -> Result<&'a Column, String> {
    columns.iter().find(|column| column.place.is(Place::Named(name))).ok_or_else(|| {
        let names = columns.iter().filter_map(|column| match &column.place {
            Place::Named(name) => Some(quote(name)),
            Place::Nth(_) => None,
        });
        match names.collect::<Vec<_>>().join(", ") {
            names if names.is_empty() => {
                format!("no column is named {}: there is no header row", quote(name))
            }
            names => format!("no column is named {}; there are {names}", quote(name)),
        }
    })
}

fn read_score(entry: &Entry<'_>, unit: ScoreUnit) -> Result<Option<Score>, String> {
    let centipawns = match (entry.value, unit) {
        (Value::Missing, _) => return Ok(None),
        (Value::Mate(sign), _) => sign * f64::INFINITY,
        (Value::Other | Value::Verdict(_), _) => {
            return Err(format!("the score {} is not a number", quote(entry.text)));
        }
        // `1,234` may be a thousand and more, and `0.5` a result in the wrong place.
        (Value::Decimal(number), ScoreUnit::WholeCentipawns) if number.abs() < 1000.0 => {
            return Err(format!(
                "the score {} has a decimal or thousands mark, where other lines have whole centipawns",
                quote(entry.text)
            ));
        }
        (Value::Whole(number) | Value::Decimal(number), _) => match unit {
            ScoreUnit::WholeCentipawns | ScoreUnit::Centipawns => number,
            ScoreUnit::Pawns => number * 100.0,
            ScoreUnit::ExpectedResult if (0.0..=1.0).contains(&number) => {
                Score::from_expected_result(number).centipawns().into()
            }
            ScoreUnit::ExpectedResult => {
                return Err(format!(
                    "the score {} is not between 0 and 1, as on other lines",
                    quote(entry.text)
                ));
            }
        },
    };
    Ok(Some(Score::new(centipawns.round() as i32)))
}
