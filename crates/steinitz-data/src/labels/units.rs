//! The numbers in which a file writes its results and scores.

use std::{num::NonZero, str::FromStr};

use steinitz_core::Score;

use super::{layout::Fault, row::Entry, value::Value};
use crate::error::quote;

/// The numbers in which a file writes a loss, a draw and a win.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ResultScale {
    /// 0, 0.5 and 1, or anything between.
    Points,
    /// 0, 1 and 2.
    Doubled,
    /// -1, 0 and 1.
    Signed,
    /// 0, 50 and 100.
    Percent,
}

/// Reads `0/0.5/1`, `0/1/2`, `-1/0/1` or `0/50/100`.
impl FromStr for ResultScale {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text {
            "0/0.5/1" => Ok(Self::Points),
            "0/1/2" => Ok(Self::Doubled),
            "-1/0/1" => Ok(Self::Signed),
            "0/50/100" => Ok(Self::Percent),
            _ => Err("write 0/0.5/1, 0/1/2, -1/0/1 or 0/50/100"),
        }
    }
}

impl ResultScale {
    const ALL: [Self; 4] = [Self::Points, Self::Doubled, Self::Signed, Self::Percent];

    fn ends(self) -> (f64, f64) {
        match self {
            Self::Points => (0.0, 1.0),
            Self::Doubled => (0.0, 2.0),
            Self::Signed => (-1.0, 1.0),
            Self::Percent => (0.0, 100.0),
        }
    }

    /// The scale that takes the most of `values`, the plainest of equals, with that number.
    pub(super) fn fit(values: &[Value]) -> (Self, usize) {
        let fits = |scale: Self| {
            (scale, values.iter().filter(|&&value| scale.points(value).is_some()).count())
        };
        let plain = fits(Self::Points);
        // One stray 2 among noughts and ones must not turn every win into a draw.
        let margin = if values.contains(&Value::Decimal(0.5)) {
            values.len() / 2
        } else {
            values.len() / 100
        };
        let best =
            Self::ALL.into_iter().rev().map(fits).max_by_key(|&(_, taken)| taken).unwrap_or(plain);
        if best.1 > plain.1 + margin { best } else { plain }
    }

    /// A value as points, if it is a result on this scale. Only points may lie between the three.
    pub(super) fn points(self, value: Value) -> Option<f64> {
        if let Value::Verdict(points) = value {
            return Some(points);
        }
        let (loss, win) = self.ends();
        let points = (value.number()? - loss) / (win - loss);
        let between = self == Self::Points && (0.0..=1.0).contains(&points);
        (between || [0.0, 0.5, 1.0].contains(&points)).then_some(points.abs())
    }

    fn numbers(self) -> [String; 3] {
        let (loss, win) = self.ends();
        [loss, f64::midpoint(loss, win), win].map(|number| number.to_string())
    }
}

/// How one file's results are read.
#[derive(Clone, Copy, Debug)]
pub(super) struct Results {
    pub(super) scale: ResultScale,
    /// Whether all were 0 or 1, which leaves open whether one of the two is a draw.
    pub(super) open: bool,
}

impl Results {
    pub(super) fn settled(scale: ResultScale) -> Self {
        Self { scale, open: false }
    }

    pub(super) fn fit(values: &[Value]) -> Self {
        let open = values.iter().all(|value| matches!(value.number(), Some(0.0 | 1.0)));
        Self { scale: ResultScale::fit(values).0, open }
    }

    pub(super) fn read(self, entry: &Entry<'_>) -> Result<f64, Fault> {
        self.scale.points(entry.value).ok_or_else(|| {
            let [loss, draw, win] = self.scale.numbers();
            let cause = format!("the result {} is not {loss}, {draw} or {win}", quote(entry.text));
            let fits = |scale: &ResultScale| scale.points(entry.value).is_some();
            match ResultScale::ALL.into_iter().find(fits).map(|other| other.numbers().join("/")) {
                Some(other) if self.open => Fault::Belied(format!(
                    "{cause}, as the lines before it were read; pass `--result-scale {other}`, or \
                     `--result-scale 0/0.5/1` if the line is wrong"
                )),
                Some(other) => {
                    format!("{cause}; if the file's are {other}, pass --result-scale").into()
                }
                None => cause.into(),
            }
        })
    }
}

/// The unit of a file's scores.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ScoreUnit {
    /// Hundredths of a pawn.
    Centipawns,
    /// Pawns.
    Pawns,
    /// An engine's own unit, of which so many make a pawn.
    PerPawn(NonZero<u16>),
    /// The expected result, from 0 to 1.
    ExpectedResult,
}

/// Reads `centipawns`, `pawns`, `expected-result` or the number that makes a pawn.
impl FromStr for ScoreUnit {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match &*text.to_lowercase() {
            "centipawns" | "cp" => Ok(Self::Centipawns),
            "pawns" => Ok(Self::Pawns),
            "expected-result" => Ok(Self::ExpectedResult),
            number => number.parse().map(Self::PerPawn).map_err(
                |_| "write centipawns, pawns, expected-result, or a whole number from 1 to 65535",
            ),
        }
    }
}

/// How one file's scores are read.
#[derive(Clone, Copy, Debug)]
pub(super) struct Scores {
    pub(super) unit: ScoreUnit,
    /// Whether they are centipawns that have no decimal mark.
    pub(super) whole: bool,
    /// Whether the unit comes from the values, and not from the user or the format.
    guessed: bool,
    /// Whether all were 0, which is so in any unit.
    pub(super) open: bool,
}

impl Scores {
    pub(super) fn settled(unit: ScoreUnit) -> Self {
        Self { unit, whole: false, guessed: false, open: false }
    }

    pub(super) fn fit(values: &[Value]) -> Self {
        let all: Vec<_> = values.iter().filter(|value| value.number().is_some()).collect();
        // A score of 0 says nothing of the unit, however many there are.
        let telling: Vec<_> = all.iter().copied().filter(|it| it.number() != Some(0.0)).collect();
        let share = |values: &[&Value], test: &dyn Fn(Value) -> bool| {
            values.iter().filter(|value| test(***value)).count() as f64 / values.len().max(1) as f64
        };
        let share_of = |test: fn(f64) -> bool| share(&telling, &|it| it.number().is_some_and(test));
        let is_decimal = |value| matches!(value, Value::Decimal(_));
        let whole = share(&all, &is_decimal).max(share(&telling, &is_decimal)) < 0.25;
        let unit = if share_of(|score| score.fract() != 0.0) < 0.25
            || share_of(|score| score.abs() > 40.0) > 0.15
        {
            ScoreUnit::Centipawns
        } else if all.len() >= 8 && share_of(|score| (0.0..=1.0).contains(&score)) == 1.0 {
            ScoreUnit::ExpectedResult
        } else {
            ScoreUnit::Pawns
        };
        Self { unit, whole, guessed: true, open: telling.is_empty() }
    }

    pub(super) fn note(self) -> Option<String> {
        let guess = match self.unit {
            _ if !self.guessed => return None,
            ScoreUnit::Pawns => {
                "are small fractions, so they are read as pawns and multiplied by 100"
            }
            ScoreUnit::ExpectedResult => {
                "all lie between 0 and 1, so they are read as expected results"
            }
            _ => return None,
        };
        Some(format!("the scores {guess}; pass --score-unit to settle it"))
    }

    pub(super) fn read(self, entry: &Entry<'_>) -> Result<Score, Fault> {
        let cause = |fault: &str| format!("the score {} {fault}", quote(entry.text));
        let number = entry.value.number().ok_or_else(|| cause("is not a number"))?;
        let belied = |fault: &str| {
            let fault = cause(fault);
            Err(Fault::Belied(format!("{fault}, unlike those before it; pass --score-unit")))
        };
        let centipawns = match self.unit {
            _ if self.open && number.fract() != 0.0 && number.abs() < 40.0 => {
                return belied("is a fraction");
            }
            // `1,234` may be a thousand and more, and `0.5` a result in the wrong place.
            _ if self.whole && matches!(entry.value, Value::Decimal(_)) && number.abs() < 1e3 => {
                return Err(cause(
                    "has a decimal or thousands mark, where other lines have whole centipawns",
                )
                .into());
            }
            ScoreUnit::Centipawns => number,
            ScoreUnit::Pawns => number * 100.0,
            ScoreUnit::PerPawn(pawn) => number * 100.0 / f64::from(pawn.get()),
            ScoreUnit::ExpectedResult if (0.0..=1.0).contains(&number) => {
                return Ok(Score::from_expected_result(number));
            }
            ScoreUnit::ExpectedResult if self.guessed => return belied("is not between 0 and 1"),
            ScoreUnit::ExpectedResult => return Err(cause("is not between 0 and 1").into()),
        };
        Ok(Score::new(centipawns.round() as i32))
    }

    /// Whether a score looks more like one in another unit than the guessed one, if it tells at all.
    pub(super) fn is_odd(self, value: Value) -> Option<bool> {
        let number = value.number().filter(|&number| self.guessed && number != 0.0)?;
        match self.unit {
            ScoreUnit::Pawns => Some(number.fract() == 0.0 && number.abs() >= 10.0),
            ScoreUnit::Centipawns if !self.whole => {
                Some(number.fract() != 0.0 && number.abs() < 10.0)
            }
            _ => None,
        }
    }
}
