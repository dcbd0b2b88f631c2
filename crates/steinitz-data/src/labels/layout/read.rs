//! Reading a row's labels, once the meaning of its columns is known.

use steinitz_core::{Color, Game, Score};

use super::{Layout, Source};
use crate::{
    error::quote,
    labels::{
        LabelOptions,
        names::{Name, Role},
        row::{Entry, Place, Row, lookup},
        units::{ResultScale, Results},
        value::Value,
    },
};

/// Why a row gave no labels.
#[derive(Debug)]
pub(in crate::labels) enum Fault {
    /// The row is bad.
    Bad(String),
    /// The row shows that those before it may have been misread.
    Belied(String),
}

impl<S: Into<String>> From<S> for Fault {
    fn from(cause: S) -> Self {
        Self::Bad(cause.into())
    }
}

/// A row's labels as the file has them, each with whether it is for the side to move.
#[derive(Clone, Copy, Debug, Default)]
pub(in crate::labels) struct Labels {
    score: Option<(Score, bool)>,
    result: Option<(f64, bool)>,
    /// Whether the score is a mate in 0, which has no sign.
    mated: bool,
    pub(in crate::labels) depth: Option<u16>,
    /// Whether the score looks like one in another unit, if it tells at all.
    pub(in crate::labels) odd_unit: Option<bool>,
}

impl Labels {
    pub(in crate::labels) fn for_white(
        self,
        position: &impl Game,
        options: &LabelOptions,
    ) -> Result<(Option<Score>, Option<f32>), Fault> {
        if self.mated && !position.legal_moves().is_empty() {
            return Err("the score is a mate in 0, but the side to move is not mated".into());
        }
        let view = |for_mover| if for_mover { position.side_to_move() } else { Color::White };
        let score =
            |(score, own): (Score, _)| score.for_side(view(own || options.scores_for_mover));
        let result = |(points, own)| match view(own || options.results_for_mover) {
            Color::White => points as f32,
            Color::Black => (1.0 - points) as f32,
        };
        Ok((self.score.map(score), self.result.map(result)))
    }

    fn standard((score, result): (Option<f64>, Option<f64>)) -> Self {
        let score = score.map(|score| (Score::new(score as i32), false));
        Self { score, result: result.map(|points| (points, false)), ..Self::default() }
    }

    fn set_mate(&mut self, moves: f64, for_mover: bool) {
        self.mated = moves == 0.0;
        self.score =
            Some((if moves > 0.0 { Score::MAX } else { Score::MIN }, for_mover || self.mated));
    }
}

impl Layout {
    /// The labels of `row`, or `None` if it may hold one where the first lines had none.
    pub(in crate::labels) fn labels(
        &self,
        row: &Row<'_>,
        options: &LabelOptions,
    ) -> Result<Option<Labels>, Fault> {
        if self.trusts_standard
            && let Some(labels) = row.standard_labels()
        {
            return Ok(Some(Labels::standard(labels)));
        }
        if row.entries.iter().enumerate().any(|(at, entry)| self.is_new(row, at, entry, options)) {
            return Ok(None);
        }
        self.read(row, options).map(Some)
    }

    fn is_new(&self, row: &Row<'_>, at: usize, entry: &Entry<'_>, options: &LabelOptions) -> bool {
        let seen = lookup(&self.seen, at, |(place, _)| place.is(entry.place));
        if entry.value == Value::Missing || seen.is_some_and(|index| !self.seen[index].1) {
            return false;
        }
        // A column that a flag gives has no unit yet while it is empty.
        let is_given = |name: &Option<String>| name.is_some();
        let lacks_result =
            !is_given(&options.result_column) && Source::filled(&self.result, row).is_none();
        let lacks_score =
            !is_given(&options.score_column) && Source::filled(&self.score, row).is_none();
        let is_at =
            |place: Option<&Place<String>>| place.is_some_and(|place| place.is(entry.place));
        if is_at(self.result.as_ref().map(|it| &it.place))
            || is_at(self.score.as_ref().map(|it| &it.place))
        {
            return true;
        }
        let Some(name) = entry.place.name().map(|name| Name::new(&name)) else {
            return entry.value != Value::Other && (self.result.is_none() || self.score.is_none());
        };
        let is_kind = matches!(entry.value, Value::Kind { .. });
        match name.role().or(is_kind.then_some(Role::Kind)) {
            Some(Role::Result) => lacks_result,
            Some(Role::Score) => lacks_score,
            Some(Role::Mate) => Source::filled(&self.mate, row).is_none(),
            Some(Role::Kind) => self.kind.as_ref().is_none_or(|place| row.get(place).is_none()),
            None => lacks_result && name.may_be_result() && entry.value.may_be_a_result(),
        }
    }

    /// The labels of `row`, whatever else it holds.
    pub(in crate::labels) fn read(
        &self,
        row: &Row<'_>,
        options: &LabelOptions,
    ) -> Result<Labels, Fault> {
        let is_bare = || {
            let is_value =
                |it: &Entry<'_>| matches!(it.place, Place::Nth(_)) && it.value != Value::Missing;
            !row.entries.iter().any(is_value)
                && row.stray.is_none()
                && Source::filled(&self.result, row).is_none()
        };
        match self.fit(row) {
            Err(Fault::Bad(cause)) => match self.on_its_own(row, options) {
                Some(labels) => Ok(labels),
                None if options.labels_optional && (is_bare() || !self.has_labels()) => {
                    Ok(Labels::default())
                }
                None => Err(cause.into()),
            },
            labels => labels,
        }
    }

    /// Whether labels are found by counting, so that a row needs as many values as the others.
    fn counts(&self) -> bool {
        let places =
            [self.result.as_ref().map(|it| &it.place), self.score.as_ref().map(|it| &it.place)];
        places.iter().any(|place| matches!(place, Some(Place::Nth(_))))
    }

    fn fit(&self, row: &Row<'_>) -> Result<Labels, Fault> {
        if row.unnamed != self.unnamed && self.counts() {
            let named = row.entries.iter().find(|entry| entry.value == Value::Other);
            return Err(match row.stray.or(named.map(|entry| entry.text)) {
                Some(word) => format!("{} is neither a result nor a score", quote(word)),
                None if row.unnamed == 0 => "the position has no label".into(),
                None => format!(
                    "other lines have {} values beside the FEN, and this one has {}",
                    self.unnamed, row.unnamed
                ),
            }
            .into());
        }
        let mut labels = self.score(row)?;
        match (Source::filled(&self.result, row), &self.result) {
            (Some((source, entry)), _) => {
                labels.result = Some((source.form.read(entry)?, source.for_mover))
            }
            (None, Some(Source { place, .. })) => {
                let is_marked = row.get(place).is_some_and(|entry| !entry.text.is_empty());
                // Lichess leaves the winner of a draw empty, as well as that of an unfinished game.
                if !(is_marked || row.is_complete || self.results_optional)
                    || place.is_called("winner")
                {
                    return Err("the result is missing".into());
                }
            }
            (None, None) => {}
        }
        if labels.score.is_none() && labels.result.is_none() {
            return Err("the position has no label".into());
        }
        let depth = self.depth.as_ref().and_then(|place| row.get(place)?.value.number());
        Ok(Labels { depth: depth.map(|depth| depth as u16), ..labels })
    }

    fn score(&self, row: &Row<'_>) -> Result<Labels, Fault> {
        let mut labels = Labels::default();
        let is_number = |(_, entry): &(_, &Entry<'_>)| !entry.text.eq_ignore_ascii_case("nan");
        let mate = Source::filled(&self.mate, row).filter(is_number);
        let score = Source::filled(&self.score, row)
            .filter(|(_, entry)| mate.is_none() || !entry.text.eq_ignore_ascii_case("nan"));
        if let Some((source, entry)) = score {
            match entry.value {
                Value::Mate(moves) => labels.set_mate(moves, source.for_mover),
                Value::Whole(moves) | Value::Decimal(moves)
                    if row.says_mate(self.kind.as_ref()) =>
                {
                    labels.set_mate(moves, source.for_mover);
                }
                value => {
                    labels.score = Some((source.form.read(entry)?, source.for_mover));
                    labels.odd_unit = source.form.is_odd(value);
                }
            }
        }
        let Some((source, entry)) = mate else { return Ok(labels) };
        let says = |word: &str| entry.text.eq_ignore_ascii_case(word);
        let (moves, is_flag) = match entry.value {
            Value::Whole(moves) | Value::Decimal(moves) | Value::Mate(moves) => {
                (moves, source.form)
            }
            _ if says("true") || says("false") => (says("true").into(), true),
            _ => {
                return Err(
                    format!("the mate {} is not a number of moves", quote(entry.text)).into()
                );
            }
        };
        let sign = score.and_then(|(_, entry)| entry.value.number()).filter(|&score| score != 0.0);
        match (labels.score, sign) {
            // Many files write 0 for no mate.
            (score, _) if moves == 0.0 && (is_flag || score.is_some()) => {}
            (Some((score, for_mover)), Some(sign))
                if is_flag || (moves > 0.0 && score.centipawns() <= -1000) =>
            {
                labels.set_mate(sign, for_mover);
            }
            (Some(_), None)
                if is_flag && score.is_some_and(|(_, it)| matches!(it.value, Value::Mate(_))) => {}
            _ if is_flag => labels.set_mate(0.0, true),
            (Some((score, view)), _)
                if view == source.for_mover && f64::from(score.centipawns()) * moves < 0.0 =>
            {
                return Err(format!(
                    "the mate {} is for the other side than the score",
                    quote(entry.text)
                )
                .into());
            }
            _ => labels.set_mate(moves, source.for_mover),
        }
        Ok(labels)
    }

    /// The labels of a row that differs from the others, as after `cat` of two dialects, if the
    /// row leaves no doubt about them.
    pub(in crate::labels) fn on_its_own(
        &self,
        row: &Row<'_>,
        options: &LabelOptions,
    ) -> Option<Labels> {
        let is_given = options.result_column.is_some() || options.score_column.is_some();
        // A `0.5` among results of 0, 1 and 2 casts doubt on the ones around it.
        let other_scale = |result: &Source<Results>| {
            result.form.scale != ResultScale::Points
                && row.unnamed == self.unnamed
                && row.get(&result.place).is_some()
        };
        if is_given
            || self.score.as_ref().is_some_and(|score| !score.form.whole)
            || self.result.as_ref().is_some_and(other_scale)
            || (row.stray.is_some() && row.unnamed > 0 && row.entries.len() == row.unnamed)
        {
            return None;
        }
        if let Some(labels) = row.standard_labels() {
            return Some(Labels::standard(labels));
        }
        if row.entries.iter().filter(|entry| entry.value.is_plainly_a_result()).count() != 1 {
            return None;
        }
        let mut notes = Vec::new();
        let own =
            Self::infer(std::slice::from_ref(row), &LabelOptions::default(), &mut notes).ok()?;
        let (_, result) = Source::filled(&own.result, row)?;
        let whole_score = own.score.as_ref().is_none_or(|score| score.form.whole);
        (notes.is_empty() && whole_score && result.value.is_plainly_a_result())
            .then(|| own.fit(row).ok())?
    }
}
