//! Replaying the main lines of PGN.

use std::mem;

use steinitz_board::{Game, Position, Rules};

use super::{
    tags,
    tokens::{self, Token, Tokens},
};
use crate::{Record, Skip, SkipCause, error::quote, limits, read_fen};

pub(super) fn games(text: &[u8], rules: Rules) -> Vec<Result<Record<Position>, Skip>> {
    let text = tokens::to_plain(text);
    let mut tokens = Tokens::new(&text);
    let (mut games, mut game) = (Vec::new(), Replay::default());
    let (mut line, mut counted) = (1, 0);
    let mut finish = |game: Replay<'_>| {
        let at = game.fault.as_ref().map_or(game.start, |fault| fault.0).max(counted);
        if let Some(replayed) = game.finish() {
            games.push(replayed.map_err(|skip| {
                line += memchr::memchr_iter(b'\n', &text[counted..at]).count() as u64;
                counted = at;
                Skip { line, ..skip }
            }));
        }
    };
    while let Some(token) = tokens.next() {
        // The token's last byte, since a tag may have taken its line's end with it.
        let at = tokens.at - 1;
        if game.is_over_before(token) {
            finish(mem::replace(&mut game, Replay { start: at, ..Replay::default() }));
        }
        if let Err(skip) = game.take(token, rules)
            && game.fault.is_none()
        {
            let cut_off = match token {
                Token::OpenComment(comment) => !tokens::ends_with_result(comment),
                Token::Word(_) => skip.cause == SkipCause::Illegal && tokens.is_done(),
                _ => false,
            };
            game.fault =
                Some((at, if cut_off { Skip::new(SkipCause::Unfinished, CUT_OFF) } else { skip }));
        }
    }
    finish(game);
    games
}

const CUT_OFF: &str = "the game's text is cut off";

/// One game, as far as it has been read.
#[derive(Default)]
struct Replay<'a> {
    /// Where in the text it starts.
    start: usize,
    tagged: bool,
    event: Option<&'a [u8]>,
    fen: &'a [u8],
    variant: &'a [u8],
    tag_result: Option<f32>,
    in_moves: bool,
    numbered: bool,
    positions: Vec<Position>,
    /// What follows a null move was never played.
    passed: bool,
    depth: usize,
    /// The last comment, if no move has followed it.
    comment: &'a [u8],
    ending: Option<Option<f32>>,
    /// The first reason to leave the game out, and where in the text it stands.
    fault: Option<(usize, Skip)>,
}

impl<'a> Replay<'a> {
    #[inline]
    fn is_over_before(&self, token: Token<'_>) -> bool {
        match token {
            Token::Tag { name, .. } => self.in_moves || (name == b"Event" && self.event.is_some()),
            Token::Comment(_) | Token::OpenComment(_) => false,
            _ => self.ending.is_some(),
        }
    }

    #[inline]
    fn take(&mut self, token: Token<'a>, rules: Rules) -> Result<(), Skip> {
        let malformed = |detail| Err(Skip::new(SkipCause::Malformed, detail));
        self.in_moves |= !matches!(token, Token::Tag { .. } | Token::Comment(_));
        match token {
            Token::Tag { name, value } => return self.tag(name, value, rules),
            Token::OpenComment(_) => return malformed("a comment is never closed"),
            Token::Open => self.depth += 1,
            Token::Close if self.depth == 0 => return malformed("a `)` closes no variation"),
            Token::Close => self.depth -= 1,
            _ if self.depth > 0 => {}
            Token::Comment(comment) => self.comment = comment,
            Token::MoveNumber => self.numbered = true,
            Token::Result(result) => self.ending = Some(result),
            Token::Word(word) if self.fault.is_none() && !self.passed => {
                return self.play(word, rules);
            }
            Token::Word(_) => {}
        }
        if self.depth > limits::VARIATION_DEPTH && self.fault.is_none() {
            let detail = format!(
                "variations are nested deeper than the limit of {}",
                limits::VARIATION_DEPTH
            );
            return Err(Skip::new(SkipCause::Limit, detail));
        }
        Ok(())
    }

    fn tag(&mut self, name: &[u8], value: &'a [u8], rules: Rules) -> Result<(), Skip> {
        self.tagged = true;
        let is = |known: &str| name.eq_ignore_ascii_case(known.as_bytes());
        if is("Event") {
            self.event = Some(value);
        } else if is("Result") {
            self.tag_result = tokens::result(value).flatten();
        } else if is("FEN") {
            self.fen = value;
        } else if is("Variant") {
            self.variant = value;
            if let Err(skip) = tags::rules(value, rules) {
                // A variant is left out as such, however its game ended.
                self.fault = None;
                return Err(skip);
            }
        } else if is("Termination") || is("TerminationDetails") {
            tags::check_termination(value)?;
        }
        Ok(())
    }

    fn first_position(&self, rules: Rules) -> Result<Position, Skip> {
        if self.fen.is_empty() {
            return Ok(Position::default());
        }
        let pasted =
            read_fen(&String::from_utf8_lossy(self.fen), tags::rules(self.variant, rules)?);
        Ok(pasted.map_err(|cause| Skip::bad_fen(&cause))?.position)
    }

    #[inline]
    fn play(&mut self, word: &[u8], rules: Rules) -> Result<(), Skip> {
        if self.positions.is_empty() {
            self.positions.reserve(256);
            self.positions.push(self.first_position(rules)?);
        }
        self.comment = b"";
        let position = &self.positions[self.positions.len() - 1];
        match position.parse_san(word) {
            Ok(_) if self.positions.len() > limits::GAME_PLIES => {
                return Err(Skip::too_many_moves());
            }
            Ok(mv) => self.positions.push(position.after(mv)),
            Err(_) if tokens::is_null_move(word) => self.passed = true,
            Err(error) => {
                let (side, number) = (position.side_to_move(), position.fullmove_number());
                let word = quote(&String::from_utf8_lossy(word));
                return Err(Skip::new(
                    SkipCause::Illegal,
                    format!("{side}'s move {number}, {word}: {error}"),
                ));
            }
        }
        Ok(())
    }

    /// `None` for text between games.
    fn finish(self) -> Option<Result<Record<Position>, Skip>> {
        let is_game =
            self.tagged || self.positions.len() > 1 || (self.numbered && self.ending.is_some());
        is_game.then(|| self.record())
    }

    fn record(mut self) -> Result<Record<Position>, Skip> {
        let refuse = |cause, detail| Err(Skip::new(cause, detail));
        if let Some((_, skip)) = self.fault {
            return Err(skip);
        }
        let result = match (self.tag_result, self.ending) {
            _ if self.depth > 0 => {
                return refuse(SkipCause::Malformed, "a variation is never closed");
            }
            (_, None) if self.positions.is_empty() => {
                return refuse(SkipCause::Unfinished, CUT_OFF);
            }
            (None, None) | (_, Some(None)) => {
                return refuse(SkipCause::Unfinished, "the game has no result");
            }
            (Some(tag), Some(Some(ending))) if tag != ending => {
                return refuse(
                    SkipCause::Malformed,
                    "the Result tag differs from the result after the moves",
                );
            }
            (_, Some(Some(result))) | (Some(result), None) => result,
        };
        tags::check_comment(self.comment)?;
        let mated =
            self.positions.last().filter(|last| last.in_check() && last.legal_moves().is_empty());
        if mated
            .is_some_and(|last| last.outcome_without_moves().white_points() != f64::from(result))
        {
            return refuse(
                SkipCause::Malformed,
                "the game ends in checkmate, but the result is another",
            );
        }
        // One text may hold a great many tiny games.
        if self.positions.len() < 16 {
            self.positions.shrink_to_fit();
        }
        Ok(Record::new(self.positions, result))
    }
}
