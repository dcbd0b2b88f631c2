//! The answers so far, on disk, so that an interrupted run can go on.

use std::{
    fs::{self, File},
    io::{self, BufRead, BufReader, Seek, SeekFrom, Write},
    path::{Path, PathBuf},
};

use crate::Value;

const MAGIC: &str = "steinitz label journal 1";

/// Why a journal cannot be used.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum JournalError {
    /// It cannot be read or written.
    #[error("{0}: {1}")]
    Io(PathBuf, io::Error),
    /// Another run has it open.
    #[error("{0}: another run is writing this file")]
    Busy(PathBuf),
    /// It belongs to other settings or other positions, from this line on.
    #[error("{0}:{1}: this is from a run with another engine, other settings or other positions")]
    Foreign(PathBuf, usize),
}

/// A line of settings, and then one line for each position: its key and the engine's verdict.
#[derive(Debug)]
pub struct Journal {
    path: PathBuf,
    file: File,
    is_empty: bool,
}

impl Journal {
    /// Opens or creates a journal for the positions with these keys, and gives the answers in it.
    /// With `restart`, it starts empty.
    ///
    /// # Errors
    /// If the file cannot be used, or holds answers to other questions.
    pub fn open(
        path: &Path,
        settings: &str,
        mut keys: impl Iterator<Item = u64>,
        restart: bool,
    ) -> Result<(Self, Vec<Option<Value>>), JournalError> {
        let io = |error| JournalError::Io(path.to_owned(), error);
        let mut file = File::options()
            .read(true)
            .write(true)
            .create(true)
            .truncate(false)
            .open(path)
            .map_err(io)?;
        if let Err(fs::TryLockError::WouldBlock) = file.try_lock() {
            return Err(JournalError::Busy(path.to_owned()));
        }
        let header = format!("{MAGIC} {settings:?}\n");
        let (mut values, mut length) = (Vec::new(), 0);
        let (mut reader, mut first, mut line) = (BufReader::new(&file), Vec::new(), Vec::new());
        reader.read_until(b'\n', &mut first).map_err(io)?;
        if first.iter().zip(MAGIC.as_bytes()).any(|(found, wanted)| found != wanted) {
            return Err(io(io::Error::other("it is in the way, and is not a journal")));
        }
        // A kill can cut the last line short. What follows a broken line is asked again.
        while !restart && let Some((key, value)) = read_entry(&mut reader, &mut line).map_err(io)? {
            if first != header.as_bytes() {
                return Err(JournalError::Foreign(path.to_owned(), 1));
            } else if keys.next() != Some(key) {
                return Err(JournalError::Foreign(path.to_owned(), values.len() + 2));
            }
            values.push(value);
            length += line.len();
        }
        file.rewind().and_then(|()| file.write_all(header.as_bytes())).map_err(io)?;
        file.set_len((header.len() + length) as u64)
            .and_then(|()| file.seek(SeekFrom::End(0)))
            .map_err(io)?;
        Ok((Self { path: path.to_owned(), file, is_empty: values.is_empty() }, values))
    }

    /// Adds the next position's answer. It is not buffered, so a kill loses nothing.
    ///
    /// # Errors
    /// If the file cannot be written.
    pub fn record(&mut self, key: u64, value: Option<Value>) -> Result<(), JournalError> {
        self.is_empty = false;
        let line = value.map_or_else(
            || format!("{key:016x} no score\n"),
            |value| format!("{key:016x} {value}\n"),
        );
        self.file
            .write_all(line.as_bytes())
            .map_err(|error| JournalError::Io(self.path.clone(), error))
    }

    /// Deletes the journal, once its answers are safe elsewhere.
    ///
    /// # Errors
    /// If the file cannot be removed.
    pub fn remove(self) -> Result<(), JournalError> {
        fs::remove_file(&self.path).map_err(|error| JournalError::Io(self.path.clone(), error))
    }
}

/// A journal with no answer in it is not worth keeping.
impl Drop for Journal {
    fn drop(&mut self) {
        if self.is_empty {
            let _ = fs::remove_file(&self.path);
        }
    }
}

fn read_entry(
    reader: &mut impl BufRead,
    line: &mut Vec<u8>,
) -> io::Result<Option<(u64, Option<Value>)>> {
    line.clear();
    reader.read_until(b'\n', line)?;
    let parse = |text: &str| {
        let (key, answer) = text.strip_suffix('\n')?.split_once(' ')?;
        let value = match answer.split_once(' ')? {
            ("no", "score") => None,
            (unit, number) => Some(Value::parse(unit, number)?),
        };
        Some((u64::from_str_radix(key, 16).ok()?, value))
    };
    Ok(str::from_utf8(line).ok().and_then(parse))
}
