//! Undoing what editors, browsers and chat programs do to plain text.

use std::borrow::Cow;

use console::strip_ansi_codes;
use percent_encoding::percent_decode_str;

/// The text with plain spaces, dashes and quotes, and without URL escapes, colour codes or
/// invisible marks.
pub(crate) fn clean(mut text: Cow<'_, str>) -> Cow<'_, str> {
    // Folding, unlike `all`, has no early exit, so it compiles to vector code.
    let is_plain = |byte| matches!(byte, b' '..=b'~' | b'\t') & (byte != b'%') & (byte != b'\\');
    if text.bytes().fold(true, |plain, byte| plain & is_plain(byte)) {
        return text;
    }
    if memchr::memchr3(b'%', 0x1b, b'\\', text.as_bytes()).is_some() {
        let decoded = percent_decode_str(&text).decode_utf8_lossy();
        // A FEN that is pasted from JSON may have its slashes escaped.
        text = strip_ansi_codes(&decoded).replace("\\/", "/").into();
    }
    text.chars().filter_map(plain).collect()
}

pub(crate) fn plain(c: char) -> Option<char> {
    Some(match c {
        // The end-of-file mark of DOS, and characters of no width.
        '\u{1a}' | '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' => return None,
        '\u{2060}'..='\u{2069}' | '\u{feff}' => return None,
        '\u{2010}'..='\u{2015}' | '\u{2212}' => '-',
        '\u{2018}'..='\u{201b}' => '\'',
        '\u{201c}'..='\u{201f}' | '«' | '»' => '"',
        '\u{2044}' | '\u{2215}' => '/',
        // Full-width ASCII, as Korean and Chinese keyboards type it.
        '\u{ff01}'..='\u{ff5e}' => char::from((c as u32 - 0xfee0) as u8),
        '\t' => c,
        _ if c.is_whitespace() => ' ',
        _ => c,
    })
}
