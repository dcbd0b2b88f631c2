//! Which terms differ between two positions.

use std::fmt;

use steinitz_core::{Explanation, Part};

/// How a score, or a part of it, differs from one position to another. Figures are for White.
///
/// It displays as a table.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Change {
    /// The part's name, or `total`.
    pub name: String,
    /// Its score in the first position.
    pub from: i32,
    /// Its score in the second position.
    pub to: i32,
    /// Its parts that differ, the largest change first. Their changes add up to this one.
    pub parts: Vec<Change>,
}

impl Change {
    /// Compares two explanations by the same stack.
    pub fn between(from: &Explanation, to: &Explanation) -> Self {
        let parts = changes(&from.parts, &to.parts);
        Self { name: "total".into(), from: from.score.into(), to: to.score.into(), parts }
    }

    /// The second score less the first.
    pub fn difference(&self) -> i32 {
        self.to - self.from
    }

    fn rows<'a>(&'a self, depth: usize, rows: &mut Vec<(String, &'a Self)>) {
        rows.push((format!("{}{}", "  ".repeat(depth), self.name), self));
        self.parts.iter().for_each(|part| part.rows(depth + 1, rows));
    }
}

/// The part called `name`. One that a position does not trigger may be absent.
pub(crate) fn named<'a>(parts: &'a [Part], name: &str) -> Option<&'a Part> {
    parts.iter().find(|part| part.name == name)
}

fn changes(from: &[Part], to: &[Part]) -> Vec<Change> {
    let new = to.iter().filter(|part| named(from, &part.name).is_none());
    let change = |part: &Part| {
        let sides = [from, to].map(|parts| named(parts, &part.name));
        let [from, to] = sides.map(|part| part.map_or(0, |part| part.score));
        let [old, new] = sides.map(|part| part.map_or(&[][..], |part| &part.parts));
        Change { name: part.name.clone(), from, to, parts: changes(old, new) }
    };
    let mut changes: Vec<Change> = from.iter().chain(new).map(change).collect();
    changes.retain(|change| change.from != change.to || !change.parts.is_empty());
    changes.sort_by_key(|change| -change.difference().abs());
    changes
}

impl fmt::Display for Change {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut rows = Vec::new();
        self.parts.iter().for_each(|part| part.rows(0, &mut rows));
        rows.push((self.name.clone(), self));
        let width = rows.iter().map(|(name, _)| name.chars().count()).max().unwrap_or(0);
        writeln!(f, "{:width$} {:>7} {:>7} {:>7}", "term", "first", "second", "change")?;
        rows.iter().try_for_each(|(name, row)| {
            writeln!(f, "{name:width$} {:>7} {:>7} {:>+7}", row.from, row.to, row.difference())
        })
    }
}
