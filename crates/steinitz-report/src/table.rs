//! A board and an explanation as plain text.

use std::fmt::Write;

use steinitz_core::{Color, Explanation, Game, Part};

/// How far down a [`table`] goes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Detail {
    /// A row for each term and step.
    #[default]
    Terms,
    /// Also a row for each of a term's weights that applies, with its squares.
    Weights,
}

/// The name of a square, such as `e4` or `b10`.
pub fn square_name<G: Game>(square: u8) -> String {
    format!("{}{}", char::from(b'a' + square % G::FILES), square / G::FILES + 1)
}

/// The board in FEN letters, with White at the bottom.
pub fn diagram<G: Game>(position: &G) -> String {
    let mut text = String::new();
    for rank in (0..G::RANKS).rev() {
        _ = write!(text, "{:>2} ", rank + 1);
        for file in 0..G::FILES {
            text.push(' ');
            text.push(match position.letter_on(rank * G::FILES + file) {
                Some((Color::White, letter)) => letter,
                Some((Color::Black, letter)) => letter.to_ascii_lowercase(),
                None => '.',
            });
        }
        text.push('\n');
    }
    text.push_str("   ");
    text.extend((b'a'..b'a' + G::FILES).flat_map(|file| [' ', file.into()]));
    text + "\n"
}

/// The explanation by term, side and phase. The last column adds up to the score.
pub fn table<G: Game>(explanation: &Explanation, detail: Detail) -> String {
    let mut rows = Vec::new();
    collect(&explanation.parts, 0, detail, &mut rows);
    let names = rows.iter().map(|(name, _)| name.chars().count());
    let width = names.max().unwrap_or(0).max("total".len());
    let [white, black] = G::SIDES;
    let phases = format!(" | {:>6} {:>6}", "mg", "eg").repeat(3);
    let rule = format!("{:-<width$}{}-+-------\n", "", "-+--------------".repeat(3));

    let mut text = format!("{:width$} | {white:>13} | {black:>13} | {:>13} |\n", "", "difference");
    _ = write!(text, "{:width$}{phases} | {:>6}\n{rule}", "term", "score");
    for (name, part) in rows {
        _ = write!(text, "{name:width$}{} | {:>6}", sides(part.sides), signed(part.score));
        if detail == Detail::Weights && part.parts.is_empty() {
            for (index, square) in part.squares().into_iter().enumerate() {
                _ = write!(
                    text,
                    "{}{}",
                    if index == 0 { "  " } else { " " },
                    square_name::<G>(square)
                );
            }
        }
        text.push('\n');
    }
    let score = signed(explanation.score.centipawns());
    _ = write!(text, "{rule}{:width$}{} | {score:>6}\n\n", "total", sides(None));
    _ = writeln!(
        text,
        "Phase: {:.0}% middlegame (mg), the rest endgame (eg).",
        100.0 * explanation.phase
    );
    let expected = explanation.score.expected_result();
    _ = writeln!(
        text,
        "Score: {score} centipawns for {white}, who can expect {expected:.2} of a point."
    );
    text
}

/// Lists the parts to show, each under an indented name.
fn collect<'a>(
    parts: &'a [Part],
    depth: usize,
    detail: Detail,
    rows: &mut Vec<(String, &'a Part)>,
) {
    for part in parts {
        rows.push((format!("{}{}", "  ".repeat(depth), part.name), part));
        let is_group = part.parts.iter().any(|inner| !inner.parts.is_empty());
        if is_group || detail == Detail::Weights {
            collect(&part.parts, depth + 1, detail, rows);
        }
    }
}

fn sides(sides: Option<[[i32; 2]; 2]>) -> String {
    let Some([white, black]) = sides else { return format!(" | {:13}", "").repeat(3) };
    let difference = [white[0] - black[0], white[1] - black[1]];
    [white, black, difference]
        .map(|[middlegame, endgame]| format!(" | {middlegame:>6} {endgame:>6}"))
        .concat()
}

fn signed(centipawns: i32) -> String {
    if centipawns == 0 { "0".into() } else { format!("{centipawns:+}") }
}
