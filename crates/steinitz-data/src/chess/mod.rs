//! Chess: the repairs that its FENs need, and PGN.

mod fen;
pub(crate) mod tags;
pub(crate) mod tokens;

use steinitz_board::{Move, Piece, Position, Rules, SanError};

use crate::{
    FenFields, Readable, Record, Skip, Transcript,
    games::pgn::{self, Notation},
    transcripts,
};

impl Readable for Position {
    const RECORD_EXTENSION: &'static str = "pgn";

    fn from_fields(
        fields: &FenFields<'_>,
        rules: Rules,
        repairs: &mut Vec<String>,
    ) -> Result<Self, String> {
        fen::position(fields, rules, repairs)
    }

    fn material_lead(&self) -> i32 {
        let setup = self.setup();
        let lead = |piece: Piece| {
            let [white, black] =
                setup.sides.map(|side| (side & setup.pieces[piece.index()]).count() as i32);
            white - black
        };
        Piece::ALL
            .into_iter()
            .zip([100, 300, 300, 500, 900])
            .map(|(piece, value)| lead(piece) * value)
            .sum()
    }

    fn parse_move(&self, text: &str) -> Result<Move, String> {
        self.parse_san(text).map_err(|error| error.to_string())
    }

    fn record_splitter() -> impl FnMut(&[u8]) -> bool {
        let mut splitter = tokens::Splitter::default();
        move |line| splitter.opens_game(line)
    }

    fn read_records(text: &[u8], rules: Rules) -> Vec<Result<Record<Self>, Skip>> {
        pgn::games(text, rules, false)
    }

    fn read_scored_records(text: &[u8], rules: Rules) -> Vec<Result<Record<Self>, Skip>> {
        pgn::games(text, rules, true)
    }

    fn read_transcripts(text: &[u8], rules: Rules) -> Vec<Transcript<Self>> {
        transcripts::from_pgn(text, rules, tags::rules)
    }
}

impl Notation for Position {
    fn variant(name: &[u8], usual: Rules) -> Result<Rules, Skip> {
        tags::rules(name, usual)
    }

    #[inline]
    fn move_named(&self, word: &[u8]) -> Result<Move, SanError> {
        self.parse_san(word)
    }
}
