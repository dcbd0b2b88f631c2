//! Finding a FEN in a line, and telling its fields from what follows them.

use std::ops::Range;

use steinitz_core::Color;

use crate::{
    Readable,
    cells::{Cells, is_opcode},
    error::quote,
};

/// The fields of a pasted FEN, with defaults for those left out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct FenFields<'a> {
    /// The right number of ranks, parted by slashes. Their content is unchecked.
    pub board: &'a str,
    /// Who moves next.
    pub side: Color,
    /// Any of `KQkq`, file letters and dashes.
    pub castling: &'a str,
    /// A dash, or a letter with digits.
    pub en_passant: &'a str,
    /// Half-moves toward a draw by the move clock.
    pub halfmove_clock: u16,
    /// The move number, from 1.
    pub fullmove_number: u16,
}

/// Whether whole numbers after the fourth field are the FEN's counters, or labels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Counters {
    Allowed,
    /// As `Allowed`, but a lone number that could be a result is a label.
    Paired,
    Absent,
}

/// A FEN, and the rest of its line.
#[derive(Debug)]
pub(crate) struct Found<'a> {
    pub(crate) before: &'a str,
    pub(crate) after: &'a str,
    /// How many of the two counters stood in their places.
    pub(crate) counters: usize,
    fields: FenFields<'a>,
}

impl Found<'_> {
    pub(crate) fn side(&self) -> Color {
        self.fields.side
    }

    pub(crate) fn position<G: Readable>(
        &self,
        rules: G::Rules,
        repairs: &mut Vec<String>,
    ) -> Result<G, String> {
        let mut fields = self.fields;
        if fields.fullmove_number == 0 {
            fields.fullmove_number = 1;
            repairs.push("read move number 0 as 1".into());
        }
        G::from_fields(&fields, rules, repairs)
    }
}

/// Whether each byte can be part of a board. Tests of ranges would be mispredicted all the time.
const IN_BOARD: [bool; 256] = byte_set!(b'0'..=b'9' | b'A'..=b'Z' | b'a'..=b'z' | b'/' | 0x80..);

/// Each run of letters, digits and slashes that holds a slash, with its number of ranks.
fn slashed_runs(text: &str) -> impl Iterator<Item = (Range<usize>, usize)> {
    let (bytes, mut end) = (text.as_bytes(), 0);
    let inside = |byte: &&u8| IN_BOARD[usize::from(**byte)];
    std::iter::from_fn(move || {
        let slash = end + bytes[end..].iter().position(|&byte| byte == b'/')?;
        let start = slash - bytes[..slash].iter().rev().take_while(inside).count();
        end = slash + bytes[slash..].iter().take_while(inside).count();
        let run = text[start..end].trim_end_matches('/');
        Some((start..end, 1 + memchr::memchr_iter(b'/', run.as_bytes()).count()))
    })
}

/// The first run that has enough ranks for a board.
pub(crate) fn find_board<G: Readable>(text: &str) -> Option<(Range<usize>, usize)> {
    slashed_runs(text).find(|(_, ranks)| *ranks >= usize::from(G::RANKS))
}

/// Finds the FEN in cleaned text.
pub(crate) fn find_fen<G: Readable>(text: &str, counters: Counters) -> Result<Found<'_>, String> {
    let (place, board) = board::<G>(text)?;
    let mut words = Words::after_board(&text[place.end..]);
    let side = match words.peek() {
        "" => return Err("the side to move is missing: add `w` or `b` after the board".into()),
        "w" => Color::White,
        "b" => Color::Black,
        word if is_side(word, "white") => Color::White,
        word if is_side(word, "black") => Color::Black,
        word => return Err(format!("the side to move is {}, not `w` or `b`", quote(word))),
    };
    words.take_if(|_| true);
    let is_right =
        |byte| matches!(byte, b'K' | b'Q' | b'k' | b'q' | b'A'..=b'H' | b'a'..=b'h' | b'-');
    let castling = words.take_if(|word| word.bytes().all(is_right));
    let en_passant = words.take_if(
        |word| matches!(word.as_bytes(), b"-" | b"--" | [b'a'..=b'z' | b'A'..=b'Z', b'0'..=b'9']),
    );
    words.tabs_end_the_fen();
    let mut fields = FenFields {
        board,
        side,
        castling: castling.unwrap_or("-"),
        en_passant: en_passant.filter(|&word| word != "--").unwrap_or("-"),
        halfmove_clock: 0,
        fullmove_number: 1,
    };
    let mut read = 0;
    let is_label =
        counters == Counters::Paired && matches!(words.rest.trim_ascii(), "-1" | "0" | "1" | "2");
    if counters != Counters::Absent && !is_label {
        for (name, counter) in
            COUNTERS.into_iter().zip([&mut fields.halfmove_clock, &mut fields.fullmove_number])
        {
            // A result with a decimal comma is no clock.
            if read == 0 && matches!(words.rest.trim_ascii(), "0,0" | "0,5" | "1,0") {
                break;
            }
            // Some programs write a dash for a counter that they do not keep.
            let Some(word) = words.take_if(|word| word == "-" || is_whole(word)) else { break };
            if word != "-" {
                *counter = parse_counter(name, word)?;
            }
            read += 1;
        }
        let expected = match (castling, en_passant, read) {
            (None, None, 0) => Some("castling field"),
            (_, None, 0) => Some("en passant square"),
            _ => COUNTERS.get(read).copied(),
        };
        words.check_ending(expected)?;
    }
    if read < 2 && (words.rest.contains("hmvc") || words.rest.contains("fmvn")) {
        for cell in Cells::new(words.rest, true) {
            match cell.key {
                Some("hmvc") => fields.halfmove_clock = parse_counter(COUNTERS[0], cell.value)?,
                Some("fmvn") => fields.fullmove_number = parse_counter(COUNTERS[1], cell.value)?,
                _ => {}
            }
        }
    }
    Ok(Found { before: &text[..place.start], after: words.rest, counters: read, fields })
}

const COUNTERS: [&str; 2] = ["halfmove clock", "move number"];

fn is_side(word: &str, side: &str) -> bool {
    word.eq_ignore_ascii_case(&side[..1]) || word.eq_ignore_ascii_case(side)
}

fn is_whole(word: &str) -> bool {
    word.strip_prefix('-').unwrap_or(word).bytes().all(|byte| byte.is_ascii_digit())
}

fn parse_counter(name: &str, word: &str) -> Result<u16, String> {
    word.parse().map_err(|_| {
        let fault =
            if word.starts_with('-') { "is negative" } else { "is not a whole number up to 65535" };
        format!("the {name} {} {fault}", quote(word))
    })
}

fn board<G: Readable>(text: &str) -> Result<(Range<usize>, &str), String> {
    let Some((place, mut ranks)) =
        find_board::<G>(text).or_else(|| slashed_runs(text).max_by_key(|run| run.1))
    else {
        return Err(match text.trim() {
            "" => "the FEN is empty".into(),
            text => format!("{} is not a FEN: it has no board", quote(text)),
        });
    };
    let mut board = text[place.clone()].trim_end_matches('/');
    // After the dot of a host name, the run starts with the rest of a URL.
    let mut in_url = text[..place.start].ends_with('.');
    while in_url && let Some((step, rest)) = board.split_once('/') {
        const VARIANTS: [&str; 7] = [
            "antichess",
            "atomic",
            "crazyhouse",
            "horde",
            "kingOfTheHill",
            "racingKings",
            "threeCheck",
        ];
        if VARIANTS.iter().any(|variant| variant.eq_ignore_ascii_case(step)) {
            return Err(format!("the URL is for another variant, {}", quote(step)));
        }
        in_url = !step
            .chars()
            .all(|c| c.is_ascii_digit() || "pnbrqkache".contains(c.to_ascii_lowercase()));
        if in_url {
            (board, ranks) = (rest, ranks - 1);
        }
    }
    match text[place.end..].chars().next() {
        Some('[' | '~') => Err("a pocket or a promotion mark: crazyhouse is not supported".into()),
        Some(c) if ranks < usize::from(G::RANKS) && !ends_word(c as u8) => {
            Err(format!("the board holds {}, which is not a piece", quote(&c.to_string())))
        }
        _ if ranks != usize::from(G::RANKS) => {
            let hint = match ranks {
                8 if board.contains(['q', 'Q']) || !board.contains('9') => "; it may be chess",
                10 if board.contains(['a', 'c', 'A', 'C', '9']) => "; it may be Janggi",
                _ => "",
            };
            Err(format!("the board has {ranks} ranks, not {}{hint}", G::RANKS))
        }
        _ => Ok((place, board)),
    }
}

fn ends_word(byte: u8) -> bool {
    const ENDS: [bool; 256] = byte_set!(
        b' ' | b'\t'
            | b','
            | b';'
            | b'|'
            | b'"'
            | b'\''
            | b'`'
            | b'['
            | b']'
            | b'('
            | b')'
            | b'{'
            | b'}'
            | b'<'
            | b'>'
            | b'?'
            | b'&'
            | b'#'
    );
    ENDS[usize::from(byte)]
}

/// The words after a board.
struct Words<'a> {
    rest: &'a str,
    /// What parts the fields besides spaces: a tab, or the `_` or `+` of a URL.
    gap: u8,
    first_gap: u8,
}

impl<'a> Words<'a> {
    fn after_board(rest: &'a str) -> Self {
        let first_gap = rest.bytes().next().unwrap_or(b' ');
        Self {
            rest,
            gap: if matches!(first_gap, b'_' | b'+') { first_gap } else { b'\t' },
            first_gap,
        }
    }

    /// In a FEN written with spaces, a tab after the fourth field starts the next column.
    fn tabs_end_the_fen(&mut self) {
        if self.first_gap == b' ' {
            self.gap = b' ';
        }
    }

    fn next_word(&self) -> Range<usize> {
        let bytes = self.rest.as_bytes();
        let start = bytes.iter().take_while(|&&byte| byte == b' ' || byte == self.gap).count();
        let word = bytes[start..].iter().take_while(|&&byte| !ends_word(byte) && byte != self.gap);
        start..start + word.count()
    }

    fn peek(&self) -> &'a str {
        &self.rest[self.next_word()]
    }

    fn take_if(&mut self, fits: impl Fn(&str) -> bool) -> Option<&'a str> {
        let place = self.next_word();
        let mut word = &self.rest[place.clone()];
        if self.rest[place.end..].trim_ascii_start().is_empty() {
            // The full stop of a sentence, or the asterisks of bold text.
            word = word.trim_end_matches(['.', '*']);
        }
        if word.is_empty() || !fits(word) {
            return None;
        }
        self.rest = &self.rest[place.end..];
        Some(word)
    }

    /// Refuses a word that stands where a field was `expected`, unless it starts something known.
    fn check_ending(&self, expected: Option<&str>) -> Result<(), String> {
        let word = self.peek();
        let checks = |plus| word.bytes().filter(|&byte| byte == b'+').count() == plus;
        if matches!(word.as_bytes(), [b'0'..=b'3', _, b'0'..=b'3'] if checks(1))
            || (word.len() == 4 && checks(2))
        {
            return Err(format!("{} counts checks: three-check is not supported", quote(word)));
        }
        let Some(expected) = expected.filter(|_| !word.is_empty()) else { return Ok(()) };
        let is_operation = is_opcode(word)
            || word.eq_ignore_ascii_case("moves")
            || (expected == COUNTERS[0]
                && word.len() > 1
                && word.starts_with(char::is_alphabetic)
                && self.rest.contains(';'));
        if is_operation || word.contains([':', '=']) || crate::labels::is_result(word) {
            return Ok(());
        }
        Err(format!("{} is not a valid {expected}", quote(word)))
    }
}
