//! From the bytes of a `.gib` file to each record's tags and words.

use std::borrow::Cow;

use encoding_rs::EUC_KR;
use unicode_normalization::{UnicodeNormalization, is_nfc};

use super::pgn::is_gib_tag;
use crate::{Skip, SkipCause, fen};

const QUOTES: [char; 2] = ['"', '\''];

/// A piece of a record, and the line that it is on.
#[derive(Clone, Copy, Debug)]
pub(super) struct Span<'a> {
    pub(super) text: &'a str,
    pub(super) line: u64,
}

impl Span<'_> {
    pub(super) fn skip(self, cause: SkipCause, detail: impl Into<String>) -> Skip {
        Skip { line: self.line, ..Skip::new(cause, detail) }
    }
}

/// One record.
#[derive(Debug, Default)]
pub(super) struct Parts<'a> {
    pub(super) tags: Vec<(&'a str, Span<'a>)>,
    pub(super) words: Vec<Span<'a>>,
    /// Each comment, after so many words.
    pub(super) comments: Vec<(usize, String)>,
    /// The start of a comment that is never closed.
    pub(super) unclosed: Option<Span<'a>>,
}

impl<'a> Parts<'a> {
    /// Whether this is a record, and not such text as a file's title.
    pub(super) fn is_record(&self) -> bool {
        !self.tags.is_empty() || self.words.iter().any(|word| word.text == "1.")
    }

    /// Refuses text whose last comment swallows the rest of it.
    pub(super) fn check_closed(&self) -> Result<(), Skip> {
        let detail = "a comment opens here and is never closed";
        self.unclosed.map_or(Ok(()), |comment| Err(comment.skip(SkipCause::Malformed, detail)))
    }

    /// The values, but for blank ones, of the tags with one of these names.
    pub(super) fn values(&self, names: &[&str]) -> impl Iterator<Item = Span<'a>> {
        let named = self.tags.iter().filter(|(name, _)| names.contains(name));
        named.map(|&(_, value)| value).filter(|value| !value.text.is_empty())
    }
}

/// Programs end their files with 0x1A or 0xFF, and files get joined. Neither is part of any
/// character in CP949 or UTF-8.
const STRAY: [u8; 3] = [0, 0x1a, 0xff];

/// A line without the spaces, stray bytes and byte order marks before it.
fn trim_start(mut line: &[u8]) -> &[u8] {
    loop {
        line = match line {
            [0xef, 0xbb, 0xbf, rest @ ..] => rest,
            [byte, rest @ ..] if byte.is_ascii_whitespace() || STRAY.contains(byte) => rest,
            _ => return line,
        };
    }
}

/// Says of each line whether it opens a record: a tag does after moves, or where the record's first
/// tag comes again. CP949 never uses a bracket or a brace as part of a longer character.
pub(super) fn splitter() -> impl FnMut(&[u8]) -> bool {
    let mut first_tag: Option<Vec<u8>> = None;
    let (mut has_moves, mut in_comment, mut after_blank) = (false, false, false);
    move |line| {
        let line = trim_start(line);
        let mut opens = false;
        // A comment that is never closed must not swallow the records after it.
        if (!in_comment || after_blank)
            && let Some(name) = tag_name(line)
        {
            opens =
                has_moves || in_comment || first_tag.as_ref().is_none_or(|first| *first == *name);
            if opens {
                (first_tag, has_moves, in_comment) = (Some(name.into_owned()), false, false);
            }
        } else {
            for &byte in line {
                in_comment = byte == b'{' || (in_comment && byte != b'}');
                has_moves |= !in_comment && byte.is_ascii_digit();
            }
        }
        after_blank = line.is_empty();
        opens
    }
}

/// The name of the tag that a line starts with, however it is spaced and quoted.
fn tag_name(line: &[u8]) -> Option<Cow<'_, [u8]>> {
    if line.starts_with(b"[") && line.trim_ascii_end().ends_with(b"\"]") {
        return line[1..].split(|&byte| byte == b'"').next().map(|name| name.trim_ascii().into());
    }
    // Decoding is slow, and nearly all other lines are moves. A full-width bracket or space starts
    // with one of these bytes in UTF-8 or in CP949.
    if !matches!(line, [b'[' | 0xa1 | 0xa3 | 0xc2 | 0xe2 | 0xe3 | 0xef, ..]) {
        return None;
    }
    let text = decode(line);
    let &(name, value) = take_apart(&text).tags.first()?;
    // Brackets also hold remarks such as `[변화도]`.
    let is_quoted = text.contains(QUOTES) && !value.text.is_empty();
    let is_tag = text.trim_start().starts_with('[') && (is_quoted || is_gib_tag(name));
    is_tag.then(|| name.as_bytes().to_vec().into())
}

/// A record's text, ready to be taken apart.
pub(super) fn decode(bytes: &[u8]) -> String {
    plain(&characters(bytes))
}

/// UTF-8 if most of the text reads as that, or else CP949.
pub(super) fn characters(bytes: &[u8]) -> String {
    let bytes = match memchr::memchr3(STRAY[0], STRAY[1], STRAY[2], bytes) {
        Some(_) => bytes.iter().copied().filter(|byte| !STRAY.contains(byte)).collect(),
        None => Cow::from(bytes),
    };
    let (mut korean, mut invalid) = (0, 0);
    for chunk in bytes.utf8_chunks() {
        korean += chunk.valid().bytes().filter(|byte| matches!(byte, 0xe0..=0xef)).count();
        invalid += chunk.invalid().len();
    }
    let text = if korean >= invalid {
        String::from_utf8_lossy(&bytes)
    } else {
        crate::files::decode_as(EUC_KR, &bytes)
    };
    text.into_owned()
}

/// Undoes what editors and file systems do to text, as far as a record's meaning goes. Comments
/// stay as they were written.
fn plain(mut text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    while !text.is_empty() {
        let mut in_tag = false;
        let opens_comment = |byte| {
            in_tag = byte == b'[' || (in_tag && byte != b']' && byte != b'\n');
            byte == b'{' && !in_tag
        };
        let (words, rest) =
            text.split_at(text.bytes().position(opens_comment).unwrap_or(text.len()));
        let comment;
        (comment, text) = rest.split_at(rest.find('}').map_or(rest.len(), |end| end + 1));
        // Normalizing joins a syllable that macOS stored in parts, and unifies CP949's two rooks.
        // A browser composes text itself, which spares its download the tables.
        let is_composed = cfg!(target_os = "unknown") || is_nfc(words);
        let words = if is_composed { Cow::from(words) } else { words.nfc().collect() };
        // The splitter knows only the line ends and braces of ASCII.
        let is_kept = |c: char| c.is_ascii() || matches!(c, '｛' | '｝');
        let mut copied = 0;
        for (at, c) in
            words.char_indices().filter(|&(_, c)| !is_kept(c) && fen::plain(c) != Some(c))
        {
            plain.push_str(&words[copied..at]);
            plain.extend(fen::plain(c));
            copied = at + c.len_utf8();
        }
        plain.extend([&words[copied..], comment]);
    }
    plain
}

/// A tag's value, whose closing quote may have gone with its bracket. It may quote something itself.
fn unquoted(value: &str) -> &str {
    let bare = value.trim_matches('"');
    let single = value.strip_prefix('\'').and_then(|value| value.strip_suffix('\''));
    let double = if bare.contains('"') { value.strip_prefix('"').unwrap_or(value) } else { bare };
    single.unwrap_or(double).trim()
}

/// The tags, words and comments of a record.
pub(super) fn take_apart(text: &str) -> Parts<'_> {
    let mut parts = Parts::default();
    for (mut rest, line) in text.lines().zip(1..) {
        loop {
            if let (Some(_), Some((_, comment))) = (parts.unclosed, parts.comments.last_mut()) {
                let Some((end, after)) = rest.split_once('}') else {
                    comment.extend([rest, "\n"]);
                    break;
                };
                comment.push_str(end);
                (rest, parts.unclosed) = (after, None);
            }
            rest = rest.trim_start();
            let span = |text| Span { text, line };
            if rest.is_empty() {
                break;
            } else if let Some(comment) = rest.strip_prefix('{') {
                (rest, parts.unclosed) = (comment, Some(span(comment)));
                parts.comments.push((parts.words.len(), String::new()));
            } else if let Some(tag) = rest.strip_prefix('[') {
                let whole = tag.split_once("\"]").or_else(|| tag.split_once(']'));
                let (tag, after) = whole.unwrap_or((tag, ""));
                let tag = tag.trim_start();
                let ends_name = |c: char| c.is_whitespace() || QUOTES.contains(&c);
                let (name, value) = tag.split_at(tag.find(ends_name).unwrap_or(tag.len()));
                parts.tags.push((name, span(unquoted(value.trim()))));
                rest = after;
            } else {
                let end = rest.find(|c: char| c.is_whitespace() || c == '{');
                let (word, after) = rest.split_at(end.unwrap_or(rest.len()));
                parts.words.push(span(word));
                rest = after;
            }
        }
    }
    parts
}
