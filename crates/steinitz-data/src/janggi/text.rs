//! From the bytes of a `.gib` file to each record's tags and words.

use encoding_rs::EUC_KR;

use crate::{Skip, SkipCause};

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
fn is_stray(byte: u8) -> bool {
    matches!(byte, 0 | 0x1a | 0xff)
}

/// A line without the spaces, stray bytes and byte order marks before it.
fn trim_start(mut line: &[u8]) -> &[u8] {
    loop {
        line = match line {
            [0xef, 0xbb, 0xbf, rest @ ..] => rest,
            [byte, rest @ ..] if byte.is_ascii_whitespace() || is_stray(*byte) => rest,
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
        let is_tag = line.starts_with(b"[") && line.trim_ascii_end().ends_with(b"\"]");
        let mut opens = false;
        // A comment that is never closed must not swallow the records after it.
        if is_tag && (!in_comment || after_blank) {
            let name = line.split(|&byte| byte == b'"').next().unwrap_or_default();
            opens = has_moves || in_comment || first_tag.as_ref().is_none_or(|first| first == name);
            if opens {
                (first_tag, has_moves, in_comment) = (Some(name.into()), false, false);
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

/// A record's text, ready to be taken apart.
pub(super) fn decode(bytes: &[u8]) -> String {
    plain(&characters(bytes))
}

/// UTF-8 if most of the text reads as that, or else CP949.
pub(super) fn characters(bytes: &[u8]) -> String {
    let bytes: Vec<u8> = bytes.iter().copied().filter(|&byte| !is_stray(byte)).collect();
    let (mut korean, mut invalid) = (0, 0);
    for chunk in bytes.utf8_chunks() {
        korean += chunk.valid().chars().filter(|&c| c.len_utf8() == 3).count();
        invalid += chunk.invalid().len();
    }
    let text = if korean >= invalid {
        String::from_utf8_lossy(&bytes)
    } else {
        EUC_KR.decode_without_bom_handling(&bytes).0
    };
    text.into_owned()
}

/// Undoes what editors and file systems do to text, as far as a record's meaning goes. Comments
/// stay as they were written.
fn plain(text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    let (mut in_comment, mut in_tag) = (false, false);
    for c in text.chars() {
        in_tag = !in_comment && (c == '[' || (in_tag && c != ']' && c != '\n'));
        in_comment = !in_tag && (c == '{' || (in_comment && c != '}'));
        let c = match (plain.chars().next_back().map_or(0, u32::from), u32::from(c)) {
            _ if in_comment => c,
            (_, 0xfeff | 0x200b) => continue,
            (_, 0x201c | 0x201d) => '"',
            // CP949 has the rook's character twice, once for each way of saying it.
            (_, 0xf902) => '車',
            // A Hangul syllable in parts: its consonant and vowel, then its final consonant.
            (lead @ 0x1100..=0x1112, vowel @ 0x1161..=0x1175) => {
                plain.pop();
                char::from_u32(0xac00 + ((lead - 0x1100) * 21 + vowel - 0x1161) * 28).unwrap_or(c)
            }
            (open @ 0xac00..=0xd7a3, tail @ 0x11a8..=0x11c2) if (open - 0xac00) % 28 == 0 => {
                plain.pop();
                char::from_u32(open + tail - 0x11a7).unwrap_or(c)
            }
            _ => c,
        };
        plain.push(c);
    }
    plain
}

/// A tag's value, whose closing quote has gone with its bracket. It may quote something itself.
fn unquoted(value: &str) -> &str {
    let bare = value.trim_matches('"');
    if bare.contains('"') { value.strip_prefix('"').unwrap_or(value) } else { bare }.trim()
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
                let (name, value) = tag.split_once(['"', ' ']).unwrap_or((tag, ""));
                parts.tags.push((name.trim(), span(unquoted(value.trim()))));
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
