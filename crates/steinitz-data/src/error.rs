//! What can go wrong with a file.

use std::io;

/// A failure, with the file, the line if there is one, and the cause.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// One line is bad. The reader goes on with the next.
    #[error("{file}, line {line}: {cause}")]
    Line {
        /// The file's name.
        file: String,
        /// The line's number, from 1.
        line: u64,
        /// What is wrong with it.
        cause: String,
    },
    /// A file holds nothing of the kind that was asked for.
    #[error("{file}: {cause}")]
    Content {
        /// The file's name.
        file: String,
        /// What is missing.
        cause: String,
    },
    /// A file could not be read to its end.
    #[error("cannot read {file}: {cause}")]
    Read {
        /// The file's name.
        file: String,
        /// Why not.
        cause: io::Error,
    },
    /// A file could not be written.
    #[error("cannot write {file}: {cause}")]
    Write {
        /// The file's name.
        file: String,
        /// Why not.
        cause: io::Error,
    },
    /// One record is bad, in a file that does not have a line for each. The reader goes on.
    #[error("{file}, record {record}: {cause}")]
    Record {
        /// The file's name.
        file: String,
        /// The record's number, from 1. In viriformat a record is a game.
        record: u64,
        /// What is wrong with it.
        cause: String,
    },
}

impl Error {
    /// Whether only one line or record is lost, so that reading can go on.
    pub fn is_bad_line(&self) -> bool {
        matches!(self, Self::Line { .. } | Self::Record { .. })
    }

    /// Whether the output's reader has gone, as `head` does once it has seen enough.
    pub fn is_closed_pipe(&self) -> bool {
        matches!(self, Self::Write { cause, .. } if cause.kind() == io::ErrorKind::BrokenPipe)
    }

    pub(crate) fn line(file: &str, line: u64, cause: impl ToString) -> Self {
        Self::Line { file: file.into(), line, cause: cause.to_string() }
    }

    pub(crate) fn record(file: &str, record: u64, cause: impl ToString) -> Self {
        Self::Record { file: file.into(), record, cause: cause.to_string() }
    }

    pub(crate) fn content(file: &str, cause: impl ToString) -> Self {
        Self::Content { file: file.into(), cause: cause.to_string() }
    }

    pub(crate) fn read(file: &str, cause: io::Error) -> Self {
        Self::Read { file: file.into(), cause }
    }
}

/// A piece of the input, made short and harmless enough for a message.
pub(crate) fn quote(text: &str) -> String {
    const SHOWN: usize = 32;
    let mut shown = String::from("`");
    for c in text.chars().take(SHOWN) {
        if c.is_control() { shown.extend(c.escape_default()) } else { shown.push(c) }
    }
    shown + if text.chars().nth(SHOWN).is_some() { "...`" } else { "`" }
}
