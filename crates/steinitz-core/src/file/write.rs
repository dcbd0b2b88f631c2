//! Writing a weight file.

use alloc::{
    format,
    string::{String, ToString},
    vec::Vec,
};

use toml_writer::{ToTomlKey, ToTomlValue};

use super::FORMAT;
use crate::Weights;

impl Weights {
    /// The weight file that [`from_toml`](Self::from_toml) reads back.
    #[inline]
    pub fn to_toml(&self) -> String {
        let (game, stack) = (self.game().to_toml_value(), self.stack().to_toml_value());
        let mut text = format!("format = {FORMAT}\ngame = {game}\nstack = {stack}\n");
        let revisions = self.revisions().into_iter();
        let revisions: Vec<_> =
            revisions.map(|(stack, n)| format!("{} = {n}", stack.to_toml_key())).collect();
        if !revisions.is_empty() {
            text += &format!("revisions = {{ {} }}\n", revisions.join(", "));
        }
        for entry in self.entries() {
            let (term, field) = entry.name.rsplit_once('.').unwrap_or((entry.name, ""));
            text += &format!("\n[weights.{}.{}]\n", term.to_toml_key(), field.to_toml_key());
            if !entry.shape.is_empty() {
                text += &format!("shape = {:?}\n", entry.shape);
            }
            for (key, values) in [("mg", entry.middlegame), ("eg", entry.endgame)] {
                text += &format!("{key} = {}\n", nested(&cells(values), entry.shape, "[]", 0));
            }
        }
        text
    }
}

/// The values as text.
#[inline]
pub(super) fn cells(values: &[i32]) -> Vec<String> {
    values.iter().map(ToString::to_string).collect()
}

/// Lists within lists, between the two `brackets`: a row to a line, with the columns aligned.
#[inline]
pub(super) fn nested(cells: &[String], shape: &[usize], brackets: &str, indent: usize) -> String {
    let width = cells.iter().map(String::len).max().unwrap_or(0);
    let is_one_line = shape.len() <= 1 && cells.len() * (width + 2) <= ROOM;
    let width = if is_one_line { 0 } else { width };
    let aligned: Vec<String> = cells.iter().map(|cell| format!("{cell:>width$}")).collect();
    match (cells, shape) {
        ([only], []) => only.clone(),
        _ => block(&aligned, shape, brackets.split_at(1), indent),
    }
}

/// The characters that a line of numbers may take.
const ROOM: usize = 90;

#[inline]
fn block(cells: &[String], shape: &[usize], (open, close): (&str, &str), indent: usize) -> String {
    let lines: Vec<String> = match shape {
        [rows, inner @ ..] if !inner.is_empty() => {
            let rows = cells.chunks((cells.len() / rows.max(&1)).max(1));
            rows.map(|row| block(row, inner, (open, close), indent + 1)).collect()
        }
        _ if cells.iter().map(|cell| cell.len() + 2).sum::<usize>() <= ROOM => {
            return format!("{open}{}{close}", cells.join(", "));
        }
        _ => cells.chunks(8).map(|line| line.join(", ")).collect(),
    };
    let margin = "    ".repeat(indent);
    let lines: String = lines.iter().map(|line| format!("{margin}    {line},\n")).collect();
    format!("{open}\n{lines}{margin}{close}")
}
