//! Records in JSON: one a line, or in an array, or spread over many lines.

use std::{
    cmp::Reverse,
    fmt,
    io::{self, BufRead, Read},
};

use serde::{
    Deserialize, Deserializer,
    de::{IgnoredAny, MapAccess, Visitor},
};
use serde_json::value::RawValue;
use smallvec::SmallVec;

use super::{
    names::fen_rank,
    row::{Entry, Place, Row, SEVERAL, has_board},
    value::Value,
};
use crate::{
    Error, Readable,
    fen::Counters,
    files::{CHUNK_BYTES, Chunk},
    limits,
};

const SHAPES: &str = "JSON must have an object for each position, alone or in one array; \
    `jq -c '.KEY[]'` takes a list out of the object around it";

/// An object's keys and values, in order and borrowed from its text.
struct Object<'a>(SmallVec<[(&'a str, &'a str); 8]>);

impl<'a> Deserialize<'a> for Object<'a> {
    fn deserialize<D: Deserializer<'a>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Self(SmallVec::new()))
    }
}

impl<'a> Visitor<'a> for Object<'a> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<M: MapAccess<'a>>(mut self, mut map: M) -> Result<Self, M::Error> {
        while let Some((key, value)) = map.next_entry::<&RawValue, &RawValue>()? {
            self.0.push((key.get().trim_matches('"'), value.get()));
        }
        Ok(self)
    }
}

impl<'a> Object<'a> {
    fn depth(&self) -> Option<u32> {
        let (_, text) = self.0.iter().find(|(key, _)| *key == "depth")?;
        Value::parse(text.trim_matches('"')).number().map(|depth| depth as u32)
    }

    /// Adds the plain values, also those of inner objects down to so many `levels`. Of a list of
    /// searches only the deepest counts, and of a search's lines only the first.
    fn flatten(&self, outer: Option<&'a str>, levels: u8, entries: &mut SmallVec<[Entry<'a>; 4]>) {
        for &(key, text) in &self.0 {
            let inner = match text.as_bytes()[0] {
                b'{' => serde_json::from_str(text).ok(),
                b'[' => serde_json::from_str::<Vec<Self>>(text).ok().and_then(|list| {
                    let searches = list
                        .into_iter()
                        .filter(|it| matches!(key, "evals" | "pvs") || it.depth().is_some());
                    searches.min_by_key(|search| Reverse(search.depth()))
                }),
                _ => {
                    let place = outer.map_or(Place::Named(key), |outer| Place::Within(outer, key));
                    entries.push(Entry::new(place, text.trim_matches(['"', ' '])));
                    continue;
                }
            };
            if let Some(inner) = inner.filter(|_| levels > 0) {
                Self::flatten(&inner, Some(key), levels - 1, entries);
            }
        }
    }
}

/// The row of a line that is a JSON object. Anything else, such as Python's print of a flat
/// dictionary, is left to the tolerant reader.
pub(super) fn row<'a, G: Readable>(
    line: &'a str,
    fen_key: Option<&str>,
) -> Option<Result<Row<'a>, String>> {
    line.trim_ascii_start().strip_prefix('{')?.trim_ascii_start().strip_prefix(['"', '\''])?;
    let line = line.trim_end_matches([' ', '\t', ',']);
    if let Some(row) = flat_row::<G>(line).filter(|_| fen_key.is_none()) {
        return Some(Ok(row));
    }
    let has_list = || line.split('[').skip(1).any(|rest| rest.trim_start().starts_with('{'));
    let object: Object<'_> = match serde_json::from_str(line) {
        Ok(object) => object,
        Err(_) if line.contains('}') && !has_list() => return None,
        Err(error) => return Some(Err(invalid(&error))),
    };
    let mut entries = SmallVec::new();
    object.flatten(None, 4, &mut entries);
    let boards = entries.iter().enumerate().filter_map(|(at, entry)| match entry.place {
        _ if entry.value != Value::Other || !has_board::<G>(entry.text) => None,
        Place::Named(key) => Some(((false, fen_rank(key, fen_key)), key, at)),
        Place::Within(_, key) => Some(((true, fen_rank(key, fen_key)), key, at)),
        Place::Nth(_) => None,
    });
    let several = || Some(Err(format!("{SEVERAL}: {SHAPES}")));
    let (key, at) = match boards.clone().min_by_key(|(rank, ..)| *rank) {
        Some(((false, _), key, at)) => (key, at),
        // A FEN in an inner object is the record's own only if the line has no other.
        _ if line.split('"').filter(|text| has_board::<G>(text)).count() > 1 => return several(),
        Some((_, key, at)) => (key, at),
        None if has_list() && has_board::<G>(line) => return several(),
        None => return None,
    };
    // The string may be a whole labelled line.
    Some(Row::free::<G>(entries.remove(at).text, Counters::Allowed).map(|mut row| {
        row.entries.extend(entries);
        Row { fen_name: Some(key), is_complete: true, ..row }
    }))
}

/// The row of an object that is only `key:value` pairs with one FEN, as any other such line is
/// read. That takes little more than half the time.
fn flat_row<G: Readable>(line: &str) -> Option<Row<'_>> {
    let inside = line.trim_ascii_start().strip_prefix('{')?.strip_suffix('}')?;
    let is_flat = memchr::memchr3(b'{', b'[', b'\\', inside.as_bytes()).is_none();
    let row = is_flat.then(|| Row::free::<G>(line, Counters::Allowed).ok())??;
    let has_second = row.entries.iter().any(|entry| has_board::<G>(entry.text));
    (row.unnamed == 0 && row.stray.is_none() && !has_second).then_some(row)
}

fn invalid(error: &serde_json::Error) -> String {
    match error.is_eof() {
        true => "the JSON is cut short".into(),
        false => format!("it is not valid JSON: {error} of the record"),
    }
}

/// Whether a file's `start` is that of JSON whose records do not have a line each.
pub(super) fn is_document<G: Readable>(start: &[u8]) -> bool {
    let start = start.trim_ascii_start();
    let marks: Vec<u8> =
        start.iter().copied().filter(|it| !it.is_ascii_whitespace()).take(3).collect();
    let line = start.split(|&byte| byte == b'\n').next().unwrap_or_default().trim_ascii_end();
    let fault =
        |text| IgnoredAny::deserialize(&mut serde_json::Deserializer::from_slice(text)).err();
    let lists_fens = |fens: Vec<String>| fens.iter().all(|fen| has_board::<G>(fen));
    match marks[..] {
        [b'[', b'{', b'"'] | [b'[', b'[', b'"' | b'-' | b'0'..=b'9'] => true,
        [b'[' | b'{', ..] => {
            line.len() == 1
                || (fault(line).is_some_and(|it| it.is_eof())
                    && fault(start).is_none_or(|it| it.is_eof()))
                || serde_json::from_slice(line).is_ok_and(lists_fens)
        }
        _ => false,
    }
}

/// The elements of a stream's arrays and its other values, each made one line. Only one is held
/// at a time, and the first fault ends them, since the next record's start is not known.
pub(super) struct Records<R> {
    name: String,
    text: Option<R>,
    count: u64,
    in_array: bool,
    failure: Option<Error>,
}

impl<R: BufRead> Records<R> {
    pub(super) fn new(name: String, text: R) -> Self {
        Self { name, text: Some(text), count: 0, in_array: false, failure: None }
    }

    /// Adds the next record to `lines`, if there is one.
    fn record(&mut self, text: &mut R, lines: &mut Vec<u8>) -> Result<bool, Error> {
        let unreadable = |cause| Error::read(&self.name, cause);
        let stop =
            |cause| Error::content(&self.name, format!("record {}: {cause}", self.count + 1));
        loop {
            match (text.fill_buf().map_err(unreadable)?.first(), self.in_array) {
                (None, false) => return Ok(false),
                (Some(b'['), false) | (Some(b']'), true) => self.in_array ^= true,
                (Some(b',' | b' ' | b'\t' | b'\n' | 0x1a), _) => {}
                _ => break,
            }
            text.consume(1);
        }
        let start = lines.len();
        let mut copied = Copied { text: text.take(limits::LINE_BYTES as u64), copy: lines };
        let read = IgnoredAny::deserialize(&mut serde_json::Deserializer::from_reader(&mut copied));
        let is_long = copied.text.limit() == 0;
        let record = lines.split_off(start);
        match read {
            Err(error) if error.is_io() => return Err(unreadable(error.into())),
            Err(_) if is_long => {
                let limit = limits::LINE_BYTES;
                return Err(stop(format!(
                    "it is longer than the limit of {limit} bytes; {SHAPES}"
                )));
            }
            Err(error) => return Err(stop(invalid(&error))),
            Ok(_) => {}
        }
        lines.extend(record.iter().map(|&byte| if byte == b'\n' { b' ' } else { byte }));
        lines.push(b'\n');
        self.count += 1;
        Ok(true)
    }
}

impl<R: BufRead> Iterator for Records<R> {
    type Item = Result<Chunk, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        let Some(mut text) = self.text.take() else { return self.failure.take().map(Err) };
        let (first, mut lines) = (self.count + 1, Vec::new());
        while lines.len() < CHUNK_BYTES {
            let read = self.record(&mut text, &mut lines);
            if !matches!(read, Ok(true)) {
                self.failure = read.err();
                return Some(Ok(Chunk::new(first, lines)));
            }
        }
        self.text = Some(text);
        Some(Ok(Chunk::new(first, lines)))
    }
}

/// Keeps a copy of what is read. A `RawValue` would do that too, but only for UTF-8.
struct Copied<'a, R> {
    text: R,
    copy: &'a mut Vec<u8>,
}

impl<R: Read> Read for Copied<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.text.read(buffer)?;
        self.copy.extend_from_slice(&buffer[..count]);
        Ok(count)
    }
}
