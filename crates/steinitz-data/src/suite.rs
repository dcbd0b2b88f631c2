//! Perft suites: positions with their known node counts.

use crate::{
    Error, Input, Readable,
    error::quote,
    fen::{Counters, find_fen},
    limits,
};

/// A line of a perft suite.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct PerftCase<G> {
    /// The line's number.
    pub line: u64,
    /// The position.
    pub position: G,
    /// A sentence for each thing that was mended in its FEN.
    pub repairs: Vec<String>,
    /// Each depth with its count, in the line's order. A bare FEN has none.
    pub counts: Vec<(u32, u64)>,
}

/// Reads lines of the form `FEN ;D1 20 ;D2 400`, or `FEN,20,400`. A bad line gives an error, and
/// the suite goes on.
pub fn read_perft_suite<G: Readable>(
    input: Input,
    rules: G::Rules,
) -> impl Iterator<Item = Result<PerftCase<G>, Error>> {
    let name = input.name().to_owned();
    input.chunks().flat_map(move |chunk| match chunk {
        Err(error) => vec![Err(error)],
        Ok(chunk) => chunk
            .lines()
            .map(|(line, text)| {
                text.and_then(|text| case(line, &text, rules))
                    .map_err(|cause| Error::line(&name, line, cause))
            })
            .collect(),
    })
}

fn case<G: Readable>(line: u64, text: &str, rules: G::Rules) -> Result<PerftCase<G>, String> {
    let found = find_fen::<G>(text, Counters::Allowed)?;
    let (mut repairs, mut counts) = (Vec::new(), Vec::new());
    let position = found.position(rules, &mut repairs)?;
    let parting = if found.after.trim_start().starts_with(',') { b',' } else { b';' };
    for operation in crate::cells::split_row(found.after, parting).into_iter().map(str::trim) {
        let bad = || format!("{} is not a depth and a count, as in `D2 400`", quote(operation));
        let mut words = operation.split([' ', '\t', ':', '=']).filter(|word| !word.is_empty());
        while let Some(word) = words.next() {
            let depth = word.strip_prefix(['D', 'd']).and_then(|depth| depth.parse().ok());
            let (depth, count) = match depth {
                Some(depth) => (depth, words.next().unwrap_or_default()),
                None if word.starts_with('#') || crate::cells::is_opcode(word) => break,
                None if operation.starts_with(['D', 'd']) => return Err(bad()),
                None => (counts.len() as u32 + 1, word),
            };
            if depth > limits::PERFT_DEPTH {
                return Err(format!("depth {depth} is past the limit of {}", limits::PERFT_DEPTH));
            }
            counts.push((depth, count.parse().map_err(|_| bad())?));
        }
    }
    Ok(PerftCase { line, position, repairs, counts })
}
