//! A replayed game, or why there is none.

use std::fmt;

use steinitz_core::Score;

use crate::{FenError, error::quote, limits};

/// A finished game.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Record<G> {
    /// Every position, from the first to the last.
    pub positions: Vec<G>,
    /// White's points: 1, 0.5 or 0.
    pub result: f32,
    /// White's score for each position, where the game's comments give one. Only
    /// [`read_scored_records`](crate::Readable::read_scored_records) fills it.
    pub scores: Vec<Option<Score>>,
}

impl<G> Record<G> {
    /// A game that went through `positions` and gave White `result` points.
    pub fn new(positions: Vec<G>, result: f32) -> Self {
        Self { positions, result, scores: Vec::new() }
    }
}

/// Why a game is left out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum SkipCause {
    /// It was played under other rules.
    Variant,
    /// It has no result.
    Unfinished,
    /// The clock decided it, so its result says little about its positions.
    Clock,
    /// A crash, a lost connection or a forfeit decided it.
    Crash,
    /// It has an illegal move, or starts from an illegal position.
    Illegal,
    /// Its text is broken, or contradicts itself.
    Malformed,
    /// It is past one of the [`limits`].
    Limit,
}

impl SkipCause {
    /// Whether the user should hear of each such game, as opposed to a count of games that are sound
    /// but of no use as labels.
    pub fn is_fault(self) -> bool {
        matches!(self, Self::Illegal | Self::Malformed | Self::Limit)
    }
}

/// One lower-case word.
impl fmt::Display for SkipCause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Variant => "variant",
            Self::Unfinished => "unfinished",
            Self::Clock => "clock",
            Self::Crash => "crash",
            Self::Illegal => "illegal",
            Self::Malformed => "malformed",
            Self::Limit => "limit",
        })
    }
}

/// A game that is left out.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{file}, line {line}: {detail}")]
#[non_exhaustive]
pub struct Skip {
    /// The kind of reason.
    pub cause: SkipCause,
    /// The reason in full.
    pub detail: String,
    /// The file's name, which [`GameFiles`](crate::GameFiles) fills in.
    pub file: String,
    /// The line, from 1, in the text that was read.
    pub line: u64,
}

impl Skip {
    /// A game that is left out for something on its first line, or on none in particular.
    pub fn new(cause: SkipCause, detail: impl Into<String>) -> Self {
        Self { cause, detail: detail.into(), file: String::new(), line: 1 }
    }

    pub(crate) fn bad_fen(cause: &FenError) -> Self {
        Self::new(SkipCause::Illegal, format!("the FEN tag is bad: {cause}"))
    }

    pub(crate) fn other_variant(name: &[u8]) -> Self {
        let name = quote(&String::from_utf8_lossy(name));
        Self::new(SkipCause::Variant, format!("the game is of another variant, {name}"))
    }

    /// A game of more than [`limits::GAME_PLIES`].
    pub fn too_many_moves() -> Self {
        let limit = limits::GAME_PLIES;
        Self::new(
            SkipCause::Limit,
            format!("the game is longer than the limit of {limit} half-moves"),
        )
    }
}
