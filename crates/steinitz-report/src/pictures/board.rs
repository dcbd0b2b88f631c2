//! Boards and the pieces on them, in SVG units of 100 to a square.

use std::{collections::BTreeMap, ops::Range};

use steinitz_core::{Assessment, Color, Game, Standing};

use super::{
    markup::{Signed, Text, ink, put},
    pieces,
};
use crate::square_name;

/// Whole centipawns by square.
pub(super) type Shares = BTreeMap<u8, i32>;

/// The room for coordinates, left of the board and below it.
const MARGIN: u32 = 34;

/// Whether pieces stand on the crossings of lines, as in Janggi, and not on checkered squares.
fn has_lines<G: Game>() -> bool {
    G::NAME == "janggi"
}

/// The width and height of all that [`background`] draws.
pub(crate) fn size<G: Game>() -> (u32, u32) {
    (MARGIN + 100 * u32::from(G::FILES), MARGIN + 100 * u32::from(G::RANKS))
}

/// A square's top left corner.
pub(crate) fn corner<G: Game>(square: u8) -> (u32, u32) {
    let (file, rank) = (square % G::FILES, square / G::FILES);
    (MARGIN + 100 * u32::from(file), 100 * u32::from(G::RANKS - 1 - rank))
}

/// Every square's number.
pub(crate) fn squares<G: Game>() -> Range<u8> {
    0..G::FILES * G::RANKS
}

/// The empty board and its coordinates.
pub(crate) fn background<G: Game>(out: &mut String) {
    let (width, height) = (100 * u32::from(G::FILES), 100 * u32::from(G::RANKS));
    let paper = if has_lines::<G>() { "#e9dcc0" } else { "#ebe8e1" };
    put!(out, r#"<rect x="{MARGIN}" width="{width}" height="{height}" fill="{paper}"/>"#);
    if has_lines::<G>() {
        lines::<G>(out);
    } else {
        out.push_str(r##"<path fill="#b3b0a8" d=""##);
        for square in squares::<G>().filter(|s| (s % G::FILES + s / G::FILES).is_multiple_of(2)) {
            let (x, y) = corner::<G>(square);
            put!(out, "M{x} {y}h100v100h-100z");
        }
        out.push_str(r#""/>"#);
    }
    out.push_str(r##"<g font-size="22" text-anchor="middle" fill="#7d8590">"##);
    for file in 0..G::FILES {
        let (x, y) = (corner::<G>(file).0 + 50, height + 27);
        put!(out, r#"<text x="{x}" y="{y}">{}</text>"#, char::from(b'a' + file));
    }
    for rank in 0..G::RANKS {
        put!(
            out,
            r#"<text x="14" y="{}">{}</text>"#,
            corner::<G>(rank * G::FILES).1 + 58,
            rank + 1
        );
    }
    out.push_str("</g>\n");
}

fn lines<G: Game>(out: &mut String) {
    let (across, down) = (100 * u32::from(G::FILES - 1), 100 * u32::from(G::RANKS - 1));
    out.push_str(r##"<path fill="none" stroke="#8a7a5a" stroke-width="2.5" d=""##);
    for x in (0..=across).step_by(100) {
        put!(out, "M{} 50v{down}", MARGIN + 50 + x);
    }
    for y in (0..=down).step_by(100) {
        put!(out, "M{} {}h{across}", MARGIN + 50, 50 + y);
    }
    for top in [50, down - 150] {
        put!(out, "M{} {top}l200 200m0-200l-200 200", MARGIN + across / 2 - 50);
    }
    out.push_str(r#""/>"#);
}

/// The pieces.
pub(crate) fn pieces<G: Game>(out: &mut String, position: &G) {
    out.push_str(r#"<g stroke-linejoin="round" stroke-linecap="round" stroke-width="3">"#);
    for square in squares::<G>() {
        let Some((color, letter)) = position.letter_on(square) else { continue };
        let (x, y) = corner::<G>(square);
        // Figures make way for their labels, while octagons must stay on their crossings.
        let (scale, inset) = if has_lines::<G>() { (1.0, 0) } else { (0.86, 7) };
        put!(out, r#"<g class="piece" transform="translate({} {y}) scale({scale})">"#, x + inset);
        let title = format!("{} {letter} on {}", G::SIDES[color.index()], square_name::<G>(square));
        put!(out, "<title>{}</title>", Text(&title));
        man::<G>(out, letter, color == Color::White);
        out.push_str("</g>\n");
    }
    out.push_str("</g>");
}

/// One man, in a box of 100 by 100.
pub(crate) fn man<G: Game>(out: &mut String, letter: char, is_white: bool) {
    match (pieces::janggi(letter, is_white), pieces::chess(letter)) {
        (Some((strokes, scale)), _) if has_lines::<G>() => octagon(out, strokes, scale, is_white),
        (_, Some(drawing)) => figure(out, &drawing, is_white),
        _ => disc(out, letter, is_white),
    }
}

/// A piece's body and the details on it.
fn paints(is_white: bool) -> (&'static str, &'static str) {
    if is_white { ("#fff", "#1d2026") } else { ("#363b45", "#c9cdd4") }
}

fn figure(out: &mut String, figure: &pieces::Figure, is_white: bool) {
    let (body, detail) = paints(is_white);
    put!(out, r##"<g fill="{body}" stroke="#14161a">"##);
    for shape in figure.shapes {
        put!(out, r#"<path d="{shape}"/>"#);
    }
    if !figure.lines.is_empty() {
        put!(out, r#"<path fill="none" stroke="{detail}" d="{}"/>"#, figure.lines);
    }
    out.push_str("</g>");
}

/// Han's pieces are light on dark and Cho's dark on light, so the sides differ in more than hue.
fn octagon(out: &mut String, strokes: &str, scale: f64, is_cho: bool) {
    let (body, edge, brush) =
        if is_cho { ("#fffdf7", "#17457e", "#17457e") } else { ("#8c2a1e", "#4d140d", "#fff6ea") };
    put!(
        out,
        r#"<g transform="translate(50 50) scale({scale})"><path fill="{body}" stroke="{edge}" d="M-19-46h38l27 27v38l-27 27h-38l-27-27v-38z"/><path transform="scale(.64) translate(-50 -50)" fill="none" stroke="{brush}" stroke-width="7" d="{strokes}"/></g>"#
    );
}

/// For a game whose pieces we have no drawings of.
fn disc(out: &mut String, letter: char, is_white: bool) {
    let (body, detail) = paints(is_white);
    put!(
        out,
        r##"<circle cx="50" cy="50" r="36" fill="{body}" stroke="#14161a"/><text x="50" y="65" font-size="42" text-anchor="middle" fill="{detail}">{}</text>"##,
        Text(&letter.to_string())
    );
}

/// A wash of color over a square, stronger for a `value` nearer to `largest`.
pub(crate) fn wash<G: Game>(out: &mut String, square: u8, value: i32, largest: i32) {
    let (x, y) = corner::<G>(square);
    let strength = (f64::from(value.abs()) / f64::from(largest.max(1))).min(1.0);
    let (color, opacity) = (if value == 0 { "#7a3fc4" } else { ink(value) }, 0.3 + 0.4 * strength);
    put!(
        out,
        r#"<rect x="{}" y="{}" width="94" height="94" rx="8" fill="{color}" fill-opacity="{opacity:.2}" stroke="{color}" stroke-width="4"/>"#,
        x + 3,
        y + 3,
    );
}

/// Each square's share: on a label under its piece, or faintly if the square is empty.
pub(crate) fn numbers<G: Game>(out: &mut String, position: &G, shares: &Shares) {
    out.push_str(r##"<g font-size="24" font-weight="600" text-anchor="middle" fill="#fff">"##);
    for (&square, &value) in shares.iter().filter(|(_, value)| **value != 0) {
        let ((x, y), text) = (corner::<G>(square), Signed(value).to_string());
        let width = (12 + 17 * text.chars().count() as u32).min(98);
        let (left, middle) = (x + 50 - width / 2, x + 50);
        let (top, paint, text_paint) = match position.letter_on(square) {
            Some(_) => (y + 72, format!(r#"fill="{}""#, ink(value)), String::new()),
            None => (
                y + 37,
                r##"fill="#fff" fill-opacity=".7""##.into(),
                format!(r#" font-weight="400" fill="{}""#, ink(value)),
            ),
        };
        put!(out, r#"<rect x="{left}" y="{top}" width="{width}" height="27" rx="13" {paint}/>"#);
        put!(out, r#"<text x="{middle}" y="{}"{text_paint}>{text}</text>"#, top + 22);
    }
    out.push_str("</g>");
}

/// How well each man stands, on a label under it. These are for the man's own side, so their
/// colors are not those of the two players.
pub(crate) fn standings<G: Game>(out: &mut String, men: &[Standing]) {
    out.push_str(r##"<g class="standings" font-size="26" font-weight="600" text-anchor="middle" fill="#fff">"##);
    for man in men.iter().filter(|man| man.score.abs() >= Assessment::NEAR_ZERO) {
        let ((x, y), text) = (corner::<G>(man.square), Signed(man.score).to_string());
        let width = (12 + 18 * text.chars().count() as u32).min(98);
        let paint = if man.score > 0 { "#14735a" } else { "#a3245e" };
        put!(
            out,
            r#"<rect x="{}" y="{}" width="{width}" height="28" rx="14" fill="{paint}"/><text x="{}" y="{}">{text}</text>"#,
            x + 50 - width / 2,
            y + 71,
            x + 50,
            y + 94,
        );
    }
    out.push_str("</g>");
}
