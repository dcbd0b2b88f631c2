//! A weight file without its lists, comments and blank space.
//!
//! The TOML parser's tree takes about eighty times the size of its text. So it is given only this
//! outline, and the lists, which are nearly all of a file, are read straight from the file.

use alloc::{format, string::String, vec::Vec};

use toml_parser::{Source, lexer::TokenKind};

use crate::WeightsError;

/// These allow about 10,000 fields, and keep the tree within 150 MiB.
const MOST_TOKENS: usize = 1 << 18;
const MOST_BYTES: usize = 1 << 20;

pub(super) struct Outline {
    pub(super) text: String,
    /// Where each token begins in the outline, and where in the file.
    origins: Vec<(usize, Origin)>,
}

/// A place in the file.
#[derive(Clone, Copy)]
pub(super) struct Origin {
    pub(super) offset: usize,
    pub(super) line: usize,
}

impl Outline {
    pub(super) fn of(file: &str) -> Result<Self, WeightsError> {
        let mut outline = Self { text: String::new(), origins: Vec::new() };
        let (mut tokens, mut line, mut last) = (Source::new(file).lex(), 1, TokenKind::Newline);
        while let Some(token) = tokens.next() {
            let (start, mut end) = (token.span().start(), token.span().end());
            let kept = match (token.kind(), last) {
                (TokenKind::Comment, _) | (TokenKind::Whitespace, TokenKind::Newline) => "",
                (TokenKind::Newline, TokenKind::Newline) if &file[start..end] != "\r" => "",
                (TokenKind::Whitespace, _) => " ",
                (TokenKind::LeftSquareBracket, TokenKind::Equals) => {
                    let cause = || "not valid TOML: the list that begins here has no `]`".into();
                    end = end_of_list(&mut tokens)
                        .ok_or_else(|| WeightsError::new(Some(line), cause()))?;
                    "[]"
                }
                _ => &file[start..end],
            };
            if outline.origins.len() == MOST_TOKENS || outline.text.len() + kept.len() > MOST_BYTES
            {
                let cause = format!(
                    "too large: besides its lists, comments and blank space, a weight file holds at \
                     most {MOST_TOKENS} words and signs, in {MOST_BYTES} bytes"
                );
                return Err(WeightsError::new(Some(line), cause));
            }
            if !kept.is_empty() {
                outline.origins.push((outline.text.len(), Origin { offset: start, line }));
                outline.text += kept;
            }
            if !matches!(token.kind(), TokenKind::Comment | TokenKind::Whitespace) {
                last = token.kind();
            }
            line += file[start..end].bytes().filter(|&byte| byte == b'\n').count();
        }
        Ok(outline)
    }

    /// Where the token at this offset of the outline begins in the file.
    pub(super) fn origin(&self, offset: usize) -> Origin {
        let before = &self.origins[..self.origins.partition_point(|&(start, _)| start <= offset)];
        before.last().map_or(Origin { offset: 0, line: 1 }, |&(_, origin)| origin)
    }
}

/// Passes over the rest of a list. The next `=` shows that it was never closed.
fn end_of_list(tokens: &mut toml_parser::lexer::Lexer<'_>) -> Option<usize> {
    let mut depth = 1_usize;
    for token in tokens.take_while(|token| token.kind() != TokenKind::Equals) {
        depth += usize::from(token.kind() == TokenKind::LeftSquareBracket);
        depth -= usize::from(token.kind() == TokenKind::RightSquareBracket);
        if depth == 0 {
            return Some(token.span().end());
        }
    }
    None
}
