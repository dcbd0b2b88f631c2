//! Runs of whole records, in bounded memory.

use std::{io::Read, iter, mem};

use super::{BOARD_BYTES, Labelled, SampleFormat, bullet, marlin, viri};
use crate::{Error, Skip, limits};

/// Enough records to be worth handing to a thread.
const BLOCK_BYTES: u64 = 32 << 10;

/// The records that show whether a file has the format that it was said to have.
const HEAD_RECORDS: usize = 16;

const LONGEST_GAME: usize = BOARD_BYTES + (limits::GAME_PLIES + 1) * viri::END.len();

impl SampleFormat {
    /// The length of the record that `bytes` start with, if all of it is there.
    fn length(self, bytes: &[u8]) -> Option<usize> {
        match self {
            Self::Viri => viri::length(bytes),
            _ => Some(BOARD_BYTES).filter(|&length| length <= bytes.len()),
        }
    }

    /// Puts a record's positions in place of those in `found`.
    pub(super) fn read(self, record: &[u8], found: &mut Vec<Labelled>) -> Result<(), String> {
        found.clear();
        if record.len() > LONGEST_GAME {
            return Err(Skip::too_many_moves().detail);
        }
        let whole = record.split_first_chunk().filter(|_| self.length(record).is_some());
        let Some((board, moves)) = whole else {
            return Err(format!("the file is truncated, {} bytes into this record", record.len()));
        };
        match self {
            Self::Viri => viri::read(board, moves, found),
            Self::Marlin => marlin::read(board).map(|labelled| found.push(labelled)),
            _ => bullet::read(board).map(|labelled| found.push(labelled)),
        }
    }
}

/// Whole records, but for a file's last, which may be cut off.
pub(super) struct Block {
    first_record: u64,
    bytes: Vec<u8>,
}

impl Block {
    pub(super) fn records(&self, format: SampleFormat) -> impl Iterator<Item = (u64, &[u8])> {
        let mut rest = &self.bytes[..];
        let records = iter::from_fn(move || {
            rest.first()?;
            rest.split_off(..format.length(rest).unwrap_or(rest.len()))
        });
        (self.first_record..).zip(records)
    }

    /// The first fault, unless most of the first records are sound. Read in the wrong format, a few
    /// records are legal by chance.
    pub(super) fn misfit(&self, format: SampleFormat) -> Option<(u64, String)> {
        let head = || self.records(format).take(HEAD_RECORDS);
        let fault = |(number, record)| Some((number, format.read(record, &mut Vec::new()).err()?));
        let faults: Vec<_> = head().filter_map(fault).collect();
        let is_misfit = 2 * faults.len() >= head().count();
        faults.into_iter().next().filter(|_| is_misfit)
    }
}

/// Cuts a stream into [`Block`]s.
pub(super) struct Blocks<R> {
    name: String,
    format: SampleFormat,
    reader: Option<R>,
    next_record: u64,
    unfinished: Vec<u8>,
    /// What ended reading, which comes after the records before it.
    failure: Option<Error>,
}

impl<R: Read> Blocks<R> {
    pub(super) fn new(name: String, format: SampleFormat, reader: R) -> Self {
        let reader = Some(reader);
        Self { name, format, reader, next_record: 1, unfinished: Vec::new(), failure: None }
    }
}

impl<R: Read> Iterator for Blocks<R> {
    type Item = Result<Block, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        let (first_record, mut bytes) = (self.next_record, mem::take(&mut self.unfinished));
        let mut whole = 0;
        while let (0, Some(reader)) = (whole, &mut self.reader) {
            let read = reader.take(BLOCK_BYTES).read_to_end(&mut bytes);
            while let Some(length) = self.format.length(&bytes[whole..]) {
                whole += length;
                self.next_record += 1;
            }
            match read {
                Err(cause) => self.failure = Some(Error::read(&self.name, cause)),
                Ok(count) if (count as u64) < BLOCK_BYTES => whole = bytes.len(),
                // Without a game's end, there is no telling where the next begins.
                Ok(_) if bytes.len() - whole > LONGEST_GAME => {
                    let (number, cause) = (self.next_record, Skip::too_many_moves().detail);
                    self.failure =
                        Some(Error::content(&self.name, format!("record {number}: {cause}")));
                }
                Ok(_) => continue,
            }
            self.reader = None;
        }
        if whole == 0 {
            return self.failure.take().map(Err);
        }
        self.unfinished = bytes.split_off(whole);
        Some(Ok(Block { first_record, bytes }))
    }
}
