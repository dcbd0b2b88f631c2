//! Carrying an old term's or field's weights over to today's.

use alloc::{format, string::String};

use super::{
    named::{Entry, Weights, covers},
    report::{WeightsError, WeightsWarning},
};

/// What becomes of an old term, or of one field such as `"term.field"`, so that files keep loading.
///
/// In a [`Revision`](crate::Revision), it applies to every file from before that revision. In a
/// term's `REPLACES`, or given to [`with_migration`](crate::Stack::with_migration), it applies
/// wherever a file has weights under that name that the stack has no place for.
#[derive(Clone, Copy, Debug)]
pub struct Migration {
    pub(super) name: &'static str,
    fate: Fate,
}

#[derive(Clone, Copy, Debug)]
enum Fate {
    Retired,
    Renamed(&'static str),
    Reshaped(Convert),
}

type Convert = fn(old: &Weights, new: &mut Weights) -> Option<()>;

impl Migration {
    /// It is gone, and its weights are passed over with a warning. Old files then score
    /// differently, which [`Revision::drops`](crate::Revision::drops) avoids.
    pub const fn retired(term: &'static str) -> Self {
        Self { name: term, fate: Fate::Retired }
    }

    /// A term has a new name, or a field has, perhaps in another term.
    pub const fn renamed(old: &'static str, new: &'static str) -> Self {
        Self { name: old, fate: Fate::Renamed(new) }
    }

    /// It lives on in another form. `convert` reads the old entries and sets new ones, or gives
    /// `None` if the old ones are not as they used to be.
    pub const fn reshaped(term: &'static str, convert: Convert) -> Self {
        Self { name: term, fate: Fate::Reshaped(convert) }
    }

    pub(super) fn retires(&self) -> bool {
        matches!(self.fate, Fate::Retired)
    }

    /// What the term or field `name` is called afterwards, if this renames it or a part of it.
    pub(super) fn new_name(&self, name: &str) -> Option<String> {
        let Fate::Renamed(new) = self.fate else { return None };
        if covers(self.name, name) {
            Some(format!("{new}{}", &name[self.name.len()..]))
        } else {
            covers(name, self.name).then(|| new.into())
        }
    }

    /// Replaces the entries under its name that are not `current`. Elsewhere, a current entry
    /// outranks one that it makes. Gives a warning if there was anything to replace.
    pub(super) fn apply(
        &self,
        weights: &mut Weights,
        current: &dyn Fn(&Entry<'_>) -> bool,
    ) -> Result<Option<WeightsWarning>, WeightsError> {
        let is_stale = |entry: &Entry<'_>| covers(self.name, entry.name) && !current(entry);
        let Some(first) = weights.entries().find(is_stale) else { return Ok(None) };
        let mut next = Weights::new(weights.game(), weights.stack());
        if let Fate::Reshaped(convert) = self.fate {
            convert(weights, &mut next).ok_or_else(|| {
                let cause = format!("`{}` lacks a weight, or one has the wrong shape", self.name);
                WeightsError::new(first.line, cause)
            })?;
        }
        for entry in weights.entries().filter(is_stale) {
            if let Some(name) = &self.new_name(entry.name) {
                next.insert(Entry { name, ..entry });
            }
        }
        for entry in weights.entries().filter(|entry| !is_stale(entry)) {
            if next.get(entry.name).is_none() || !covers(self.name, entry.name) && current(&entry) {
                next.insert(entry);
            }
        }
        *weights = next;
        let warning =
            if self.retires() { WeightsWarning::Retired } else { WeightsWarning::Migrated };
        Ok(Some(warning(self.name.into())))
    }
}
