//! Replaying the main lines of PGN.

use std::mem;

use steinitz_board::SanError;
use steinitz_core::{Color, Score};

use super::scores;
use crate::{
    Readable, Record, Skip, SkipCause,
    chess::{
        tags,
        tokens::{self, Token, Tokens},
    },
    error::quote,
    limits, read_fen,
};

/// What differs between one game's PGN and another's.
pub(crate) trait Notation: Readable {
    /// The rules that a `Variant` tag names, where `usual` are those of a game without the tag.
    fn variant(name: &[u8], usual: Self::Rules) -> Result<Self::Rules, Skip>;

    fn move_named(&self, word: &[u8]) -> Result<Self::Move, SanError>;

    /// The position after a move that records go on with, though the rules have ended the game.
    fn after_the_end(&self, _word: &[u8], _rules: Self::Rules) -> Option<Self> {
        None
    }

    /// Refuses a game by a tag that only this game has.
    fn check_tag(_name: &[u8], _value: &[u8]) -> Result<(), Skip> {
        Ok(())
    }
}

/// The games of some text, `with_scores` from their comments or without.
pub(crate) fn games<G: Notation>(
    text: &[u8],
    rules: G::Rules,
    with_scores: bool,
) -> Vec<Result<Record<G>, Skip>> {
    let text = tokens::to_plain(text);
    let mut tokens = Tokens::new(&text);
    let (mut games, mut game) = (Vec::new(), Replay::new(0, rules, with_scores));
    let (mut line, mut counted) = (1, 0);
    let mut finish = |game: Replay<'_, G>| {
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
            finish(mem::replace(&mut game, Replay::new(at, rules, with_scores)));
        }
        if let Err(skip) = game.take(token)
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
struct Replay<'a, G: Notation> {
    /// Where in the text it starts.
    start: usize,
    tagged: bool,
    event: Option<&'a [u8]>,
    fen: &'a [u8],
    rules: G::Rules,
    tag_result: Option<f32>,
    in_moves: bool,
    numbered: bool,
    positions: Vec<G>,
    /// Each position's, if they are wanted.
    scores: Option<Vec<Option<Score>>>,
    /// What follows a null move was never played.
    passed: bool,
    depth: usize,
    /// The last comment, if no move has followed it.
    comment: &'a [u8],
    ending: Option<Option<f32>>,
    /// The first reason to leave the game out, and where in the text it stands.
    fault: Option<(usize, Skip)>,
}

impl<'a, G: Notation> Replay<'a, G> {
    fn new(start: usize, rules: G::Rules, with_scores: bool) -> Self {
        Self {
            start,
            tagged: false,
            event: None,
            fen: b"",
            rules,
            tag_result: None,
            in_moves: false,
            numbered: false,
            positions: Vec::new(),
            scores: with_scores.then(Vec::new),
            passed: false,
            depth: 0,
            comment: b"",
            ending: None,
            fault: None,
        }
    }

    #[inline]
    fn is_over_before(&self, token: Token<'_>) -> bool {
        match token {
            Token::Tag { name, .. } => self.in_moves || (name == b"Event" && self.event.is_some()),
            Token::Comment(_) | Token::OpenComment(_) => false,
            _ => self.ending.is_some(),
        }
    }

    #[inline]
    fn take(&mut self, token: Token<'a>) -> Result<(), Skip> {
        let malformed = |detail| Err(Skip::new(SkipCause::Malformed, detail));
        self.in_moves |= !matches!(token, Token::Tag { .. } | Token::Comment(_));
        match token {
            Token::Tag { name, value } => return self.tag(name, value),
            Token::OpenComment(_) => return malformed("a comment is never closed"),
            Token::Open => self.depth += 1,
            Token::Close if self.depth == 0 => return malformed("a `)` closes no variation"),
            Token::Close => self.depth -= 1,
            _ if self.depth > 0 => {}
            Token::Comment(comment) => self.comment(comment),
            Token::MoveNumber => self.numbered = true,
            Token::Result(result) => self.ending = Some(result),
            Token::Word(word) if self.fault.is_none() && !self.passed => {
                return self.play(word);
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

    fn tag(&mut self, name: &[u8], value: &'a [u8]) -> Result<(), Skip> {
        self.tagged = true;
        let is = |known: &str| name.eq_ignore_ascii_case(known.as_bytes());
        if is("Event") {
            self.event = Some(value);
        } else if is("Result") {
            self.tag_result = tokens::result(value).flatten();
        } else if is("FEN") {
            self.fen = value;
        } else if is("Variant") {
            // A variant is left out as such, however its game ended.
            self.rules = G::variant(value, self.rules).inspect_err(|_| self.fault = None)?;
        } else if is("Termination") || is("TerminationDetails") {
            tags::check_termination(value)?;
        }
        G::check_tag(name, value)
    }

    #[inline]
    fn comment(&mut self, comment: &'a [u8]) {
        self.comment = comment;
        let is_played = !self.passed && self.ending.is_none();
        let Some(scores) = self.scores.as_mut().filter(|_| is_played) else { return };
        let ply = self.positions.len().saturating_sub(1);
        scores.resize(ply + 1, None);
        let mover = ply.checked_sub(1).map(|before| self.positions[before].side_to_move());
        let remarked = scores::read(comment, mover.unwrap_or(Color::White));
        // The first score stands, so an analysis of a position outranks the search that follows it.
        scores[ply] = scores[ply].or(remarked.after);
        if mover.is_some() {
            scores[ply - 1] = scores[ply - 1].or(remarked.before);
        }
    }

    fn first_position(&self) -> Result<G, Skip> {
        if self.fen.is_empty() {
            return Ok(G::start(self.rules, 0));
        }
        let pasted = read_fen(&String::from_utf8_lossy(self.fen), self.rules);
        Ok(pasted.map_err(|cause| Skip::bad_fen(&cause))?.position)
    }

    #[inline]
    fn play(&mut self, word: &[u8]) -> Result<(), Skip> {
        if self.positions.is_empty() {
            self.positions.reserve(256);
            self.positions.push(self.first_position()?);
        }
        self.comment = b"";
        let position = &self.positions[self.positions.len() - 1];
        match position.move_named(word) {
            Ok(_) if self.positions.len() > limits::GAME_PLIES => {
                return Err(Skip::too_many_moves());
            }
            Ok(mv) => self.positions.push(position.after(mv)),
            Err(_) if tokens::is_null_move(word) => self.passed = true,
            Err(error) => {
                if let Some(next) = position.after_the_end(word, self.rules) {
                    self.positions.push(next);
                    return Ok(());
                }
                let (side, number) =
                    (G::SIDES[position.side_to_move().index()], position.fullmove_number());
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
    fn finish(self) -> Option<Result<Record<G>, Skip>> {
        let is_game =
            self.tagged || self.positions.len() > 1 || (self.numbered && self.ending.is_some());
        is_game.then(|| self.record())
    }

    fn record(mut self) -> Result<Record<G>, Skip> {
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
        self.scores.iter_mut().for_each(|scores| scores.resize(self.positions.len(), None));
        Ok(Record {
            scores: self.scores.unwrap_or_default(),
            ..Record::new(self.positions, result)
        })
    }
}
