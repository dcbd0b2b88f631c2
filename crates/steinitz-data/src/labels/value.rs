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
    /// A mate score, such as `#-3`, by its sign; 0 where the side to move is mated.
    Mate(f64),
    /// The word `cp` or `mate`, which says what kind of score stands beside it.
    Kind { mate: bool },
    /// A mark that there is no value.
    Missing,
    /// Anything else.
    Other,
}

impl Value {
    pub(super) fn parse(text: &str) -> Self {
        // Nearly every line has one of these.
        match text.as_bytes() {
            b"0.0" => return Self::Decimal(0.0),
            b"0.5" => return Self::Decimal(0.5),
            b"1.0" => return Self::Decimal(1.0),
            b"0-1" => return Self::Verdict(0.0),
            b"1/2-1/2" => return Self::Verdict(0.5),
            b"1-0" => return Self::Verdict(1.0),
            b"" => return Self::Missing,
            _ => {}
        }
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
        let after = |word: &str| {
            let (start, rest) = unsigned.split_at_checked(word.len())?;
            start.eq_ignore_ascii_case(word).then(|| rest.trim_start())
        };
        let (mate, centipawns) = match unsigned.as_bytes() {
            [b'#' | b'M', b'+' | b'-' | b'0'..=b'9', ..] => (Some(&unsigned[1..]), None),
            [b'M' | b'm', b'a' | b'A', ..] => (after("mate in").or_else(|| after("mate")), None),
            [b'C' | b'c', b'p' | b'P', ..] => (None, after("cp ")),
            _ => (None, None),
        };
        if let Some(whole) = centipawns.and_then(|number| number.parse::<i32>().ok()) {
            return Self::Whole(whole.into());
        }
        if let Some(moves) = mate.filter(|moves| moves.parse::<i16>().is_ok()) {
            return Self::Mate(match moves {
                _ if text.starts_with('-') || moves.starts_with('-') => -1.0,
                "0" if text == unsigned => 0.0,
                _ => 1.0,
            });
        }
        let is = |words: &[&str]| words.iter().any(|word| word.eq_ignore_ascii_case(text));
        if is(&["1:0", "1 - 0", "white", "win", "w", "cho"]) {
            Self::Verdict(1.0)
        } else if is(&["0:1", "0 - 1", "black", "loss", "l", "b", "han"]) {
            Self::Verdict(0.0)
        } else if is(&["1/2", "½-½", "½", "0.5-0.5", "1/2 - 1/2", "½:½", "draw", "d"]) {
            Self::Verdict(0.5)
        } else if is(&["-", "none", "null", "na", "n/a", "\\N"]) {
            Self::Missing
        } else if unsigned.eq_ignore_ascii_case("inf") {
            Self::Mate(if text.starts_with('-') { -1.0 } else { 1.0 })
        } else if is(&["cp", "centipawn", "centipawns", "mate"]) {
            Self::Kind { mate: text.len() == "mate".len() }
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

    /// Whether this is a result on one of the usual scales.
    pub(super) fn may_be_a_result(self) -> bool {
        matches!(self, Self::Verdict(_) | Self::Whole(-1.0..=2.0) | Self::Decimal(0.0..=1.0))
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
