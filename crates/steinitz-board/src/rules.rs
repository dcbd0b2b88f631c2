//! Standard chess and Chess960.

use core::{fmt, str::FromStr};

/// How games start, and how castling is written. A [`Position`](crate::Position) plays both alike.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Rules {
    /// `KQkq` name corner rooks beside a king on the e-file, and UCI castles with `e1g1`.
    #[default]
    Chess,
    /// `KQkq` name the outermost rooks, and UCI castles by the king taking its rook.
    Chess960,
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Chess => "chess",
            Self::Chess960 => "chess960",
        })
    }
}

/// The text names no rule set.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ParseRulesError;

impl fmt::Display for ParseRulesError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("unknown rules: expected chess or chess960")
    }
}

impl core::error::Error for ParseRulesError {}

impl FromStr for Rules {
    type Err = ParseRulesError;

    #[inline]
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text.to_ascii_lowercase().as_str() {
            "chess" | "standard" => Ok(Self::Chess),
            "chess960" | "fischerandom" => Ok(Self::Chess960),
            _ => Err(ParseRulesError),
        }
    }
}
