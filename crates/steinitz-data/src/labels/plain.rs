//! Stockfish's `.plain` format: the lines `fen`, `move`, `score`, `ply` and `result`, then `e`.
//! The score and the result are from the side to move.

use std::{iter, mem};

use super::{
    row::{Entry, Place, Row},
    value::Value,
};
use crate::{
    Error, Readable,
    error::quote,
    fen::{Counters, clean, find_fen},
    files::{Chunk, decode_line},
    limits,
};

pub(super) const UNIT_NOTE: &str = "the scores are read as centipawns, but Stockfish writes them \
    in a unit of its own, with some 200 to a pawn; pass --score-unit to settle it";

/// What Stockfish's tools write for a position that has no score.
const NO_SCORE: f64 = 32_002.0;

/// Whether `start` has a `fen` line, with another of a record's lines after it.
pub(super) fn is_plain(start: &[u8]) -> bool {
    let lines = start.split(|&byte| byte == b'\n').take(50).map(|line| clean(decode_line(line)));
    let lines: Vec<_> = lines.filter(|line| !line.trim().is_empty()).collect();
    let mut keys = lines.iter().filter_map(|line| line.split_ascii_whitespace().next());
    keys.any(|key| key == "fen") && matches!(keys.next(), Some("move" | "score" | "ply" | "result"))
}

/// Joins each record's lines with semicolons. Blank lines follow it, so that lines keep their numbers.
pub(super) fn records(
    chunks: impl Iterator<Item = Result<Chunk, Error>>,
) -> impl Iterator<Item = Result<Chunk, Error>> {
    let (mut record, mut held, mut next_line) = (String::new(), 0, 1);
    chunks.map(Some).chain([None]).map(move |chunk| {
        let (chunk, first_line, mut bytes) = (chunk.transpose()?, next_line, Vec::new());
        let mut flush = |record: &mut String, held: &mut u64| {
            bytes.extend(mem::take(record).bytes().chain(iter::repeat_n(b'\n', *held as usize)));
            next_line += mem::take(held);
        };
        for (_, line) in chunk.iter().flat_map(Chunk::raw_lines) {
            let line = clean(decode_line(line));
            let line = Some(line.trim()).filter(|line| !line.starts_with('#')).unwrap_or_default();
            if line.starts_with("fen") {
                flush(&mut record, &mut held);
            }
            if !line.is_empty() {
                record.extend([line, ";"]);
            }
            held += 1;
            if line == "e" || record.is_empty() || record.len() + held as usize > limits::LINE_BYTES
            {
                flush(&mut record, &mut held);
            }
        }
        if chunk.is_none() {
            flush(&mut record, &mut held);
        }
        Ok(Chunk::new(first_line, bytes))
    })
}

/// Takes a joined record apart.
pub(super) fn row<G: Readable>(record: &str) -> Result<Row<'_>, String> {
    let (fen, rest) = record.split_once(';').unwrap_or((record, ""));
    let mut row = Row::bare(find_fen::<G>(fen, Counters::Allowed)?);
    let fields =
        rest.strip_suffix("e;").filter(|fields| fields.is_empty() || fields.ends_with(';'));
    for field in fields.ok_or("the record is cut short: it has no line `e`")?.split_terminator(';')
    {
        let (key, text) = field.split_once([' ', '\t']).unwrap_or((field, ""));
        match key {
            "move" | "ply" => {}
            "score" | "result" if row.entries.iter().all(|it| it.place != Place::Named(key)) => {
                let mut entry = Entry::new(Place::Named(key), text.trim());
                if entry.value == Value::Whole(NO_SCORE) {
                    entry.value = Value::Missing;
                }
                row.entries.push(entry);
            }
            _ => return Err(format!("the record has a stray line, {}", quote(field))),
        }
    }
    Ok(row)
}
