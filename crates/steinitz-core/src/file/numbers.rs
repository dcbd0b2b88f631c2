//! Reading one value of a weight file: a whole number, or lists of them within lists.

use alloc::{borrow::Cow, format, string::String, vec::Vec};

use toml_parser::{
    Source,
    decoder::ScalarKind,
    lexer::{Lexer, Token, TokenKind},
};

use super::outline::Origin;
use crate::WeightsError;

/// The most dimensions of a table.
pub(super) const MOST_DIMENSIONS: usize = 80;

/// The file from a value on.
pub(super) struct Numbers<'a> {
    source: Source<'a>,
    tokens: Lexer<'a>,
    line: usize,
    /// What the value is of, for messages.
    of: &'a str,
}

impl<'a> Numbers<'a> {
    pub(super) fn at(file: &'a str, Origin { offset, line }: Origin, of: &'a str) -> Self {
        let source = Source::new(&file[offset..]);
        Self { tokens: source.lex(), source, line, of }
    }

    pub(super) fn one(mut self) -> Result<i32, WeightsError> {
        let token = self.next()?;
        self.integer(token)
    }

    /// The numbers in order, and their shape.
    pub(super) fn all(mut self) -> Result<(Vec<i32>, Vec<usize>), WeightsError> {
        let (first, mut flat) = (self.next()?, Vec::new());
        let shape = self.value(first, 0, &mut flat)?;
        Ok((flat, shape))
    }

    fn value(
        &mut self,
        first: Token,
        depth: usize,
        flat: &mut Vec<i32>,
    ) -> Result<Vec<usize>, WeightsError> {
        if first.kind() != TokenKind::LeftSquareBracket {
            flat.push(self.integer(first)?);
            return Ok(Vec::new());
        }
        if depth == MOST_DIMENSIONS {
            return Err(
                self.error(first, format!("has over {MOST_DIMENSIONS} lists in each other"))
            );
        }
        let (mut rows, mut inner, mut token) = (0, None, self.next()?);
        while token.kind() != TokenKind::RightSquareBracket {
            let shape = self.value(token, depth + 1, flat)?;
            let first = inner.get_or_insert_with(|| shape.clone());
            if *first != shape {
                let cause = format!("has a row of shape {shape:?} after one of {first:?}");
                return Err(self.error(token, cause));
            }
            rows += 1;
            token = self.next()?;
            match token.kind() {
                TokenKind::Comma => token = self.next()?,
                TokenKind::RightSquareBracket => {}
                _ => {
                    let cause = format!("is not valid TOML: no comma before {}", self.word(token));
                    return Err(self.error(token, cause));
                }
            }
        }
        Ok([rows].into_iter().chain(inner.unwrap_or_default()).collect())
    }

    fn integer(&self, token: Token) -> Result<i32, WeightsError> {
        let (mut digits, mut fault) = (Cow::Borrowed(""), None);
        let has_fraction = self.source.input()[token.span().end()..].starts_with('.');
        let raw = self.source.get(token).filter(|_| token.kind() == TokenKind::Atom);
        let cause = match (raw.map(|raw| raw.decode_scalar(&mut digits, &mut fault)), fault) {
            (Some(ScalarKind::Integer(radix)), None) if !has_fraction => {
                match i32::from_str_radix(&digits, radix.value()) {
                    Ok(integer) => return Ok(integer),
                    Err(_) => "which is out of range",
                }
            }
            _ => "not a whole number",
        };
        Err(self.error(token, format!("has {}, {cause}", self.word(token))))
    }

    fn next(&mut self) -> Result<Token, WeightsError> {
        use TokenKind::{Comment, Newline, Whitespace};
        let token =
            self.tokens.find(|token| !matches!(token.kind(), Comment | Newline | Whitespace));
        token.ok_or_else(|| WeightsError::new(Some(self.line), format!("{} has no value", self.of)))
    }

    /// The start of what the user wrote there.
    fn word(&self, token: Token) -> String {
        let mut rest = self.source.input()[token.span().start()..].chars().take(30);
        let first = rest.next();
        let rest = rest.take_while(|&c| !c.is_whitespace() && !",]}#".contains(c));
        first.into_iter().chain(rest).collect()
    }

    fn error(&self, at: Token, cause: String) -> WeightsError {
        let line = self.line + self.source.input()[..at.span().start()].matches('\n').count();
        WeightsError::new(Some(line), format!("{} {cause}", self.of))
    }
}
