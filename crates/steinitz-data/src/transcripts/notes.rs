//! Writing a game back with notes spliced into its text.

use std::ops::Range;

use steinitz_core::Game;

use super::Transcript;

/// The command that holds a score.
const EVAL: &str = "eval";
/// The command that marks the sentence after it as a note's, so that it can be found again.
const THEME: &str = "theme";
/// A note that would pass this column starts a new line, since PGN's lines should be short.
const MARGIN: usize = 72;

/// What is added after a move: `{[%eval 0.31]}`, or `{[%eval 0.31] [%theme space] A sentence.}`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Note {
    eval: String,
    sentence: Option<String>,
}

impl Note {
    /// A note of a score as `[%eval]` holds it, such as `-0.25` or `#3`.
    pub fn new(eval: &str) -> Self {
        Self { eval: format!("[%{EVAL} {}]", harmless(eval)), sentence: None }
    }

    /// Adds one sentence about a theme. Braces and brackets in it become parentheses.
    #[must_use]
    pub fn saying(self, theme: &str, sentence: &str) -> Self {
        let sentence = harmless(sentence).trim_end_matches(['.', ' ']).replace(". ", "; ");
        Self { sentence: Some(format!("[%{THEME} {}] {sentence}.", harmless(theme))), ..self }
    }
}

fn harmless(text: &str) -> String {
    text.replace(['{', '['], "(").replace(['}', ']'], ")").replace(char::is_control, " ")
}

impl<G: Game> Transcript<G> {
    /// How many moves of the main line have an `[%eval]` already.
    pub fn evals(&self) -> usize {
        (1..self.slots.len()).filter(|&ply| self.has(ply, EVAL)).count()
    }

    /// The game's text with a note after each move, and a blank line at its end.
    ///
    /// A move that has an `[%eval]` gets no second one, and a game that has the sentences of
    /// earlier notes gets no more.
    pub fn with_notes(&self, notes: &[Note]) -> String {
        self.write(notes, false)
    }

    /// As [`with_notes`](Self::with_notes), but each note takes the place of its move's `[%eval]`
    /// and of an earlier note's sentence.
    pub fn with_notes_replaced(&self, notes: &[Note]) -> String {
        self.write(notes, true)
    }

    fn has(&self, ply: usize, name: &str) -> bool {
        self.raw_comments(ply).any(|comment| commands(comment).any(|(found, _)| found == name))
    }

    fn write(&self, notes: &[Note], replace: bool) -> String {
        let may_speak = replace || !(1..self.slots.len()).any(|ply| self.has(ply, THEME));
        let (mut out, mut copied) = (String::new(), 0);
        for ((ply, slot), note) in self.slots.iter().enumerate().skip(1).zip(notes) {
            out += &self.text[copied..slot.at];
            copied = slot.at;
            let eval = Some(&*note.eval).filter(|_| replace || !self.has(ply, EVAL));
            let sentence = note.sentence.as_deref().filter(|_| may_speak);
            add_comment(&mut out, &eval.into_iter().chain(sentence).collect::<Vec<_>>().join(" "));
            for place in slot.comments.iter().filter(|_| replace) {
                let comment = &self.text[place.clone()];
                let rest = without(comment, |name| name == EVAL || name == THEME);
                out += &self.text[copied..place.start];
                if rest != comment && inside(&rest).trim().is_empty() {
                    close_gap(&mut out, &self.text[place.end..], place.start == slot.at + 1);
                } else {
                    out += &rest;
                }
                copied = place.end;
            }
        }
        out += &self.text[copied..];
        out.trim_ascii_end().trim_start_matches('\n').to_owned() + "\n\n"
    }
}

fn add_comment(out: &mut String, words: &str) {
    if !words.is_empty() {
        let column = out.bytes().rev().take(MARGIN).take_while(|&byte| byte != b'\n').count();
        out.extend([if column + words.len() > MARGIN { "\n{" } else { " {" }, words, "}"]);
    }
}

/// Tidies the spaces where a comment is left out. `follows_note` says that no `;` comment or other
/// text needs the line to end before it.
fn close_gap(out: &mut String, after: &str, follows_note: bool) {
    if after.trim_start_matches([' ', '\t']).starts_with('\n') {
        // A blank line would end the game.
        out.truncate(out.trim_ascii_end().len());
    } else if after.starts_with(' ')
        && (out.ends_with(' ') || (follows_note && out.ends_with('\n')))
    {
        out.pop();
    } else if !out.ends_with([' ', '\n']) {
        out.push(' ');
    }
}

/// A comment without its braces or its semicolon.
fn inside(comment: &str) -> &str {
    match comment.strip_prefix('{') {
        Some(rest) => rest.rsplit_once('}').map_or(rest, |(inside, _)| inside),
        None => comment.strip_prefix(';').unwrap_or(comment),
    }
}

/// A comment's words, without its commands.
pub(super) fn prose(comment: &str) -> String {
    inside(&without(comment, |_| true)).split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Each command's name and place. That of a [`THEME`] runs to the end of its sentence.
fn commands(comment: &str) -> impl Iterator<Item = (&str, Range<usize>)> {
    let mut end = 0;
    std::iter::from_fn(move || {
        let start = end + comment[end..].find("[%")?;
        end = start + comment[start..].find(']')? + 1;
        let name = comment[start + 2..end - 1].split_whitespace().next().unwrap_or_default();
        if name == THEME {
            let rest = &comment[end..];
            let rest = &rest[..rest.find('[').unwrap_or(rest.len())];
            let is_last =
                |at: &usize| !rest[*at..].starts_with(|c: char| c.is_alphanumeric() || c == '.');
            end += rest.match_indices('.').map(|(at, _)| at + 1).find(is_last).unwrap_or(0);
        }
        Some((name, start..end))
    })
}

/// The comment without some of its commands, each with one space after it.
fn without(comment: &str, is_dropped: impl Fn(&str) -> bool) -> String {
    let (mut kept, mut copied) = (String::new(), 0);
    for (_, place) in commands(comment).filter(|(name, _)| is_dropped(name)) {
        kept += &comment[copied..place.start];
        copied = place.end + usize::from(comment[place.end..].starts_with(' '));
    }
    kept + &comment[copied..]
}
