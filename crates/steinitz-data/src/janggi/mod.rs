//! Janggi's pasted FENs, `.gib` records and PGN.

mod moves;
mod pgn;
mod replay;
mod result;
mod san;
mod tags;
mod text;

use steinitz_board::SanError;
use steinitz_core::{Color, Game};
use steinitz_janggi::{Move, POINT, Position, Rules};

use self::{pgn::Kind, text::Span};
use crate::{
    FenFields, Readable, Record, Skip, Transcript,
    games::{self, pgn::Notation},
    transcripts,
};

impl Readable for Position {
    const RECORD_EXTENSION: &'static str = "gib";
    const RECORD_EXTENSIONS: &'static [&'static str] = &["gib", "pgn"];

    fn from_fields(
        fields: &FenFields<'_>,
        rules: Rules,
        repairs: &mut Vec<String>,
    ) -> Result<Self, String> {
        let FenFields { board, side, castling, en_passant, halfmove_clock, fullmove_number } =
            *fields;
        for (field, what) in [(castling, "castling rights"), (en_passant, "en passant square")] {
            if field.contains(|c| c != '-') {
                repairs.push(format!("dropped the {what} `{field}`, which Janggi does not have"));
            }
        }
        let side = ["w", "b"][side.index()];
        Self::from_fen(&format!("{board} {side} {halfmove_clock} {fullmove_number}"), rules)
            .map_err(|error| error.to_string())
    }

    fn material_lead(&self) -> i32 {
        (POINT as f32 * (self.points(Color::White) - self.points(Color::Black))) as i32
    }

    fn parse_move(&self, text: &str) -> Result<Move, String> {
        san::parse(self, text).map_err(|error| error.to_string())
    }

    fn record_splitter() -> impl FnMut(&[u8]) -> bool {
        text::splitter()
    }

    fn read_records(text: &[u8], rules: Rules) -> Vec<Result<Record<Self>, Skip>> {
        records(text, rules, false)
    }

    fn read_scored_records(text: &[u8], rules: Rules) -> Vec<Result<Record<Self>, Skip>> {
        records(text, rules, true)
    }

    fn read_transcripts(text: &[u8], rules: Rules) -> Vec<Transcript<Self>> {
        pgn::transcripts(text, rules)
    }
}

fn records(bytes: &[u8], rules: Rules, with_scores: bool) -> Vec<Result<Record<Position>, Skip>> {
    let text = text::decode(bytes);
    let parts = text::take_apart(&text);
    match Kind::of(&text, &parts) {
        Kind::Title => parts.check_closed().err().map(Err).into_iter().collect(),
        Kind::Pgn => games::pgn::games(text::characters(bytes).as_bytes(), rules, with_scores),
        Kind::Gib => vec![parts.check_closed().and_then(|()| replay::read(&parts, rules))],
    }
}

impl Notation for Position {
    fn variant(name: &[u8], usual: Rules) -> Result<Rules, Skip> {
        transcripts::named_rules::<Self>(name, usual)
    }

    fn move_named(&self, word: &[u8]) -> Result<Move, SanError> {
        san::parse(self, str::from_utf8(word).map_err(|_| SanError::Syntax)?)
    }

    fn after_the_end(&self, word: &[u8], rules: Rules) -> Option<Self> {
        let resumed = transcripts::resumed(self, rules);
        resumed.move_named(word).ok().map(|mv| resumed.after(mv))
    }

    /// A record that was written as PGN keeps the words of its result.
    fn check_tag(name: &[u8], value: &[u8]) -> Result<(), Skip> {
        match name == pgn::RESULT_TAG.as_bytes() {
            true => result::check_decided_on_board(Span {
                text: &String::from_utf8_lossy(value),
                line: 1,
            }),
            false => Ok(()),
        }
    }
}
