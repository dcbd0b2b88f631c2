//! Cutting a text where its records begin.

use std::{io::Read, ops::ControlFlow, sync::Arc};

use crate::{Error, Readable, Skip, SkipCause, files::Chunks, limits};

/// The text from one split to the next; `None` if there was too much of it.
pub(super) struct Piece {
    pub(super) place: Place,
    pub(super) text: Option<Vec<u8>>,
}

/// Where a piece starts.
pub(super) struct Place {
    file: Arc<str>,
    line: u64,
}

impl Place {
    /// Turns a line of the piece into one of the file.
    pub(super) fn line(&self, line: u64) -> u64 {
        self.line + line - 1
    }

    /// The same for the line of a skip, which also gets the file's name.
    pub(super) fn locate(&self, skip: Skip) -> Skip {
        Skip { file: self.file.to_string(), line: self.line(skip.line), ..skip }
    }

    /// Why a piece without text has none.
    pub(super) fn too_long(&self) -> Skip {
        let limit = limits::GAME_BYTES >> 20;
        let detail = format!("the game's text is longer than the limit of {limit} MiB");
        self.locate(Skip::new(SkipCause::Limit, detail))
    }
}

/// Hands each piece of decoded `text` to `take`, until that breaks off.
pub(super) fn split<G: Readable>(
    name: &str,
    text: impl Read,
    mut take: impl FnMut(Piece) -> ControlFlow<()>,
) -> Result<(), Error> {
    let file = Arc::<str>::from(name);
    let mut stops = |line, text: Option<Vec<u8>>| {
        let place = Place { file: Arc::clone(&file), line };
        text.as_ref().is_none_or(|text| !text.is_empty()) && take(Piece { place, text }).is_break()
    };
    let mut opens_record = G::record_splitter();
    let (mut start, mut record) = (1, Some(Vec::new()));
    for chunk in Chunks::new(name.into(), text, limits::GAME_BYTES) {
        for (number, line) in chunk?.raw_lines() {
            if opens_record(line) {
                let done = record.replace(Vec::with_capacity(1024));
                if done.is_some() && stops(start, done) {
                    return Ok(());
                }
                start = number;
            }
            let Some(text) = &mut record else { continue };
            if text.len() + line.len() <= limits::GAME_BYTES {
                text.extend_from_slice(line);
                text.push(b'\n');
                continue;
            }
            record = None;
            if stops(start, None) {
                return Ok(());
            }
        }
    }
    if record.is_some() {
        stops(start, record);
    }
    Ok(())
}
