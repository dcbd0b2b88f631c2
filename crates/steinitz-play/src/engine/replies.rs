//! The lines that an engine sends.

use crate::Value;

/// An option's name in lower case, and all that follows its `type`.
pub fn offered_option(line: &str) -> Option<(String, String)> {
    let (name, kind) = line.strip_prefix("option name ")?.split_once(" type ")?;
    Some((name.trim().to_lowercase(), kind.to_owned()))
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
