//! Reading a weight file.

use alloc::{format, string::String, vec::Vec};

use toml::{
    Spanned,
    de::{DeTable, DeValue},
};

use super::{
    FORMAT,
    numbers::{MOST_DIMENSIONS, Numbers},
    outline::Outline,
};
use crate::{Weights, WeightsError, order::sorted_by};

type Value<'a> = Spanned<DeValue<'a>>;

impl Weights {
    /// Reads a weight file. A stack checks the names, shapes and ranges when it is given them.
    ///
    /// ```
    /// let text = r#"
    ///     format = 1
    ///     game = "chess"
    ///     stack = "classic"
    ///
    ///     [weights.doubled.pawn]
    ///     mg = -10
    ///     eg = -25
    /// "#;
    /// let weights = steinitz_core::Weights::from_toml(text)?;
    /// assert_eq!(weights.get("doubled.pawn").unwrap().endgame, [-25]);
    /// # Ok::<(), steinitz_core::WeightsError>(())
    /// ```
    ///
    /// # Errors
    /// If the text is not a weight file, is in a later format, or has over about 10,000 fields. The
    /// error gives the line.
    pub fn from_toml(text: &str) -> Result<Self, WeightsError> {
        let source = Source { file: text, outline: Outline::of(text)? };
        let root =
            DeTable::parse(&source.outline.text).map_err(|error| source.syntax_error(&error))?;
        let root = root.get_ref();
        let required = |key: &str| {
            let cause = format!("this is not a whole weight file: `{key}` is missing");
            root.get(key).ok_or(WeightsError::new(None, cause))
        };
        // The version comes first, since a later format may differ in anything else.
        let version = required("format")?;
        let format = source.numbers(version, "`format`").one()?;
        if format != FORMAT {
            let cause = format!("unknown format {format}: this version reads format {FORMAT}");
            return Err(source.error(version, cause));
        }
        source.only_keys(root, &["format", "game", "stack", "revisions", "weights"], "the file")?;
        let name = |key: &str| {
            let value = required(key)?;
            let cause = || format!("`{key}` must be a name in quotes");
            value.get_ref().as_str().ok_or_else(|| source.error(value, cause()))
        };
        let mut weights = Self::new(name("game")?, name("stack")?);
        if let Some(revisions) = root.get("revisions") {
            source.revisions(revisions, &mut weights)?;
        }

        let mut fields = Vec::new();
        if let Some(terms) = root.get("weights") {
            for (term, value) in source.table(terms, "weights")? {
                for (field, value) in source.table(value, term.get_ref())? {
                    fields.push((format!("{}.{}", term.get_ref(), field.get_ref()), value));
                }
            }
        }
        for (name, value) in sorted_by(fields, |a, b| a.1.span().start.cmp(&b.1.span().start)) {
            if weights.get(&name).is_some() {
                return Err(source.error(value, format!("`{name}` is given twice")));
            }
            source.field(&name, value, &mut weights)?;
        }
        Ok(weights)
    }
}

/// The file's text, and the outline to which the parser's spans refer.
struct Source<'a> {
    file: &'a str,
    outline: Outline,
}

impl Source<'_> {
    fn line(&self, offset: usize) -> usize {
        self.outline.origin(offset).line
    }

    fn numbers<'a>(&'a self, value: &Value<'_>, of: &'a str) -> Numbers<'a> {
        Numbers::at(self.file, self.outline.origin(value.span().start), of)
    }

    fn error<T>(&self, at: &Spanned<T>, cause: String) -> WeightsError {
        WeightsError::new(Some(self.line(at.span().start)), cause)
    }

    fn syntax_error(&self, error: &toml::de::Error) -> WeightsError {
        let line = error.span().map(|span| self.line(span.start));
        let text = line.and_then(|line| self.file.lines().nth(line - 1)).unwrap_or_default().trim();
        let excerpt: String = text.chars().take(60).flat_map(char::escape_default).collect();
        let excerpt = excerpt.replace("\\\"", "\"");
        let place = if text.is_empty() { String::new() } else { format!(", at `{excerpt}`") };
        WeightsError::new(line, format!("not valid TOML: {}{place}", error.message()))
    }

    fn table<'v>(&self, value: &'v Value<'v>, name: &str) -> Result<&'v DeTable<'v>, WeightsError> {
        value.get_ref().as_table().ok_or_else(|| {
            let cause = format!("`{name}` is out of place: a weight is a `[weights.TERM.FIELD]` table with `mg` and `eg`");
            self.error(value, cause)
        })
    }

    fn only_keys(&self, table: &DeTable<'_>, keys: &[&str], of: &str) -> Result<(), WeightsError> {
        match table.keys().find(|key| !keys.contains(&key.get_ref().as_ref())) {
            None => Ok(()),
            Some(key) => {
                let (name, keys) = (key.get_ref(), keys.join(", "));
                Err(self.error(key, format!("unknown key `{name}` in {of}, which takes {keys}")))
            }
        }
    }

    fn revisions(&self, value: &Value<'_>, into: &mut Weights) -> Result<(), WeightsError> {
        let cause = || format!("`revisions` goes by stack, as in {{ {} = 2 }}", into.stack());
        let table = value.get_ref().as_table().ok_or_else(|| self.error(value, cause()))?;
        for (stack, value) in table {
            let of = format!("the revision of `{}`", stack.get_ref());
            let number = u32::try_from(self.numbers(value, &of).one()?).ok().filter(|&n| n > 0);
            let number = number.ok_or_else(|| self.error(value, format!("{of} is below 1")))?;
            into.state_revision(stack.get_ref(), number);
        }
        Ok(())
    }

    fn field(&self, name: &str, value: &Value<'_>, into: &mut Weights) -> Result<(), WeightsError> {
        let (table, of) = (self.table(value, name)?, format!("`{name}`"));
        self.only_keys(table, &["shape", "mg", "eg"], &of)?;
        let mut shape = table.get("shape").map(|shape| self.shape(shape, &of)).transpose()?;
        let mut halves = [Vec::new(), Vec::new()];
        for (key, flat) in ["mg", "eg"].into_iter().zip(&mut halves) {
            let half = table.get(key);
            let half = half.ok_or_else(|| self.error(value, format!("{of} has no `{key}`")))?;
            let found;
            (*flat, found) = self.numbers(half, &of).all()?;
            let shape = shape.get_or_insert_with(|| found.clone());
            let len = shape.iter().try_fold(1usize, |len, &size| len.checked_mul(size));
            if found != *shape && (found.len() != 1 || len != Some(flat.len())) {
                let cause = format!("{of} has `{key}` values of shape {found:?}, not {shape:?}");
                return Err(self.error(half, cause));
            }
        }
        let line = Some(self.line(value.span().start));
        into.put(name, shape.unwrap_or_default(), halves, line);
        Ok(())
    }

    fn shape(&self, value: &Value<'_>, of: &str) -> Result<Vec<usize>, WeightsError> {
        let (sizes, shape) = self.numbers(value, of).all()?;
        if shape.len() != 1 || sizes.len() > MOST_DIMENSIONS || sizes.iter().any(|&size| size < 1) {
            let cause = format!("the shape of {of} must list sizes above 0, such as [8, 4]");
            return Err(self.error(value, cause));
        }
        Ok(sizes.into_iter().map(|size| size as usize).collect())
    }
}
