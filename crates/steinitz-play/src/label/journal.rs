//! An engine's answers so far, so that an interrupted run can go on.

use std::{
    io::{self, BufRead, Read},
    path::Path,
};

use serde::{Deserialize, Serialize};

use crate::{Journal, JournalError, Settings, Value, kept::KeptValue};

/// Version 0.1 wrote this and its settings, and then a line of text for each position.
const OLD_MAGIC: &str = "steinitz label journal 1";

/// What came of asking about a position.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Verdict {
    /// Enough of the position's key to notice other positions.
    key: [u8; 4],
    value: KeptValue,
    /// Whether there is no value because the engine failed.
    pub failed: bool,
}

impl Verdict {
    /// The verdict on the position with this key.
    pub fn new(key: u64, value: Option<Value>, failed: bool) -> Self {
        Self { key: (key as u32).to_le_bytes(), value: value.into(), failed }
    }

    /// Whether it is about the position with this key.
    pub fn is_about(&self, key: u64) -> bool {
        self.key == (key as u32).to_le_bytes()
    }

    /// The engine's value.
    pub fn value(&self) -> Option<Value> {
        self.value.into()
    }
}

/// A journal of verdicts, which also goes on from the lines of version 0.1.
#[derive(Debug)]
pub struct LabelJournal {
    /// The verdicts after those lines.
    pub journal: Journal<Verdict>,
    old_lines: u64,
}

impl LabelJournal {
    /// As [`Journal::open`]. `old_settings` is how version 0.1 would have written the settings.
    ///
    /// # Errors
    /// If the file cannot be used, or holds answers to other questions.
    pub fn open(
        path: &Path,
        settings: &Settings,
        old_settings: &str,
        restart: bool,
    ) -> Result<Self, JournalError> {
        let mut old_lines = 0;
        let journal = Journal::open_after(path, settings, restart, |reader| {
            let io = |error| JournalError::Io(path.to_owned(), error);
            let (mut first, mut line, mut length) = (Vec::new(), Vec::new(), 0);
            reader.read_until(b'\n', &mut first).map_err(io)?;
            while first.starts_with(OLD_MAGIC.as_bytes())
                && read_old_line(reader, &mut line).map_err(io)?.is_some()
            {
                (old_lines, length) = (old_lines + 1, length + line.len() as u64);
            }
            if old_lines == 0 {
                return Ok(0);
            }
            if first != format!("{OLD_MAGIC} {old_settings:?}\n").as_bytes() {
                let cause = "it had another engine or other settings";
                return Err(JournalError::Foreign(path.to_owned(), cause.to_owned()));
            }
            Ok(first.len() as u64 + length)
        })?;
        Ok(Self { journal, old_lines })
    }

    /// The number of verdicts.
    pub fn items(&self) -> u64 {
        self.old_lines + self.journal.items()
    }

    /// The verdicts, from the first.
    ///
    /// # Errors
    /// If the file cannot be read.
    pub fn read(
        &mut self,
    ) -> Result<impl Iterator<Item = Result<Verdict, JournalError>>, JournalError> {
        let (path, mut line) = (self.journal.path().to_owned(), Vec::new());
        let mut reader = self.journal.reader(0)?;
        reader.skip_until(b'\n').map_err(|error| JournalError::Io(path.clone(), error))?;
        let old = (0..self.old_lines).map(move |_| match read_old_line(&mut reader, &mut line) {
            Ok(verdict) => verdict.ok_or_else(|| JournalError::Damaged(path.clone())),
            Err(error) => Err(JournalError::Io(path.clone(), error)),
        });
        Ok(old.chain(self.journal.read()))
    }
}

fn read_old_line(reader: &mut dyn BufRead, line: &mut Vec<u8>) -> io::Result<Option<Verdict>> {
    line.clear();
    reader.take(64).read_until(b'\n', line)?;
    let parse = |text: &str| {
        let (key, answer) = text.strip_suffix('\n')?.split_once(' ')?;
        let value = match answer.split_once(' ')? {
            ("no", "score") => None,
            (unit, number) => Some(Value::parse(unit, number)?),
        };
        Some(Verdict::new(u64::from_str_radix(key, 16).ok()?, value, false))
    };
    Ok(str::from_utf8(line).ok().and_then(parse))
}
