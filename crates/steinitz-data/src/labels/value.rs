//! What one cell says, before its column's meaning is known.

/// The content of a cell.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Value {
    /// A number without a decimal mark.
    Whole(f64),
    /// A number with a decimal mark.
    Decimal(f64),
    /// A result that can be nothing else, such as `1-0` or `draw`, in points.
    Verdict(f64),
    /// A mate score, such as `#-3`, by its sign.
    Mate(f64),
    /// A mark that there is no value.
    Missing,
    /// Anything else.
    Other,
}

impl Value {
    pub(super) fn parse(text: &str) -> Self {
        let unsigned = text.strip_prefix(['+', '-']).unwrap_or(text);
        if let Ok(whole) = text.parse::<i32>() {
            return Self::Whole(whole.into());
        }
        if unsigned.starts_with(|c: char| c.is_ascii_digit() || c == '.') && !text.ends_with('.') {
            let number = text.strip_suffix("cp").map_or(text, str::trim_end);
            if let Some(value) =
                number.parse().ok().or_else(|| number.replacen(',', ".", 1).parse().ok())
            {
                return if number.contains(['.', ',', 'e', 'E']) {
                    Self::Decimal(value)
                } else {
                    Self::Whole(value)
                };
            }
        }
        if let Some(moves) =
            unsigned.strip_prefix(['#', 'M']).filter(|moves| moves.parse::<i16>().is_ok())
        {
            return Self::Mate(if text.starts_with('-') || moves.starts_with('-') {
                -1.0
            } else {
                1.0
            });
        }
        let is = |words: &[&str]| words.iter().any(|word| word.eq_ignore_ascii_case(text));
        if is(&["1-0", "1:0", "1 - 0", "white", "win", "w", "cho"]) {
            Self::Verdict(1.0)
        } else if is(&["0-1", "0:1", "0 - 1", "black", "loss", "l", "b", "han"]) {
            Self::Verdict(0.0)
        } else if is(&["1/2-1/2", "1/2", "½-½", "½", "0.5-0.5", "1/2 - 1/2", "½:½", "draw", "d"])
        {
            Self::Verdict(0.5)
        } else if is(&["-", "", "none", "null", "na", "n/a"]) {
            Self::Missing
        } else if unsigned.eq_ignore_ascii_case("inf") {
            Self::Mate(if text.starts_with('-') { -1.0 } else { 1.0 })
        } else {
            Self::Other
        }
    }

    pub(super) fn number(self) -> Option<f64> {
        match self {
            Self::Whole(number) | Self::Decimal(number) => Some(number),
            _ => None,
        }
    }

    /// Whether this is a result and could hardly be a score.
    pub(super) fn is_plainly_a_result(self) -> bool {
        matches!(self, Self::Verdict(_) | Self::Decimal(0.0 | 0.5 | 1.0))
    }
}

/// Whether a word after a short FEN can be a result, and so need not be a broken counter.
pub(crate) fn is_result(word: &str) -> bool {
    match Value::parse(word) {
        Value::Verdict(_) => word.len() > 1,
        Value::Decimal(points) => (0.0..=1.0).contains(&points),
        _ => word == "*",
    }
}

/// The numbers in which a file writes a loss, a draw and a win.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct ResultScale {
    loss: f64,
    win: f64,
}

impl ResultScale {
    pub(super) const POINTS: Self = Self { loss: 0.0, win: 1.0 };
    const ALL: [Self; 4] = [
        Self::POINTS,
        Self { loss: 0.0, win: 2.0 },
        Self { loss: -1.0, win: 1.0 },
        Self { loss: 0.0, win: 100.0 },
    ];

    /// The scale that takes the most of `values`, the plainest of equals, with that number.
    pub(super) fn fit(values: &[Value]) -> (Self, usize) {
        let fits = |scale: Self| {
            (scale, values.iter().filter(|&&value| scale.points(value).is_some()).count())
        };
        let plain = fits(Self::POINTS);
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
        let points = (value.number()? - self.loss) / (self.win - self.loss);
        let between = self == Self::POINTS && (0.0..=1.0).contains(&points);
        (between || [0.0, 0.5, 1.0].contains(&points)).then_some(points.abs())
    }

    pub(super) fn describe(self) -> String {
        format!("{}, {} or {}", self.loss, f64::midpoint(self.loss, self.win), self.win)
    }
}

/// The unit of a file's scores.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum ScoreUnit {
    WholeCentipawns,
    Centipawns,
    Pawns,
    ExpectedResult,
}

impl ScoreUnit {
    pub(super) fn fit(values: &[Value]) -> Self {
        let numbers: Vec<f64> = values.iter().filter_map(|value| value.number()).collect();
        let share = |count: usize| count as f64 / numbers.len().max(1) as f64;
        let share_of = |test: fn(&f64) -> bool| share(numbers.iter().copied().filter(test).count());
        if share(values.iter().filter(|value| matches!(value, Value::Decimal(_))).count()) < 0.25 {
            Self::WholeCentipawns
        } else if share_of(|score| score.fract() != 0.0) < 0.25
            || share_of(|score| score.abs() > 40.0) > 0.15
        {
            Self::Centipawns
        } else if numbers.len() >= 8 && share_of(|score| (0.0..=1.0).contains(score)) == 1.0 {
            Self::ExpectedResult
        } else {
            Self::Pawns
        }
    }
}
