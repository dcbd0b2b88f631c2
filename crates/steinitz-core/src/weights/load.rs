//! Checking named weights against a stack, and bringing old names up to date.

use alloc::{format, string::String, vec::Vec};
use core::fmt;

use super::{
    layout::Layout,
    named::{Entry, Weights},
};

/// What becomes of a term that a stack no longer has, so that old files keep loading.
#[derive(Clone, Copy, Debug)]
pub struct Migration {
    term: &'static str,
    convert: Option<Convert>,
}

type Convert = fn(old: &Weights, new: &mut Weights) -> Option<()>;

impl Migration {
    /// The term is gone, and its weights are passed over with a warning.
    pub const fn retired(term: &'static str) -> Self {
        Self { term, convert: None }
    }

    /// The term lives on under a new name. `convert` reads the old entries and sets new ones, or
    /// gives `None` if the old ones are not as that term had them.
    pub const fn reshaped(term: &'static str, convert: Convert) -> Self {
        Self { term, convert: Some(convert) }
    }
}

/// Something that the user should hear of, though the weights were loaded.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum WeightsWarning {
    /// This term, or this one field of a term, was not given and keeps its defaults.
    Missing(String),
    /// This old term's weights were converted for its successor.
    Migrated(String),
    /// This old term is gone, and its weights were passed over.
    Retired(String),
}

impl fmt::Display for WeightsWarning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Missing(name) => write!(f, "`{name}` is missing and keeps its defaults"),
            Self::Migrated(name) => {
                write!(f, "`{name}` was converted to the term that replaces it")
            }
            Self::Retired(name) => write!(f, "`{name}` is retired, and its weights are not used"),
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

fn term_of(name: &str) -> &str {
    name.rsplit_once('.').map_or(name, |(term, _)| term)
}

impl Layout {
    /// Writes `weights` over `values`, which is spoilt on an error.
    pub(crate) fn load(
        &self,
        weights: &Weights,
        values: &mut [[i32; 2]],
    ) -> Result<Vec<WeightsWarning>, WeightsError> {
        for (what, theirs, ours) in
            [("game", weights.game(), self.game), ("stack", weights.stack(), self.stack)]
        {
            if theirs != ours {
                let cause = format!("the weights are for the {what} `{theirs}`, not `{ours}`");
                return Err(WeightsError::new(None, cause));
            }
        }
        let mut warnings = Vec::new();
        let current = self.migrate(weights, &mut warnings)?;
        for entry in current.entries() {
            self.store(entry, values).map_err(|cause| WeightsError::new(entry.line, cause))?;
        }
        for field in self.fields.iter().filter(|field| current.get(field.name()).is_none()) {
            let partly = current.entries().any(|entry| term_of(entry.name) == field.term());
            let missing =
                WeightsWarning::Missing(if partly { field.name() } else { field.term() }.into());
            if warnings.last() != Some(&missing) {
                warnings.push(missing);
            }
        }
        Ok(warnings)
    }

    fn migrate(
        &self,
        weights: &Weights,
        warnings: &mut Vec<WeightsWarning>,
    ) -> Result<Weights, WeightsError> {
        let mut current = weights.clone();
        for &Migration { term, convert } in &self.migrations {
            let in_use = self.fields.iter().any(|field| field.term() == term);
            let first = current.entries().find(|entry| term_of(entry.name) == term);
            let Some(first) = first.filter(|_| !in_use) else { continue };
            let mut next = Weights::new(self.game, self.stack);
            if let Some(convert) = convert {
                convert(&current, &mut next).ok_or_else(|| {
                    let cause = format!("`{term}` lacks a weight, or one has the wrong shape");
                    WeightsError::new(first.line, cause)
                })?;
                warnings.push(WeightsWarning::Migrated(term.into()));
            } else {
                warnings.push(WeightsWarning::Retired(term.into()));
            }
            // What the file says of the successor itself outranks a conversion.
            for entry in current.entries().filter(|entry| term_of(entry.name) != term) {
                next.insert(entry);
            }
            current = next;
        }
        Ok(current)
    }

    fn store(&self, entry: Entry<'_>, values: &mut [[i32; 2]]) -> Result<(), String> {
        let Entry { name, shape, middlegame, endgame, .. } = entry;
        let field = self
            .field(name)
            .ok_or_else(|| format!("unknown weight `{name}` for the stack `{}`", self.stack))?;
        if shape != field.shape() {
            return Err(format!("`{name}` has the shape {shape:?}, not {:?}", field.shape()));
        }
        let (slots, range) = (&mut values[field.indices()], field.range());
        for (half, (phase, given)) in [("mg", middlegame), ("eg", endgame)].into_iter().enumerate()
        {
            if given.len() != slots.len() {
                let (given, needed) = (given.len(), slots.len());
                return Err(format!(
                    "`{name}` has {given} {phase} values, but its shape {shape:?} needs {needed}"
                ));
            }
            for (slot, &value) in slots.iter_mut().zip(given) {
                if !range.contains(&value) {
                    let (low, high) = (range.start(), range.end());
                    return Err(format!(
                        "`{name}` has the {phase} value {value}, out of its range {low} to {high}"
                    ));
                }
                slot[half] = value;
            }
        }
        Ok(())
    }
}
