//! What loading weights has to report.

use alloc::string::String;
use core::fmt;

/// Something that the user should hear of, though the weights were loaded.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum WeightsWarning {
    /// This term, or this one field of a term, was not given and keeps its defaults.
    Missing(String),
    /// This old term or field was converted for its successor.
    Migrated(String),
    /// This old term or field is gone, and its weights were passed over.
    Retired(String),
    /// The stack is [`without`](crate::Stack::without) this term, so its weights were passed over.
    Unused(String),
    /// The weights are older than the stack, and score as they did then.
    #[non_exhaustive]
    Older {
        /// The stack that has been revised since: this one, or one that it extends.
        stack: String,
        /// The revision that the weights are for.
        revision: u32,
        /// The present one.
        current: u32,
    },
}

impl fmt::Display for WeightsWarning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Missing(name) => write!(f, "`{name}` is missing and keeps its defaults"),
            Self::Migrated(name) => {
                write!(f, "`{name}` was converted to the term that replaces it")
            }
            Self::Retired(name) => write!(f, "`{name}` is retired, and its weights are not used"),
            Self::Unused(name) => {
                write!(f, "this stack is without `{name}`, so its weights are not used")
            }
            Self::Older { stack, revision, current } => write!(
                f,
                "the weights are for revision {revision} of `{stack}`, and score as they did \
                 then: what came later, up to revision {current}, counts as zero"
            ),
        }
    }
}

/// Why weights were refused.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WeightsError {
    line: Option<usize>,
    cause: String,
}

impl WeightsError {
    pub(crate) fn new(line: Option<usize>, cause: String) -> Self {
        Self { line, cause }
    }

    /// The line of the file, counted from 1, where there is one.
    pub fn line(&self) -> Option<usize> {
        self.line
    }

    /// What is wrong, without the line.
    pub fn cause(&self) -> &str {
        &self.cause
    }
}

impl fmt::Display for WeightsError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            Some(line) => write!(f, "line {line}: {}", self.cause),
            None => f.write_str(&self.cause),
        }
    }
}

impl core::error::Error for WeightsError {}
