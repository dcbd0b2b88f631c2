//! A score as a player would explain it.

use alloc::{format, string::String, vec::Vec};
use core::fmt;

use crate::{Score, Theme, order::sorted_by};

/// Why a position has its score, in a player's words. Scores are final centipawns for White.
///
/// It displays as a short text that leaves out what is near zero.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Assessment {
    /// The score for White, as the stack evaluates it.
    pub score: Score,
    /// The chances that White wins, that the game is drawn, and that White loses.
    pub wdl: [f64; 3],
    /// One for each of [`Theme::ALL`], but for [`Theme::Other`] only if the stack has such a term.
    /// They add up to the score.
    pub themes: Vec<Finding>,
    /// Every man on the board, by rising square.
    pub men: Vec<Standing>,
    /// The players' words that the reasons use, in alphabetical order.
    pub glossary: Vec<Definition>,
    pub(crate) sides: [&'static str; 2],
}

/// What one theme adds to the score.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Finding {
    /// The theme.
    pub theme: Theme,
    /// For White.
    pub score: i32,
    /// The few main reasons, the largest first. Smaller ones make up the rest of the score.
    pub reasons: Vec<Reason>,
}

/// Something on the board, and what it is worth.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reason {
    /// A sentence without a full stop, such as `Black's pawn on d5 is isolated`.
    pub text: String,
    /// For White.
    pub score: i32,
    /// The squares that show it, in rising order, numbered as in [`Game`](crate::Game).
    pub squares: Vec<u8>,
}

/// How much better a man stands than an ordinary one of its kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Standing {
    /// The man's square.
    pub square: u8,
    /// For its owner, so that it is negative for a man of either side that stands badly.
    pub score: i32,
}

/// A word of the game, and what the reasons mean by it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub struct Definition {
    /// The word, as the reasons write it.
    pub word: &'static str,
    /// One or two sentences.
    pub meaning: &'static str,
}

impl Assessment {
    /// A theme or reason of fewer centipawns is not worth a player's attention.
    pub const NEAR_ZERO: i32 = 10;

    /// Who stands better, such as `White is slightly better`.
    #[inline]
    pub fn verdict(&self) -> String {
        let score = self.score.centipawns();
        let leader = self.sides[usize::from(score < 0)];
        match score.abs() {
            ..40 => "The position is about level".into(),
            40..130 => format!("{leader} is slightly better"),
            130..400 => format!("{leader} is clearly better"),
            400.. => format!("{leader} is winning"),
        }
    }

    /// The finding for this theme.
    pub fn theme(&self, theme: Theme) -> Option<&Finding> {
        self.themes.iter().find(|finding| finding.theme == theme)
    }

    /// The themes that are not [near zero](Self::NEAR_ZERO), the largest first, each with its
    /// reasons that are not. A level theme is kept if large reasons balance in it.
    #[inline]
    pub fn main_themes(&self) -> Vec<Finding> {
        let matters = |finding: &&Finding| {
            let is_large = |reason: &Reason| reason.score.abs() >= 2 * Self::NEAR_ZERO;
            finding.score.abs() >= Self::NEAR_ZERO || finding.reasons.iter().any(is_large)
        };
        let main: Vec<Finding> = self.themes.iter().filter(matters).cloned().collect();
        let mut main = sorted_by(main, |a, b| b.score.abs().cmp(&a.score.abs()));
        for finding in &mut main {
            // A theme keeps its first reason, unless that is next to nothing.
            let explains =
                |reason: &Reason| 2 * reason.score * finding.score.signum() >= Self::NEAR_ZERO;
            let first = finding.reasons.iter().find(|reason| explains(reason)).cloned();
            finding
                .reasons
                .retain(|r| r.score.abs() >= Self::NEAR_ZERO || first.as_ref() == Some(r));
        }
        main
    }

    /// [`wdl`](Self::wdl) in whole percentages that add up to 100.
    #[inline]
    pub fn percentages(&self) -> [u32; 3] {
        let [win, _, loss] = self.wdl.map(|chance| (100.0 * chance + 0.4999) as u32);
        [win, 100u32.saturating_sub(win + loss), loss]
    }
}

impl fmt::Display for Assessment {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ([white, black], [win, draw, loss]) = (self.sides, self.percentages());
        let sign = if self.score.centipawns() > 0 { "+" } else { "" };
        write!(f, "{}: {sign}{} centipawns for {white}.", self.verdict(), self.score)?;
        write!(f, "\n{white} wins {win}%, draw {draw}%, {black} wins {loss}%.")?;
        for (number, finding) in self.main_themes().iter().enumerate() {
            let gap = if number == 0 { "\n\n" } else { "\n" };
            write!(f, "{gap}{:+5}  {}", finding.score, finding.theme.title())?;
            for reason in &finding.reasons {
                write!(f, "\n{:9}{} ({:+})", "", reason.text, reason.score)?;
            }
        }
        Ok(())
    }
}
