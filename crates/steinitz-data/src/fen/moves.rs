//! The moves that follow a pasted position.

use crate::{
    Readable,
    chess::tokens::{Token, Tokens, to_plain},
    error::quote,
};

/// Plays the main line of what follows the word `moves`, if `after` starts with that.
pub(super) fn play<G: Readable>(mut position: G, after: &str) -> Result<G, String> {
    let command = after.split(['"', '\'', ';', '`']).next().unwrap_or_default().trim_start();
    let (first, moves) = command.split_once([' ', '\t']).unwrap_or((command, ""));
    if !first.eq_ignore_ascii_case("moves") {
        return Ok(position);
    }
    let mut depth = 0_usize;
    for token in Tokens::new(&to_plain(moves.as_bytes())) {
        match token {
            Token::Open => depth += 1,
            Token::Close => depth = depth.checked_sub(1).ok_or("a `)` closes no variation")?,
            Token::OpenComment(_) => return Err("a comment is never closed".into()),
            Token::Tag { .. } => return Err("a tag stands among the moves".into()),
            Token::Word(word) if depth == 0 => {
                position = position.after(named_move(&position, word)?);
            }
            _ => {}
        }
    }
    if depth > 0 { Err("a variation is never closed".into()) } else { Ok(position) }
}

/// Whether `after` reads as moves that lack the word `moves`, and not as a table's next column.
pub(super) fn starts_with_move<G: Readable>(position: &G, after: &str) -> bool {
    let first = Tokens::new(after.as_bytes()).find(|&token| token != Token::MoveNumber);
    after.starts_with(' ')
        && matches!(first, Some(Token::Word(word)) if named_move(position, word).is_ok())
}

/// The move that a word names, or an error that says whose move it is and what is wrong with it.
pub(crate) fn named_move<G: Readable>(position: &G, word: &[u8]) -> Result<G::Move, String> {
    let word = String::from_utf8_lossy(word);
    // UCI in capitals comes last, since `B2c3` is a bishop's move where a bishop can make it.
    position.parse_move(&word).or_else(|cause| {
        position.parse_uci(&word.to_ascii_lowercase()).ok_or_else(|| {
            let side = G::SIDES[position.side_to_move().index()];
            format!("{side}'s move {}, {}: {cause}", position.fullmove_number(), quote(&word))
        })
    })
}
