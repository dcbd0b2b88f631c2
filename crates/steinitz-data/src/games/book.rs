//! Opening books, of FENs or of PGN.

use std::{io::Read, ops::ControlFlow};

use super::pieces::{self, Piece};
use crate::{
    Error, FenList, Input, Pasted, Readable, Skip, SkipCause, Transcript,
    chess::tokens::{Token, Tokens, to_plain},
    fen::find_board,
    files::{Peeked, Text, extension},
};

/// As in `Qa1xb2+!?`.
const LONGEST_MOVE: usize = 9;

/// Hands over the openings of a book: the position on each line, as a [`FenList`] reads it, or in
/// PGN the position in which each game's main line ends. A bad line or game gives an error, and
/// reading goes on.
pub fn read_book<G: Readable>(
    input: Input,
    rules: G::Rules,
    mut take: impl FnMut(Result<Pasted<G>, Error>),
) {
    if !is_pgn::<G>(&input) {
        return FenList::new(input, rules).for_each(take);
    }
    let name = input.name().to_owned();
    let bad = |skip: Skip| Error::line(&name, skip.line, skip.detail);
    let read = pieces::split::<G>(&name, input.into_text(), |Piece { place, text }| {
        let Some(text) = text else {
            take(Err(bad(place.too_long())));
            return ControlFlow::Continue(());
        };
        for game in G::read_transcripts(&text, rules).into_iter().filter(Transcript::is_game) {
            let opening = opening(game, rules).map_err(|skip| bad(place.locate(skip)));
            take(opening.map(|pasted| Pasted { line: place.line(pasted.line), ..pasted }));
        }
        ControlFlow::Continue(())
    });
    read.unwrap_or_else(|error| take(Err(error)));
}

fn opening<G: Readable>(game: Transcript<G>, rules: G::Rules) -> Result<Pasted<G>, Skip> {
    if let Some(fault) = game.fault {
        return Err(fault);
    }
    // A `Variant` tag says how to read the game, but the caller says how to play on.
    let last = game.positions.last().map(G::to_string).unwrap_or_default();
    let position = G::from_fen(&last, rules)
        .map_err(|cause| Skip::new(SkipCause::Illegal, cause.to_string()))?;
    let (line, repairs) = game.repairs.unwrap_or((1, Vec::new()));
    Ok(Pasted { position, repairs, line })
}

/// Judges by the first lines, and by the name if those say nothing. A list may wrap its FENs in
/// tags, number them or follow them with moves, so only a line without a board speaks for PGN.
fn is_pgn<G: Readable>(input: &Input) -> bool {
    let mut head = Vec::new();
    // What cannot be decoded is reported when the input is read.
    _ = Peeked::new(input.head()).and_then(Text::new).and_then(|mut it| it.read_to_end(&mut head));
    // The last line may be cut off before its board.
    head.truncate(memchr::memrchr(b'\n', &head).unwrap_or(head.len()));
    let head = String::from_utf8_lossy(&to_plain(&head)).into_owned();
    let has_board = |line: &str| find_board::<G>(line).is_some();
    let is_pgn_line = |line: &str| {
        let mut tokens = Tokens::new(line.as_bytes());
        match (tokens.next(), tokens.next()) {
            (Some(Token::Tag { name, .. }), _) => name != b"FEN" && line.ends_with("\"]"),
            (Some(Token::MoveNumber), Some(Token::Word(word))) => {
                word.len() <= LONGEST_MOVE
                    && word.iter().any(|it| it.is_ascii_digit() || *it == b'-')
            }
            _ => false,
        }
    };
    head.lines().any(|line| !has_board(line) && is_pgn_line(line.trim()))
        || (extension(input.name().as_ref()) == "pgn" && !head.lines().any(has_board))
}
