//! What a search thinks a position is worth.

use std::fmt;

use steinitz_core::Score;

/// The value of having won already. A win that is `n` half-moves away is worth `n` less.
pub(super) const WIN: i32 = 30_000;
/// Beyond every value.
pub(super) const INFINITE: i32 = WIN + 1;

/// Whether a value is a forced win or loss, rather than an estimate.
pub(super) const fn is_decisive(value: i32) -> bool {
    value.abs() > Score::MAX.centipawns()
}

/// A search's verdict, for the side to move. `Display` writes it as UCI does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Value {
    /// An estimate.
    Centipawns(i32),
    /// A forced win in so many moves or, at zero and below, a forced loss.
    Mate(i32),
}

impl Value {
    /// The label that a forced win gets in a file of positions. No other label is higher.
    pub const MATE_LABEL: i32 = 10_000;

    pub(super) const fn from_search(value: i32) -> Self {
        if !is_decisive(value) {
            Self::Centipawns(value)
        } else if value > 0 {
            Self::Mate((WIN - value + 1) / 2)
        } else {
            Self::Mate(-(WIN + value) / 2)
        }
    }

    /// The value as a label: an estimate times `scale`, or the highest label for a mate.
    pub fn to_score(self, scale: f64) -> Score {
        let centipawns = match self {
            Self::Centipawns(centipawns) => (f64::from(centipawns) * scale).round() as i32,
            Self::Mate(1..) => Self::MATE_LABEL,
            Self::Mate(_) => -Self::MATE_LABEL,
        };
        Score::new(centipawns.clamp(-Self::MATE_LABEL, Self::MATE_LABEL))
    }

    /// Reads the two words that `Display` writes.
    pub(crate) fn parse(unit: &str, number: &str) -> Option<Self> {
        match unit {
            "cp" => number.parse().ok().map(Self::Centipawns),
            "mate" => number.parse().ok().map(Self::Mate),
            _ => None,
        }
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Centipawns(centipawns) => write!(f, "cp {centipawns}"),
            Self::Mate(moves) => write!(f, "mate {moves}"),
        }
    }
}
