//! The pieces of PGN, and where one game ends and the next begins.

use std::borrow::Cow;

use memchr::{memchr, memchr2, memchr3};

use crate::{fen::plain, files::decode_line};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Token<'a> {
    Tag {
        name: &'a [u8],
        value: &'a [u8],
    },
    Comment(&'a [u8]),
    /// A comment that runs to the end of the text.
    OpenComment(&'a [u8]),
    /// The start of a variation.
    Open,
    /// The end of a variation.
    Close,
    MoveNumber,
    /// White's points, or `None` for `*`.
    Result(Option<f32>),
    /// Anything else that could be a move.
    Word(&'a [u8]),
}

/// The text with ASCII for the dashes, spaces, quotes and figurines of typeset games.
pub(crate) fn to_plain(text: &[u8]) -> Cow<'_, [u8]> {
    if text.is_ascii() {
        return text.into();
    }
    let mut mended = String::with_capacity(text.len());
    for line in text.split(|&byte| byte == b'\n') {
        decode_line(line).chars().for_each(|c| push_plain(&mut mended, c));
        mended.push('\n');
    }
    mended.into_bytes().into()
}

/// Adds what [`to_plain`] makes of one character of a line.
#[inline]
pub(crate) fn push_plain(mended: &mut String, c: char) {
    match plain(c) {
        Some('½') => mended.push_str("1/2"),
        Some('…') => mended.push('.'),
        Some('×') => mended.push('x'),
        Some(c @ '♔'..='♟') => mended.push(b"KQRBNP"[(c as usize - '♔' as usize) % 6].into()),
        other => mended.extend(other),
    }
}

/// A game's result, as a tag or the end of the moves gives it.
pub(crate) fn result(word: &[u8]) -> Option<Option<f32>> {
    Some(match word {
        b"1-0" | b"1:0" => Some(1.0),
        b"0-1" | b"0:1" => Some(0.0),
        b"1/2-1/2" | b"1/2" | b"0.5-0.5" | b"1/2:1/2" => Some(0.5),
        b"*" => None,
        _ => return None,
    })
}

/// Whether a word hands over the turn without a move.
pub(crate) fn is_null_move(word: &[u8]) -> bool {
    matches!(word, b"--" | b"Z0" | b"0000" | b"@@@@")
}

pub(crate) struct Tokens<'a> {
    text: &'a [u8],
    /// How much of the text has been read.
    pub(crate) at: usize,
    /// Where the last token began.
    pub(crate) start: usize,
}

/// Whether each byte ends a word.
const ENDS_WORD: [bool; 256] =
    byte_set!(0..=b' ' | b'{' | b'}' | b'(' | b')' | b'[' | b';' | b'$' | b',' | b'<');

impl<'a> Tokens<'a> {
    pub(crate) fn new(text: &'a [u8]) -> Self {
        Self { text, at: 0, start: 0 }
    }

    /// Where the glyphs and signs end that follow the last token, such as `$14`, `+/=` or `e.p.`.
    pub(crate) fn end_of_glyphs(&self) -> usize {
        let mut end = self.at;
        loop {
            let rest = self.text[end..].trim_ascii_start();
            let start = self.text.len() - rest.len();
            let is_word = match rest.first() {
                None | Some(b'.') => false,
                Some(b'%' | b'#') => self.text[start - 1] != b'\n',
                Some(&byte) => byte == b'$' || !ENDS_WORD[usize::from(byte)],
            };
            match is_word.then(|| word(rest)) {
                Some((length, None)) => end = start + length,
                _ => return end,
            }
        }
    }

    pub(crate) fn is_done(&self) -> bool {
        self.text[self.at..].trim_ascii_start().is_empty()
    }
}

impl<'a> Iterator for Tokens<'a> {
    type Item = Token<'a>;

    #[inline(always)]
    fn next(&mut self) -> Option<Token<'a>> {
        loop {
            let rest = &self.text[self.at..];
            let line_length = || memchr(b'\n', rest).unwrap_or(rest.len());
            let (length, token) = match *rest.first()? {
                0..=b' ' | b'.' | b',' | b'}' => (1, None),
                b'{' => match memchr(b'}', rest) {
                    Some(end) => (end + 1, Some(Token::Comment(&rest[1..end]))),
                    None => (rest.len(), Some(Token::OpenComment(rest))),
                },
                b';' => (line_length(), Some(Token::Comment(&rest[..line_length()]))),
                b'%' | b'#' if self.at == 0 || self.text[self.at - 1] == b'\n' => {
                    (line_length(), None)
                }
                b'[' => tag(rest),
                b'<' => (memchr2(b'>', b'\n', rest).map_or(rest.len(), |end| end + 1), None),
                b'(' => (1, Some(Token::Open)),
                b')' => (1, Some(Token::Close)),
                _ => word(rest),
            };
            (self.start, self.at) = (self.at, self.at + length);
            if token.is_some() {
                return token;
            }
        }
    }
}

#[inline]
fn word(text: &[u8]) -> (usize, Option<Token<'_>>) {
    let digits = text.iter().take_while(|byte| byte.is_ascii_digit()).count();
    if digits > 0
        && text[0] != b'0'
        && text.get(digits).is_none_or(|&byte| byte == b'.' || byte <= b' ')
    {
        return (digits, Some(Token::MoveNumber));
    }
    let mut length =
        1 + text[1..].iter().take_while(|&&byte| !ENDS_WORD[usize::from(byte)]).count();
    if let [b'1' | b'8', b'(', b'Q' | b'R' | b'B' | b'N', b')', ..] = text[length - 1..] {
        length += 3;
    }
    let word = &text[..length];
    let token = match word {
        b"e.p." | b"ep" | b"e.p" | b"N" | b"TN" => None,
        b"--" | b"@@@@" | [b'A'..=b'Z' | b'a'..=b'z', ..] => Some(Token::Word(word)),
        [b'0'..=b'9' | b'*', ..] => Some(result(word).map_or(Token::Word(word), Token::Result)),
        // Glyphs and signs such as `$14`, `!?` and `+/=`.
        [b'$', ..] => None,
        _ => word.iter().any(u8::is_ascii_alphanumeric).then_some(Token::Word(word)),
    };
    (length, token)
}

/// The tag that `text` starts with. Real files leave quotes inside values unescaped, so a value runs
/// to a quote that stands before a bracket.
fn tag(text: &[u8]) -> (usize, Option<Token<'_>>) {
    let is_name = |byte: &&u8| byte.is_ascii_alphanumeric() || **byte == b'_';
    let start = 1 + text[1..].iter().take_while(|&&byte| byte == b' ').count();
    let name = &text[start..start + text[start..].iter().take_while(is_name).count()];
    let start = start + name.len();
    let quoted = text[start..].iter().find(|&&byte| byte != b' ' && byte != b'\t') == Some(&b'"');
    let mut end = start;
    loop {
        end += memchr2(b']', b'\n', &text[end..]).unwrap_or(text.len() - end);
        let inside = text[start..end].trim_ascii();
        let closed = matches!(inside, [b'"', .., b'"']) && !inside.ends_with(b"\\\"");
        if text.get(end) != Some(&b']') || !quoted || closed {
            let value = inside.strip_suffix(b"]").unwrap_or(inside);
            let value = value.strip_prefix(b"\"").unwrap_or(value);
            let value = value.strip_suffix(b"\"").unwrap_or(value).trim_ascii();
            return (
                text.len().min(end + 1),
                (!name.is_empty()).then_some(Token::Tag { name, value }),
            );
        }
        end += 1;
    }
}

/// Finds lines at which a game surely begins. It may miss some, since the parser finds those.
#[derive(Default)]
pub(super) struct Splitter {
    in_tags: bool,
    has_event: bool,
    in_comment: bool,
    after_blank: bool,
    after_result: bool,
    has_variation: bool,
}

impl Splitter {
    pub(super) fn opens_game(&mut self, line: &[u8]) -> bool {
        let mut line = line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(line).trim_ascii();
        if line.is_empty() {
            self.after_blank = true;
            return false;
        }
        let is_event = line.starts_with(b"[Event \"");
        let is_tag = matches!(line, [b'[', b'A'..=b'Z' | b'a'..=b'z', ..]) && line.contains(&b'"');
        let opens = if self.in_comment {
            // A lost brace must not swallow the rest of the file.
            is_event && (self.after_blank || self.after_result)
        } else if is_tag {
            !self.in_tags || (is_event && self.has_event)
        } else {
            // A result may also end a line inside a variation.
            self.after_result
                && (line.starts_with(b"1.")
                    || (!self.has_variation && line[0].is_ascii_alphanumeric()))
        };
        self.in_comment &= !opens;
        self.has_variation &= !opens;
        self.has_event = is_event || (self.has_event && !opens);
        self.after_blank = false;
        self.after_result = ends_with_result(line);
        if !self.in_comment {
            while line.starts_with(b"[") {
                line = line[tag(line).0..].trim_ascii_start();
            }
            if line.starts_with(b"%") || line.starts_with(b"#") {
                return opens;
            }
            // Joining files can put the first tag on the line of the last result.
            let ends_in_tag = (is_tag && line.is_empty()) || line.ends_with(b"\"]");
            self.in_tags = ends_in_tag || self.in_tags && matches!(line, [] | [b';', ..]);
        }
        loop {
            let found =
                if self.in_comment { memchr(b'}', line) } else { memchr3(b'{', b';', b'(', line) };
            let Some(at) = found.filter(|&at| line[at] != b';') else { return opens };
            self.has_variation |= line[at] == b'(';
            self.in_comment = line[at] == b'{';
            line = &line[at + 1..];
        }
    }
}

pub(crate) fn ends_with_result(text: &[u8]) -> bool {
    let last = text.trim_ascii_end().rsplit(|&byte| ENDS_WORD[usize::from(byte)]).next();
    last.and_then(result).is_some()
}
