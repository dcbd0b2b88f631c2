//! The lines that an engine sends.

pub use super::options::Offer;
use crate::Value;

/// Whether a line tells of a failure. The protocol has no form for that, so this goes by the words
/// that engines use. Those in `echoes`, the names and values that were sent, do not count.
pub fn is_complaint(line: &str, echoes: &[&str]) -> bool {
    const SIGNS: [&str; 24] = [
        "error",
        "fatal",
        "failed",
        "failure",
        "unable",
        "cannot",
        "can't",
        "could not",
        "couldn't",
        "invalid",
        "illegal",
        "unknown",
        "unrecognized",
        "unrecognised",
        "unsupported",
        "not supported",
        "no such",
        "not found",
        "not loaded",
        "not exist",
        "doesn't exist",
        "out of range",
        "out of bounds",
        "found 0",
    ];
    let words = |text: &str| {
        let words =
            text.split_whitespace().map(|word| word.trim_matches(|c: char| !c.is_alphanumeric()));
        format!(" {} ", words.collect::<Vec<_>>().join(" ").to_lowercase())
    };
    let mut said = words(line);
    if said.starts_with(" info string error ") {
        return true;
    }
    let has_sign = |text: &str| SIGNS.iter().any(|sign| text.contains(&format!(" {sign} ")));
    for echo in echoes.iter().map(|echo| words(echo)).filter(|echo| has_sign(echo)) {
        said = said.replace(&echo, " ");
    }
    has_sign(&said)
}

/// The score on an `info` line, if it is that of the best variation.
pub fn info_value<'a>(words: impl Iterator<Item = &'a str>) -> Option<Value> {
    let words: Vec<_> = words.take_while(|&word| word != "string").collect();
    if words.windows(2).any(|pair| pair[0] == "multipv" && pair[1] != "1") {
        return None;
    }
    words
        .windows(3)
        .find(|three| three[0] == "score")
        .and_then(|three| Value::parse(three[1], three[2]))
}

/// White's centipawns on a line that gives pawns.
pub fn eval_score(line: &str) -> Option<i32> {
    let (_, rest) = line.split_once(" evaluation")?;
    let pawns: f64 = rest.trim_start_matches(':').split_whitespace().next()?.parse().ok()?;
    (pawns.abs() < 1e6).then(|| (pawns * 100.0).round() as i32)
}
