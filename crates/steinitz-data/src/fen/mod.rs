//! FENs as people paste them.

mod clean;
mod fields;
mod list;
mod moves;

pub(crate) use clean::{clean, plain};
pub use fields::FenFields;
pub(crate) use fields::{Counters, Found, find_board, find_fen};
pub use list::FenList;
pub(crate) use moves::named_move;

use crate::Readable;

/// A position that was read tolerantly.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Pasted<G> {
    /// The position.
    pub position: G,
    /// A sentence for each thing that was mended, such as a stale castling right.
    pub repairs: Vec<String>,
    /// The number of its line in a [`FenList`]; otherwise 1.
    pub line: u64,
}

/// Why some text gave no position.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct FenError(String);

/// Reads a FEN as people paste it: in quotes, a URL, a PGN tag, an EPD line or a UCI `position`
/// command, with any spaces and dashes, and with its last fields left out. What follows the word
/// `moves` is played, whether as `e2e4 e7e5` or as `1. e4 e5`.
///
/// # Errors
/// If there is no board or no side to move, a field is malformed, or the position is illegal.
pub fn read_fen<G: Readable>(text: &str, rules: G::Rules) -> Result<Pasted<G>, FenError> {
    read_clean(&clean(text.into()), rules).map_err(FenError)
}

pub(crate) fn read_clean<G: Readable>(text: &str, rules: G::Rules) -> Result<Pasted<G>, String> {
    let mut repairs = Vec::new();
    let command = text.trim_start_matches([' ', '\t', '"', '\'']);
    let command = command.strip_prefix("position").unwrap_or(command).trim_start();
    let (position, after) = match command.strip_prefix("startpos") {
        Some(after) if find_board::<G>(after).is_none() => {
            let start = G::start(rules, 0);
            if moves::starts_with_move(&start, after) {
                repairs.push("ignored the moves: write `startpos moves` before them".into());
            }
            (start, after)
        }
        _ => {
            let found = find_fen::<G>(text, Counters::Allowed)?;
            if find_board::<G>(found.after).is_some() {
                repairs.push("ignored a second FEN after the first".into());
            }
            (found.position(rules, &mut repairs)?, found.after)
        }
    };
    Ok(Pasted { position: moves::play(position, after)?, repairs, line: 1 })
}
