//! Replaying PGN while noting where each move and comment stands.

use std::{borrow::Cow, mem, ops::Range};

use super::{Slot, Transcript};
use crate::{
    Readable, Skip, SkipCause,
    chess::tokens::{Token, Tokens, is_null_move, push_plain},
    fen::named_move,
    files::decode_line,
    limits, read_fen,
};

/// The rules that a `Variant` tag names, given those of a game without the tag.
type Variant<R> = fn(&[u8], R) -> Result<R, Skip>;

/// A [`Variant`] that knows the rule sets by their own names.
pub(crate) fn named_rules<G: Readable>(name: &[u8], _: G::Rules) -> Result<G::Rules, Skip> {
    String::from_utf8_lossy(name).parse().map_err(|_| Skip::other_variant(name))
}

/// The position as play goes on from it. Some Janggi servers allow that after two passes, which a
/// FEN forgets.
pub(crate) fn resumed<G: Readable>(position: &G, rules: G::Rules) -> Cow<'_, G> {
    let fresh =
        position.legal_moves().is_empty().then(|| G::from_fen(&position.to_string(), rules));
    fresh.and_then(Result::ok).map_or(Cow::Borrowed(position), Cow::Owned)
}

/// The games in some text. Between them they hold all of it.
pub(crate) fn from_pgn<G: Readable>(
    bytes: &[u8],
    rules: G::Rules,
    variant: Variant<G::Rules>,
) -> Vec<Transcript<G>> {
    let text: String = bytes.split_inclusive(|&byte| byte == b'\n').map(decode_line).collect();
    let plain = Plain::of(&text);
    let mut tokens = Tokens::new(plain.text.as_bytes());
    let mut drafts = Vec::new();
    let mut draft = Draft::new(0, rules);
    let (mut line, mut counted) = (1, 0);
    while let Some(token) = tokens.next() {
        let place = plain.origin(tokens.start)..plain.origin(tokens.at);
        line += text[counted..place.start].matches('\n').count() as u64;
        counted = place.start;
        if draft.is_over_before(token) {
            let done = mem::replace(&mut draft, Draft::new(place.start, rules));
            drafts.extend(done.is_game().then_some(done));
        }
        let end = match token {
            Token::Word(_) if draft.is_playing() => plain.origin(tokens.end_of_glyphs()),
            _ => place.end,
        };
        draft.line = line;
        if let Err(skip) = draft.take(token, place.start..end, variant) {
            draft.stop(skip);
        }
    }
    if draft.is_game() || (drafts.is_empty() && !text.trim().is_empty()) {
        drafts.push(draft);
    }
    // Other text stays with the game before it, or else with the first game.
    let starts: Vec<_> = drafts.iter().skip(1).map(|draft| draft.start).collect();
    let places = [0].iter().chain(&starts).zip(starts.iter().copied().chain([text.len()]));
    let finish = |(draft, (&start, end)): (Draft<G>, _)| draft.finish(&text[start..end], start);
    drafts.into_iter().zip(places).map(finish).collect()
}

/// Text as the tokenizer needs it, and the way back to the original.
struct Plain<'a> {
    text: Cow<'a, str>,
    /// For each byte and for the end, the place in the original. Empty if they are the same.
    origins: Vec<usize>,
}

impl<'a> Plain<'a> {
    fn of(original: &'a str) -> Self {
        if original.is_ascii() {
            return Self { text: original.into(), origins: Vec::new() };
        }
        let (mut text, mut origins) = (String::new(), Vec::new());
        for (at, c) in original.char_indices() {
            match c {
                // To other readers, full-width braces neither open nor close a comment.
                '\n' | '｛' | '｝' => text.push(c),
                _ => push_plain(&mut text, c),
            }
            origins.resize(text.len(), at);
        }
        origins.push(original.len());
        Self { text: text.into(), origins }
    }

    fn origin(&self, at: usize) -> usize {
        self.origins.get(at).copied().unwrap_or(at)
    }
}

/// One game, as far as it has been read. Its places count from the start of the whole text.
struct Draft<G: Readable> {
    game: Transcript<G>,
    start: usize,
    /// The line of the latest token.
    line: u64,
    rules: G::Rules,
    /// A `FEN` tag and its line. Reading it waits for any `Variant` tag.
    fen: Option<(String, u64)>,
    has_event: bool,
    in_moves: bool,
    numbered: bool,
    ended: bool,
    depth: usize,
    /// The line on which the outermost open variation began.
    variation_line: u64,
}

impl<G: Readable> Draft<G> {
    fn new(start: usize, rules: G::Rules) -> Self {
        let game = Transcript {
            tags: Vec::new(),
            positions: Vec::new(),
            moves: Vec::new(),
            fault: None,
            repairs: None,
            is_game: false,
            text: String::new(),
            slots: vec![Slot { at: start, comments: Vec::new() }],
        };
        Self {
            game,
            start,
            line: 1,
            rules,
            fen: None,
            has_event: false,
            in_moves: false,
            numbered: false,
            ended: false,
            depth: 0,
            variation_line: 1,
        }
    }

    fn is_game(&self) -> bool {
        !self.game.tags.is_empty() || !self.game.moves.is_empty() || (self.numbered && self.ended)
    }

    fn is_playing(&self) -> bool {
        self.depth == 0 && self.game.fault.is_none()
    }

    fn is_over_before(&self, token: Token<'_>) -> bool {
        match token {
            Token::Tag { name, .. } => self.in_moves || (name == b"Event" && self.has_event),
            Token::Comment(_) | Token::OpenComment(_) => false,
            _ => self.ended,
        }
    }

    /// Only the first fault counts, since the main line ends there.
    fn stop(&mut self, skip: Skip) {
        self.game.fault.get_or_insert(Skip { line: self.line, ..skip });
    }

    fn take(
        &mut self,
        token: Token<'_>,
        place: Range<usize>,
        variant: Variant<G::Rules>,
    ) -> Result<(), Skip> {
        let malformed = |detail| Err(Skip::new(SkipCause::Malformed, detail));
        if !matches!(token, Token::Tag { .. } | Token::Comment(_)) {
            self.set_up();
        }
        match token {
            Token::Tag { name, value } => return self.tag(name, value, variant),
            Token::OpenComment(_) => return malformed("a comment is never closed"),
            Token::Open if self.depth == 0 => (self.depth, self.variation_line) = (1, self.line),
            Token::Open => self.depth += 1,
            Token::Close if self.depth == 0 => return malformed("a `)` closes no variation"),
            Token::Close => self.depth -= 1,
            Token::MoveNumber => self.numbered = true,
            Token::Result(_) => self.ended |= self.depth == 0,
            _ if !self.is_playing() => {}
            Token::Comment(_) => self.game.slots[self.game.moves.len()].comments.push(place),
            Token::Word(word) => return self.play(word, place.end),
        }
        Ok(())
    }

    fn tag(&mut self, name: &[u8], value: &[u8], variant: Variant<G::Rules>) -> Result<(), Skip> {
        let text = String::from_utf8_lossy(value).replace("\\\"", "\"").replace("\\\\", "\\");
        self.game.tags.push((String::from_utf8_lossy(name).into(), text.clone()));
        self.has_event |= name == b"Event";
        if name.eq_ignore_ascii_case(b"FEN") && !value.is_empty() {
            self.fen = Some((text, self.line));
        } else if name.eq_ignore_ascii_case(b"Variant") {
            self.rules = variant(value, self.rules)?;
        }
        Ok(())
    }

    /// Finds the first position, once the tags are over.
    fn set_up(&mut self) {
        if mem::replace(&mut self.in_moves, true) || self.game.fault.is_some() {
            return;
        }
        let Some((fen, line)) = &self.fen else {
            return self.game.positions.push(G::start(self.rules, 0));
        };
        match read_fen(fen, self.rules) {
            Ok(pasted) => {
                self.game.positions.push(pasted.position);
                self.game.repairs = Some((*line, pasted.repairs));
            }
            Err(cause) => self.game.fault = Some(Skip { line: *line, ..Skip::bad_fen(&cause) }),
        }
    }

    fn play(&mut self, word: &[u8], end: usize) -> Result<(), Skip> {
        let Transcript { positions, moves, slots, .. } = &mut self.game;
        let position = resumed(&positions[moves.len()], self.rules).into_owned();
        let mv = named_move(&position, word).map_err(|cause| match is_null_move(word) {
            true => Skip::new(SkipCause::Unfinished, "the main line has a null move"),
            false => Skip::new(SkipCause::Illegal, cause),
        })?;
        if moves.len() == limits::GAME_PLIES {
            return Err(Skip::too_many_moves());
        }
        let next = position.after(mv);
        positions.splice(moves.len().., [position, next]);
        moves.push(mv);
        slots.push(Slot { at: end, comments: Vec::new() });
        Ok(())
    }

    /// `text` is the game's own, which starts at `offset`.
    fn finish(mut self, text: &str, offset: usize) -> Transcript<G> {
        self.set_up();
        if self.depth > 0 {
            self.line = self.variation_line;
            self.stop(Skip::new(SkipCause::Malformed, "a variation is never closed"));
        }
        let is_game = self.is_game();
        let mut game = Transcript { is_game, text: text.into(), ..self.game };
        for slot in &mut game.slots {
            slot.at -= offset;
            for place in &mut slot.comments {
                *place = place.start - offset..place.end - offset;
            }
        }
        if !is_game {
            (game.positions, game.fault) = (Vec::new(), None);
        }
        game
    }
}
