//! The four rule sets.

use alloc::string::String;
use core::{fmt, str::FromStr};

/// A rule set. The names are Fairy-Stockfish's: `janggi`, `janggitraditional`, `janggimodern` and
/// `janggicasual`. When parsing, the `janggi` in front may be left out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Rules {
    /// Tournament rules: bikjang applies, and points decide what would be a draw.
    #[default]
    Janggi,
    /// Bikjang applies, and games can be drawn.
    Traditional,
    /// Online rules: no bikjang, points decide, and shuttling one piece loses.
    Modern,
    /// No bikjang, and games can be drawn.
    Casual,
}

impl Rules {
    pub(super) const ALL: [Self; 4] = [Self::Janggi, Self::Traditional, Self::Modern, Self::Casual];

    /// Whether facing kings oblige the side to move to part them or to end the game.
    pub const fn has_bikjang(self) -> bool {
        matches!(self, Self::Janggi | Self::Traditional)
    }

    /// Whether points decide a game that nobody has won outright.
    pub const fn counts_points(self) -> bool {
        matches!(self, Self::Janggi | Self::Modern)
    }

    /// How often a position must occur to end the game.
    pub(super) const fn repetitions(self) -> usize {
        if matches!(self, Self::Modern) { 4 } else { 3 }
    }

    /// How many half-moves without a capture end the game.
    pub const fn move_limit(self) -> u16 {
        if matches!(self, Self::Modern) { 200 } else { 100 }
    }

    const fn name(self) -> &'static str {
        ["janggi", "janggitraditional", "janggimodern", "janggicasual"][self as usize]
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Rules {
    type Err = ParseRulesError;

    fn from_str(text: &str) -> Result<Self, ParseRulesError> {
        let names = |rules: &Self| {
            let (full, short) = (rules.name(), &rules.name()["janggi".len()..]);
            text.eq_ignore_ascii_case(full)
                || (!text.is_empty() && text.eq_ignore_ascii_case(short))
        };
        Self::ALL.into_iter().find(names).ok_or_else(|| ParseRulesError(text.into()))
    }
}

/// A name that is not one of the [`Rules`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ParseRulesError(String);

impl fmt::Display for ParseRulesError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "unknown Janggi rules `{}`: choose janggi, janggitraditional, janggimodern or janggicasual",
            self.0
        )
    }
}

impl core::error::Error for ParseRulesError {}
