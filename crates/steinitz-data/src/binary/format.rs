//! Which format a file has.

use std::{fmt, path::Path};

use steinitz_board::Position;
use steinitz_core::Game;

use super::{Unwritable, bullet, cast, marlin, viri};
use crate::files::extension;

/// How labelled positions are stored. All but [`Text`](Self::Text) hold only chess, and need both a
/// score and a result.
///
/// ```
/// use steinitz_board::{Position, Rules};
/// use steinitz_core::Score;
/// use steinitz_data::{Input, LabelOptions, Sample, SampleFormat, SampleReader};
///
/// let sample = Sample::new(Position::default(), Some(Score::new(31)), Some(0.5));
/// let mut bytes = Vec::new();
/// SampleFormat::Marlin.write(&sample, &mut bytes)?;
///
/// let mut options = LabelOptions::default();
/// options.format = Some(SampleFormat::Marlin);
/// let input = Input::new("example", std::io::Cursor::new(bytes))?;
/// assert_eq!(SampleReader::new(input, Rules::Chess, &options)?.next().transpose()?, Some(sample));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum SampleFormat {
    /// Lines, read in any dialect and written as [`Sample`](crate::Sample) displays them.
    #[default]
    Text,
    /// bulletformat. It keeps the board as the side to move sees it, and nothing else of a FEN.
    Bullet,
    /// marlinformat, which keeps all of a FEN.
    Marlin,
    /// viriformat, which keeps whole games with a score for each move.
    Viri,
}

impl SampleFormat {
    /// The format that a name such as `games.vf` or `train.bullet.zst` stands for. Engines use
    /// `.bin` and `.data` for all of them, so those stand for none.
    pub fn of_path(path: impl AsRef<Path>) -> Option<Self> {
        match &*extension(path.as_ref()) {
            "bullet" | "bulletformat" | "bf" => Some(Self::Bullet),
            "marlin" | "marlinformat" => Some(Self::Marlin),
            "viri" | "viriformat" | "vf" => Some(Self::Viri),
            _ => None,
        }
    }

    /// Checks that the format can hold this game's positions.
    ///
    /// # Errors
    /// If it is for chess, and the game is another.
    pub fn check_game<G: Game>(self) -> Result<(), Unwritable> {
        match cast::<Option<G>, Option<Position>>(None) {
            None if self != Self::Text => Err(self.only_chess::<G>()),
            _ => Ok(()),
        }
    }

    pub(super) fn only_chess<G: Game>(self) -> Unwritable {
        Unwritable(format!("{self} holds only chess, not {}", G::NAME))
    }

    /// What a file's first record says of its format, as advice for a message. `None` for text.
    pub(crate) fn advice(head: &[u8]) -> Option<&'static str> {
        let (record, rest) = head.split_first_chunk()?;
        let first_move = rest.get(..viri::END.len()).filter(|&entry| entry != viri::END);
        let goes_on = |entry| viri::read(record, entry, &mut Vec::new()).is_ok();
        Some(match (bullet::read(record).is_ok(), marlin::read(record).is_ok()) {
            (false, false) => return None,
            (true, false) => "it looks like bulletformat",
            (true, true) => "it looks like bulletformat or marlinformat",
            (false, true) if first_move.is_some_and(goes_on) => "it looks like viriformat",
            (false, true) => "it looks like marlinformat",
        })
    }
}

/// The format's usual name, such as `bulletformat`.
impl fmt::Display for SampleFormat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Text => "text",
            Self::Bullet => "bulletformat",
            Self::Marlin => "marlinformat",
            Self::Viri => "viriformat",
        })
    }
}
