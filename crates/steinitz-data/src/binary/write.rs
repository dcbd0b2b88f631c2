//! From samples and games to bytes.

use std::{any::Any, io::Write, iter};

use steinitz_board::Position;
use steinitz_core::{Game, Score};

use super::{SampleFormat, bullet, cast, marlin, viri};
use crate::Sample;

/// Why a [`SampleFormat`] cannot hold a position or a game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Unwritable(pub(super) String);

impl SampleFormat {
    /// Adds a sample to `out`. In viriformat it becomes a game of one move, which nobody played.
    ///
    /// # Errors
    /// If the format cannot hold it, in which case nothing is added.
    pub fn write<G: Game>(self, sample: &Sample<G>, out: &mut Vec<u8>) -> Result<(), Unwritable> {
        if self == Self::Text {
            writeln!(out, "{sample}").expect("a vector takes any text");
            return Ok(());
        }
        let position = self.chess(&sample.position)?;
        self.write_chess(position, sample.score, sample.result, out)
            .map_err(|cause| Unwritable(format!("{self} cannot hold the position: {cause}")))
    }

    /// Adds a game to `out`: in viriformat its `moves`, and in the others the samples that are
    /// `kept` of it. Each move is legal, and comes with White's score for the position before it,
    /// where a mate is [`Score::MAX`] or [`Score::MIN`]. The `result` is White's points.
    ///
    /// # Errors
    /// If the format cannot hold all of it, in which case nothing is added.
    pub fn write_game<G: Game>(
        self,
        start: &G,
        moves: impl IntoIterator<Item = (G::Move, Score)>,
        result: f32,
        kept: &[Sample<G>],
        out: &mut Vec<u8>,
    ) -> Result<(), Unwritable> {
        if self != Self::Viri {
            let before = out.len();
            let written = kept.iter().try_for_each(|sample| self.write(sample, out));
            return written.inspect_err(|_| out.truncate(before));
        }
        let start = self.chess(start)?;
        result_byte(result)
            .and_then(|result| viri::write(start, moves.into_iter().filter_map(cast), result, out))
            .map_err(|cause| Unwritable(format!("{self} cannot hold the game: {cause}")))
    }

    fn chess<G: Game>(self, position: &G) -> Result<&Position, Unwritable> {
        (position as &dyn Any).downcast_ref().ok_or_else(|| self.only_chess::<G>())
    }

    fn write_chess(
        self,
        position: &Position,
        score: Option<Score>,
        result: Option<f32>,
        out: &mut Vec<u8>,
    ) -> Result<(), String> {
        let score = score.ok_or("it has no score")?;
        let result = result_byte(result.ok_or("it has no result")?)?;
        if self == Self::Viri {
            let mv = viri::stand_in(position).ok_or("it has no legal move to carry its score")?;
            viri::write(position, iter::once((mv, score)), result, out)
        } else if self == Self::Marlin {
            marlin::write(position, score.into(), result, out)
        } else {
            bullet::write(position, score.into(), result, out);
            Ok(())
        }
    }
}

fn result_byte(points: f32) -> Result<u8, String> {
    match points {
        0.0 | 0.5 | 1.0 => Ok((2.0 * points) as u8),
        _ => Err(format!("its result, {points}, is not a win, a draw or a loss")),
    }
}
