//! Undoing what editors, browsers and chat programs do to plain text.

use std::borrow::Cow;

/// The text with plain spaces, dashes and quotes, and without URL escapes or invisible marks.
pub(crate) fn clean(text: Cow<'_, str>) -> Cow<'_, str> {
    // Folding, unlike `all`, has no early exit, so it compiles to vector code.
    let is_plain = |byte| matches!(byte, b' '..=b'~' | b'\t') & (byte != b'%') & (byte != b'\\');
    if text.bytes().fold(true, |plain, byte| plain & is_plain(byte)) {
        return text;
    }
    unescape(&text).chars().filter_map(plain).collect()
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

/// Decodes the `%2F` of URLs and the `\/` of JSON, and drops a terminal's colour codes.
fn unescape(text: &str) -> String {
    let mut bytes = Vec::with_capacity(text.len());
    let mut rest = text.as_bytes();
    let hex = |digit: &u8| char::from(*digit).to_digit(16);
    loop {
        let (byte, length) = match rest {
            [] => return String::from_utf8_lossy(&bytes).into_owned(),
            [b'\\', b'/', ..] => (b'/', 2),
            [b'%', high, low, ..] => match hex(high).zip(hex(low)) {
                Some((high, low)) => ((high * 16 + low) as u8, 3),
                None => (b'%', 1),
            },
            [0x1b, b'[', codes @ ..] => {
                let length =
                    codes.iter().take_while(|byte| matches!(byte, b'0'..=b'9' | b';')).count();
                rest = codes.get(length + 1..).unwrap_or_default();
                continue;
            }
            [byte, ..] => (*byte, 1),
        };
        bytes.push(byte);
        rest = &rest[length..];
    }
}
