//! Giving each record a line of its own, whatever the shape of its file.

use std::io::{self, BufReader, Cursor, Read};

use super::{json, plain};
use crate::{
    Error, Input, Readable,
    files::{Chunk, Chunks},
    limits,
};

/// How a file parts its records.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Shape {
    Lines,
    /// Stockfish's `.plain`, with a line for each field.
    Plain,
    /// JSON that is not one record a line. Its records are numbered in place of its lines.
    Json,
}

type Records = Box<dyn Iterator<Item = Result<Chunk, Error>> + Send>;

pub(super) fn records<G: Readable>(input: Input) -> (Shape, Records) {
    let (name, mut text, mut start) = (input.name().to_owned(), input.into_text(), Vec::new());
    let failure = text.by_ref().take(limits::LINE_BYTES as u64 + 1).read_to_end(&mut start).err();
    let has_ended = start.len() <= limits::LINE_BYTES;
    let shape = match () {
        () if json::is_document::<G>(&start) => Shape::Json,
        () if plain::is_plain(&start) => Shape::Plain,
        () => Shape::Lines,
    };
    // A terminal would wait for a second end.
    let rest = text.take(if has_ended { 0 } else { u64::MAX });
    let text = Cursor::new(start).chain(Failure(failure)).chain(rest);
    let records: Records = match shape {
        Shape::Json => Box::new(json::Records::new(name, BufReader::new(text))),
        Shape::Plain => Box::new(plain::records(Chunks::new(name, text, limits::LINE_BYTES))),
        Shape::Lines => Box::new(Chunks::new(name, text, limits::LINE_BYTES)),
    };
    (shape, records)
}

/// Hands on an error that was met while looking ahead, after the text that came before it.
struct Failure(Option<io::Error>);

impl Read for Failure {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        self.0.take().map_or(Ok(0), Err)
    }
}
