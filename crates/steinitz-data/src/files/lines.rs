//! Runs of whole lines, in bounded memory.

use std::{
    borrow::Cow,
    io::{ErrorKind, Read},
    mem,
};

use memchr::{memchr, memchr_iter, memrchr};

use super::decode_line;
use crate::{Error, fen::clean, limits};

/// Enough work to be worth handing to a thread.
pub(crate) const CHUNK_BYTES: usize = 64 << 10;

/// Whole lines, each with its `\n`.
#[derive(Debug)]
pub(crate) struct Chunk {
    first_line: u64,
    bytes: Vec<u8>,
}

impl Chunk {
    pub(crate) fn new(first_line: u64, bytes: Vec<u8>) -> Self {
        Self { first_line, bytes }
    }

    pub(crate) fn size(&self) -> usize {
        self.bytes.len()
    }

    /// Each line with its number, and without its `\n`.
    pub(crate) fn raw_lines(&self) -> impl Iterator<Item = (u64, &[u8])> {
        let mut start = 0;
        let ends = memchr_iter(b'\n', &self.bytes);
        (self.first_line..)
            .zip(ends.map(move |end| &self.bytes[mem::replace(&mut start, end + 1)..end]))
    }

    /// The lines that are neither blank nor comments, cleaned, or why one is refused.
    pub(crate) fn lines(&self) -> impl Iterator<Item = (u64, Result<Cow<'_, str>, String>)> {
        self.raw_lines().filter_map(|(number, bytes)| {
            if bytes.len() > limits::LINE_BYTES {
                let limit = limits::LINE_BYTES;
                return Some((
                    number,
                    Err(format!("the line is longer than the limit of {limit} bytes")),
                ));
            }
            let text = clean(decode_line(bytes));
            // Spreadsheets save an empty row as its separators.
            let content = text.trim_start_matches([' ', '\t', ',', ';', '|', '"']);
            let is_remark = ["#", "//"].iter().any(|mark| content.starts_with(mark));
            let is_fence = content.starts_with("```") && !content.contains('/');
            let skipped = content.is_empty() || is_remark || is_fence;
            (!skipped).then_some((number, Ok(text)))
        })
    }
}

/// Cuts a stream into [`Chunk`]s, yielding the lines at hand without waiting for more.
///
/// A line past the limit is cut off somewhere past it, so its length still gives it away.
pub(crate) struct Chunks<R> {
    name: String,
    reader: Option<R>,
    limit: usize,
    next_line: u64,
    unfinished: Vec<u8>,
    discarding: bool,
}

impl<R: Read> Chunks<R> {
    pub(crate) fn new(name: String, reader: R, limit: usize) -> Self {
        let reader = Some(reader);
        Self { name, reader, limit, next_line: 1, unfinished: Vec::new(), discarding: false }
    }
}

impl<R: Read> Iterator for Chunks<R> {
    type Item = Result<Chunk, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        let mut bytes = mem::take(&mut self.unfinished);
        loop {
            let old = bytes.len();
            bytes.resize(old + CHUNK_BYTES, 0);
            let read = self.reader.as_mut()?.read(&mut bytes[old..]);
            bytes.truncate(old + read.as_ref().map_or(0, |&count| count));
            match read {
                Err(cause) if cause.kind() == ErrorKind::Interrupted => continue,
                Err(cause) => {
                    self.reader = None;
                    return Some(Err(Error::read(&self.name, cause)));
                }
                Ok(0) => {
                    self.reader = None;
                    bytes.first()?;
                    bytes.push(b'\n');
                }
                Ok(_) => {}
            }
            if self.discarding {
                let end = memchr(b'\n', &bytes);
                self.discarding = end.is_none();
                bytes.drain(..end.map_or(bytes.len(), |end| end + 1));
            }
            if let Some(end) = memrchr(b'\n', &bytes[old..]) {
                self.unfinished = bytes.split_off(old + end + 1);
            } else if bytes.len() > self.limit {
                self.discarding = true;
                bytes.push(b'\n');
            } else {
                continue;
            }
            // A slow pipe gives a line at a time, and such chunks may be kept by the thousand.
            bytes.shrink_to(2 * bytes.len());
            let first_line = self.next_line;
            self.next_line += memchr_iter(b'\n', &bytes).count() as u64;
            return Some(Ok(Chunk { first_line, bytes }));
        }
    }
}
