//! The scores that programs leave in PGN comments.

use steinitz_core::{Color, Score};

/// What the comment after a move says.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Remarked {
    /// White's score for the position before the move, from the search that chose it.
    pub(super) before: Option<Score>,
    /// White's score for the position after it, from an analysis.
    pub(super) after: Option<Score>,
}

pub(super) fn read(comment: &[u8], mover: Color) -> Remarked {
    let Ok(comment) = str::from_utf8(comment) else { return Remarked::default() };
    let searched = || search(comment).map(|score| score.for_side(mover));
    Remarked { before: tcec(comment).or_else(searched), after: analysis(comment) }
}

/// `[%eval 0.31]`, `[%eval #-3]` or, with a depth, `[%eval 0.31,12]`.
fn analysis(comment: &str) -> Option<Score> {
    let (_, rest) = comment.split_once("[%eval")?;
    let (value, _) = rest.strip_prefix(char::is_whitespace)?.split_once([',', ']'])?;
    // ChessBase writes whole centipawns, where the others write pawns with a decimal point.
    value.trim().parse().ok().map(Score::new).or_else(|| pawns(value.trim()))
}

/// `d=23, sd=58, wv=0.43,` where `wv` is White's view.
fn tcec(comment: &str) -> Option<Score> {
    let (before, rest) = comment.split_once("wv=")?;
    pawns(first_word(rest).0).filter(|_| !before.ends_with(char::is_alphanumeric))
}

/// `+0.31/12 0.5s` from cutechess and fastchess, `+0.31 12/18 500 81234` from OpenBench, or `+0.31`.
fn search(comment: &str) -> Option<Score> {
    let is_count = |text: &str| text.parse::<u32>().is_ok();
    // Without a sign, a number may be a time or the start of a sentence.
    let is_signed =
        |text: &str| text.starts_with(['+', '-', 'M']) || matches!(text, "0.0" | "0.00");
    let (word, rest) = first_word(comment.trim());
    if let Some((value, depth)) = word.split_once('/') {
        let has_words = rest.trim_start().starts_with(char::is_alphabetic);
        // A runner writes a zero at depth 0 when the engine said nothing.
        let is_said = |&score: &Score| (depth, score) != ("0", Score::ZERO);
        return pawns(value)
            .filter(|_| is_count(depth) && (is_signed(value) || !has_words))
            .filter(is_said);
    }
    let depths = first_word(rest.trim_start()).0.split_once('/');
    let has_depths = depths.is_some_and(|(depth, deepest)| is_count(depth) && is_count(deepest));
    let is_alone = rest.is_empty() || rest.starts_with(',');
    pawns(word).filter(|_| has_depths || (is_alone && is_signed(word)))
}

fn first_word(text: &str) -> (&str, &str) {
    text.split_at(text.find(|c: char| c == ',' || c.is_whitespace()).unwrap_or(text.len()))
}

/// Pawns with a decimal point, or a mate such as `+M5`, `-M5` or `#-5`, which becomes the bound.
fn pawns(text: &str) -> Option<Score> {
    let is_digits = |text: &str| !text.is_empty() && text.bytes().all(|it| it.is_ascii_digit());
    let unsigned = text.strip_prefix(['+', '-']).unwrap_or(text);
    if let Some(moves) = unsigned.strip_prefix(['M', '#']) {
        let score = if text.contains('-') { Score::MIN } else { Score::MAX };
        return is_digits(moves.strip_prefix(['+', '-']).unwrap_or(moves)).then_some(score);
    }
    unsigned.split_once('.').filter(|(whole, part)| is_digits(whole) && is_digits(part))?;
    Some(Score::new((100.0 * text.parse::<f64>().ok()?).round() as i32))
}
