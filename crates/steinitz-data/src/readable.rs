//! What a game must add for its files to be read.

use steinitz_core::Game;

use crate::{FenFields, Record, Skip, Transcript, transcripts};

/// What may follow a move without changing which move it is.
pub(crate) const MARKS: [char; 4] = ['+', '#', '!', '?'];

/// A game whose FENs and game records this crate can read.
///
/// Everything else (decompression, the wrappings of a pasted FEN, labels, limits, threads) is the
/// same for every game.
pub trait Readable: Game {
    /// The extension of files of game records, in lower case and without the dot.
    const RECORD_EXTENSION: &'static str;

    /// Every extension that is read in a folder or an archive.
    const RECORD_EXTENSIONS: &'static [&'static str] = &[Self::RECORD_EXTENSION];

    /// Builds the position of a pasted FEN, adding a sentence to `repairs` for each thing mended.
    ///
    /// # Errors
    /// The cause, if the fields make no legal position.
    fn from_fields(
        fields: &FenFields<'_>,
        rules: Self::Rules,
        repairs: &mut Vec<String>,
    ) -> Result<Self, String>;

    /// White's lead by a plain count of material, in centipawns. It shows whose side labels take.
    fn material_lead(&self) -> i32;

    /// The legal move that `text` names, as [`Game::san`] or [`Game::uci`] writes it, with any marks
    /// such as `+` or `!?`.
    ///
    /// # Errors
    /// The cause, unless exactly one legal move fits.
    fn parse_move(&self, text: &str) -> Result<Self::Move, String> {
        let text = text.trim_end_matches(MARKS);
        let is_named = |&mv: &Self::Move| self.san(mv).trim_end_matches(MARKS) == text;
        let found = self.parse_uci(text).or_else(|| self.legal_moves().into_iter().find(is_named));
        found.ok_or_else(|| "illegal move".into())
    }

    /// A function that is shown each line of one file in turn, and says whether the line opens a
    /// new record. It runs on one thread, so it should be quick.
    fn record_splitter() -> impl FnMut(&[u8]) -> bool;

    /// Replays the games in `text`, which runs from one split to the next. Lines end in `\n`, and
    /// the bytes are as in the file, except that UTF-16 has become UTF-8.
    fn read_records(text: &[u8], rules: Self::Rules) -> Vec<Result<Record<Self>, Skip>>;

    /// As [`read_records`](Self::read_records), with the [scores](Record::scores) of the comments.
    /// Unless a game says otherwise, its records have none.
    fn read_scored_records(text: &[u8], rules: Self::Rules) -> Vec<Result<Record<Self>, Skip>> {
        Self::read_records(text, rules)
    }

    /// The games in the same kind of `text`, each kept whole. Unless a game says otherwise, the text
    /// is PGN, in which a `Variant` tag names one of the game's rule sets.
    fn read_transcripts(text: &[u8], rules: Self::Rules) -> Vec<Transcript<Self>> {
        transcripts::from_pgn(text, rules, transcripts::named_rules::<Self>)
    }
}
