//! The values that stand around a FEN on its line: columns, `key=value` pairs and EPD operations.

use std::cell::RefCell;

use csv_core::{ReadFieldResult, Reader, ReaderBuilder};
use smallvec::SmallVec;

/// One value, with its name if the line gives one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Cell<'a> {
    pub(crate) key: Option<&'a str>,
    pub(crate) value: &'a str,
    pub(crate) bracketed: bool,
}

/// Whether `word` is one of the usual EPD operations, whose operands run to a semicolon.
pub(crate) fn is_opcode(word: &str) -> bool {
    const OPCODES: [&str; 17] = [
        "acd", "acn", "acs", "am", "bm", "ce", "dm", "eco", "fmvn", "hmvc", "id", "nic", "noop",
        "pm", "pv", "rc", "sm",
    ];
    matches!(word.as_bytes(), [b'c' | b'v', b'0'..=b'9']) || OPCODES.contains(&word)
}

/// Splits text into cells without knowing its dialect.
pub(crate) struct Cells<'a> {
    rest: &'a str,
    /// Whether a comma between digits parts two cells; if not, it is a decimal mark.
    commas_part: bool,
}

impl<'a> Cells<'a> {
    pub(crate) fn new(text: &'a str, commas_part: bool) -> Self {
        Self { rest: text, commas_part }
    }

    fn take(&mut self, length: usize) -> &'a str {
        let taken;
        (taken, self.rest) = self.rest.split_at(length);
        taken
    }

    fn skip_spaces(&mut self) -> bool {
        !self.take(self.rest.bytes().take_while(|&byte| byte == b' ').count()).is_empty()
    }

    /// A quoted string without its quotes, or a run of anything but separators.
    fn word(&mut self, bracketed: bool) -> &'a str {
        let bytes = self.rest.as_bytes();
        if let Some(&mark @ (b'"' | b'\'')) = bytes.first() {
            let closes = |at: &usize| bytes[*at] == mark && bytes[at - 1] != b'\\';
            if let Some(end) = (1..bytes.len()).find(closes) {
                return self.take(end + 1)[1..end].trim();
            }
            self.take(1);
            return "";
        }
        let digit = |at: usize| bytes.get(at).is_some_and(u8::is_ascii_digit);
        let ends = |&at: &usize| match bytes[at] {
            b',' => !((bracketed || !self.commas_part) && at > 0 && digit(at - 1) && digit(at + 1)),
            b':' | b'=' => !digit(0),
            byte => is_separator(byte) || byte == b'"' || byte == b'[',
        };
        self.take((0..bytes.len()).find(ends).unwrap_or(bytes.len()))
    }

    /// The value that belongs to `word`, if `word` is a name.
    fn value_of(&mut self, word: &str, bracketed: bool) -> Option<&'a str> {
        if !word.starts_with(|c: char| c.is_ascii_alphabetic()) {
            return None;
        }
        let spaced = self.skip_spaces();
        if self.rest.starts_with([':', '=']) {
            self.take(1);
            self.skip_spaces();
            return Some(self.word(bracketed));
        }
        if !spaced || self.rest.bytes().next().is_none_or(is_separator) {
            return None;
        }
        let quoted = self.rest.starts_with('"');
        if is_opcode(word)
            && !quoted
            && let Some(end) = self.rest.find(';')
        {
            return Some(self.take(end).trim());
        }
        // Neither a move nor a result in words names the value after it.
        let is_name = word.len() > 1
            && word.bytes().all(|byte| byte.is_ascii_alphabetic() || byte == b'_')
            && !["white", "black", "draw", "win", "loss"]
                .iter()
                .any(|result| result.eq_ignore_ascii_case(word));
        let is_depth = word.strip_prefix('D').is_some_and(|depth| depth.parse::<u32>().is_ok());
        let valued =
            quoted || self.rest.starts_with(|c: char| c.is_ascii_digit() || "+-#".contains(c));
        (is_opcode(word) || (valued && (is_name || is_depth))).then(|| self.word(bracketed))
    }
}

impl<'a> Iterator for Cells<'a> {
    type Item = Cell<'a>;

    fn next(&mut self) -> Option<Cell<'a>> {
        let mut bracketed = false;
        loop {
            match self.rest.bytes().next()? {
                b'[' => bracketed = true,
                b':' | b'=' => {}
                byte if is_separator(byte) => bracketed &= byte == b' ',
                _ => {
                    let word = self.word(bracketed);
                    let (key, value) = match self.value_of(word, bracketed) {
                        Some(value) => (Some(word), value),
                        None if word.is_empty() => continue,
                        None => (None, word),
                    };
                    return Some(Cell { key, value, bracketed });
                }
            }
            self.take(1);
        }
    }
}

fn is_separator(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t' | b',' | b';' | b'|' | b']' | b'(' | b')' | b'{' | b'}')
}

/// What may part the columns of a table.
pub(crate) const DELIMITERS: [u8; 4] = *b"\t|;,";

/// Splits a row of a table at one of the [`DELIMITERS`], and trims each cell.
pub(crate) fn split_row(row: &str, delimiter: u8) -> SmallVec<[&str; 8]> {
    let (mut cells, mut rest) = (SmallVec::new(), row);
    loop {
        // People type a space before a cell's opening quote, where CSV allows none.
        rest = rest.trim_start_matches(' ');
        let end = match rest.as_bytes() {
            quoted @ [b'"', ..] => quoted_length(quoted, delimiter),
            bare => memchr::memchr(delimiter, bare),
        };
        cells.push(rest[..end.unwrap_or(rest.len())].trim_matches([' ', '"', '\'']));
        let Some(end) = end else { return cells };
        rest = &rest[end + 1..];
    }
}

/// The length of the CSV field that `text` starts with, if another follows.
fn quoted_length(text: &[u8], delimiter: u8) -> Option<usize> {
    thread_local! {
        /// Building a reader takes far longer than reading a field.
        static READERS: RefCell<[Reader; 4]> =
            DELIMITERS.map(|delimiter| ReaderBuilder::new().delimiter(delimiter).build()).into();
    }
    READERS.with_borrow_mut(|readers| {
        let reader = &mut readers[DELIMITERS.iter().position(|&it| it == delimiter)?];
        reader.reset();
        let mut copy = SmallVec::<[u8; 256]>::from_elem(0, text.len());
        let (found, read, _) = reader.read_field(text, &mut copy);
        matches!(found, ReadFieldResult::Field { .. }).then(|| read - 1)
    })
}
