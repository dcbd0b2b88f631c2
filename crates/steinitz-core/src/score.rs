//! Scores in centipawns, and their scale.

use core::{fmt, ops::Neg};

use crate::{Color, odds};

/// A static score in centipawns, always within [`MIN`](Self::MIN) and [`MAX`](Self::MAX).
///
/// ```
/// use steinitz_core::Score;
///
/// assert_eq!(Score::ZERO.expected_result(), 0.5);
/// assert_eq!(Score::from_expected_result(10.0 / 11.0), Score::new(400));
/// assert_eq!(Score::new(i32::MIN), -Score::MAX);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Score(i32);

impl Score {
    /// A level position.
    pub const ZERO: Self = Self(0);
    /// The highest static score. The rest of an `i16` is free for a search's mate scores.
    pub const MAX: Self = Self(20_000);
    /// The lowest static score.
    pub const MIN: Self = Self(-Self::MAX.0);
    /// The lead, in centipawns, at which the odds are ten to one.
    pub const SCALE: f64 = 400.0;

    /// A score of so many centipawns, held within the bounds.
    #[inline(always)]
    pub const fn new(centipawns: i32) -> Self {
        if centipawns > Self::MAX.0 {
            Self::MAX
        } else if centipawns < Self::MIN.0 {
            Self::MIN
        } else {
            Self(centipawns)
        }
    }

    /// The score as a number.
    #[inline(always)]
    pub const fn centipawns(self) -> i32 {
        self.0
    }

    /// Turns a score for White into one for `side`, or back.
    #[inline(always)]
    pub const fn for_side(self, side: Color) -> Self {
        Self(self.0 * side.sign())
    }

    /// The points to expect from the game, from 0 to 1: `1 / (1 + 10^(-score / 400))`.
    pub fn expected_result(self) -> f64 {
        let odds = odds::of_lead(self.0.unsigned_abs());
        (if self.0 < 0 { 1.0 } else { odds }) / (1.0 + odds)
    }

    /// The nearest score with this expected result. 0 and 1 give the bounds, and NaN gives zero.
    pub fn from_expected_result(result: f64) -> Self {
        // A negative zero would turn the odds round.
        let ours = result.clamp(0.0, 1.0).abs();
        let theirs = 1.0 - ours;
        Self::new(odds::lead_at(ours / theirs) - odds::lead_at(theirs / ours))
    }
}

impl Neg for Score {
    type Output = Self;

    #[inline(always)]
    fn neg(self) -> Self {
        Self(-self.0)
    }
}

impl From<Score> for i32 {
    fn from(score: Score) -> Self {
        score.0
    }
}

/// Every score fits, which suits a transposition table.
impl From<Score> for i16 {
    fn from(score: Score) -> Self {
        score.0 as Self
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
