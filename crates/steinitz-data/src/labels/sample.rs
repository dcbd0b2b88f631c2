//! A labelled position, and the line that we write for it.

use std::fmt;

use steinitz_core::Score;

/// A position with its labels, which take White's view.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Sample<G> {
    /// The position.
    pub position: G,
    /// What an engine made of it.
    pub score: Option<Score>,
    /// White's points from the game, from 0 to 1.
    pub result: Option<f32>,
}

impl<G> Sample<G> {
    /// A position with these labels.
    pub fn new(position: G, score: Option<Score>, result: Option<f32>) -> Self {
        Self { position, score, result }
    }
}

/// `FEN | score | result`, or `FEN | result` where there is no score. A score without a result is
/// followed by a dash, so that a score of 0 or 1 is never read back as a result.
impl<G: fmt::Display> fmt::Display for Sample<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.position)?;
        if let Some(score) = self.score {
            write!(f, " | {score}")?;
        }
        match self.result {
            Some(1.0) => f.write_str(" | 1.0"),
            Some(0.5) => f.write_str(" | 0.5"),
            Some(0.0) => f.write_str(" | 0.0"),
            Some(result) => write!(f, " | {result}"),
            None if self.score.is_some() => f.write_str(" | -"),
            None => Ok(()),
        }
    }
}
