//! Games that keep their text, so that they can be written back with notes.

mod notes;
mod read;

use std::ops::Range;

pub use notes::Note;
pub(crate) use read::{from_pgn, named_rules, resumed};
use steinitz_core::Game;

use crate::Skip;

/// A game as it was written in PGN, with its main line as far as that can be played.
///
/// ```
/// use steinitz_board::{Position, Rules};
/// use steinitz_data::{Note, Readable};
///
/// let games = Position::read_transcripts(b"1. e4! {Best by test} (1. d4) e5 *", Rules::Chess);
/// assert_eq!(games[0].moves.len(), 2);
/// assert_eq!(
///     games[0].with_notes(&[Note::new("0.31"), Note::new("0.25")]),
///     "1. e4! {[%eval 0.31]} {Best by test} (1. d4) e5 {[%eval 0.25]} *\n\n",
/// );
/// ```
#[derive(Clone, Debug)]
pub struct Transcript<G: Game> {
    /// The tags' names and values, in order.
    pub tags: Vec<(String, String)>,
    /// The position before each move, and the last one. Empty if the game's start is unknown.
    pub positions: Vec<G>,
    /// The moves of the main line.
    pub moves: Vec<G::Move>,
    /// Why the main line stops before the game's text does.
    pub fault: Option<Skip>,
    /// The line of the `FEN` tag, and what was mended in it.
    pub(crate) repairs: Option<(u64, Vec<String>)>,
    is_game: bool,
    text: String,
    /// One for each position.
    slots: Vec<Slot>,
}

/// The places in the text that belong to one position.
#[derive(Clone, Debug, Default)]
struct Slot {
    /// Where a note goes: after the move and its glyphs.
    at: usize,
    /// Each comment, with its braces or its semicolon.
    comments: Vec<Range<usize>>,
}

impl<G: Game> Transcript<G> {
    /// False for text that stands apart from any game, such as a file's title.
    pub fn is_game(&self) -> bool {
        self.is_game
    }

    /// What the game's comments say after so many half-moves of the main line, in plain words:
    /// without commands such as `[%clk 0:03:00]`, and without the sentence of an earlier [`Note`].
    pub fn comments(&self, ply: usize) -> Vec<String> {
        let words = self.raw_comments(ply).map(notes::prose);
        words.filter(|words| !words.is_empty()).collect()
    }

    fn raw_comments(&self, ply: usize) -> impl Iterator<Item = &str> {
        let places = self.slots.get(ply).into_iter().flat_map(|slot| &slot.comments);
        places.map(|place| &self.text[place.clone()])
    }
}
