//! Janggi's pasted FENs and `.gib` records.

mod moves;
mod pgn;
mod replay;
mod san;
mod tags;
mod text;

use steinitz_core::{Color, Game};
use steinitz_janggi::{Move, POINT, Position, Rules};

use crate::{FenFields, Readable, Record, Skip, Transcript};

impl Readable for Position {
    const RECORD_EXTENSION: &'static str = "gib";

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
        let text = text::decode(text);
        let parts = text::take_apart(&text);
        match parts.check_closed() {
            Ok(()) if !parts.is_record() => Vec::new(),
            closed => vec![closed.and_then(|()| replay::read(&parts, rules))],
        }
    }

    fn read_transcripts(text: &[u8], rules: Rules) -> Vec<Transcript<Self>> {
        pgn::transcripts(text, rules)
    }
}
