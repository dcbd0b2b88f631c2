//! Boards and the pieces on them, in SVG units of 100 to a square.

use std::{collections::BTreeMap, ops::Range};

use maud::{Markup, html};
use steinitz_core::{Assessment, Color, Game, Standing};

use super::{
    markup::{Signed, ink},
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

/// A board on a page, with its FEN for those who cannot see it.
pub(crate) fn diagram<G: Game>(position: &G, content: Markup) -> Markup {
    let (width, height) = size::<G>();
    html! {
        svg viewBox={ "0 0 " (width) " " (height) } role="img" aria-label=(position) {
            (background::<G>()) (content)
        }
    }
}

/// The empty board and its coordinates.
pub(crate) fn background<G: Game>() -> Markup {
    let (width, height) = (100 * u32::from(G::FILES), 100 * u32::from(G::RANKS));
    let paper = if has_lines::<G>() { "#e9dcc0" } else { "#ebe8e1" };
    let dark = squares::<G>().filter(|s| (s % G::FILES + s / G::FILES).is_multiple_of(2));
    html! {
        rect x=(MARGIN) width=(width) height=(height) fill=(paper) {}
        @if has_lines::<G>() {
            (lines::<G>())
        } @else {
            path fill="#b3b0a8" d={
                @for (x, y) in dark.map(corner::<G>) { "M" (x) " " (y) "h100v100h-100z" }
            } {}
        }
        g font-size="22" text-anchor="middle" fill="#7d8590" {
            @for file in 0..G::FILES {
                text x=(corner::<G>(file).0 + 50) y=(height + 27) { (char::from(b'a' + file)) }
            }
            @for rank in 0..G::RANKS {
                text x="14" y=(corner::<G>(rank * G::FILES).1 + 58) { (rank + 1) }
            }
        }
    }
}

fn lines<G: Game>() -> Markup {
    let (across, down) = (100 * u32::from(G::FILES - 1), 100 * u32::from(G::RANKS - 1));
    html! {
        path fill="none" stroke="#8a7a5a" stroke-width="2.5" d={
            @for x in (0..=across).step_by(100) { "M" (MARGIN + 50 + x) " 50v" (down) }
            @for y in (0..=down).step_by(100) { "M" (MARGIN + 50) " " (50 + y) "h" (across) }
            @for top in [50, down - 150] {
                "M" (MARGIN + across / 2 - 50) " " (top) "l200 200m0-200l-200 200"
            }
        } {}
    }
}

/// The pieces.
pub(crate) fn pieces<G: Game>(position: &G) -> Markup {
    // Figures make way for their labels, while octagons must stay on their crossings.
    let (scale, inset) = if has_lines::<G>() { (1.0, 0) } else { (0.86, 7) };
    html! {
        g stroke-linejoin="round" stroke-linecap="round" stroke-width="3" {
            @for square in squares::<G>() {
                @if let Some((color, letter)) = position.letter_on(square) {
                    @let (x, y) = corner::<G>(square);
                    g.piece transform=(format!("translate({} {y}) scale({scale})", x + inset)) {
                        title { (G::SIDES[color.index()]) " " (letter) " on " (square_name::<G>(square)) }
                        (man::<G>(letter, color == Color::White))
                    }
                }
            }
        }
    }
}

/// One man, in a box of 100 by 100.
pub(crate) fn man<G: Game>(letter: char, is_white: bool) -> Markup {
    match (pieces::janggi(letter, is_white), pieces::chess(letter)) {
        (Some((strokes, scale)), _) if has_lines::<G>() => octagon(strokes, scale, is_white),
        (_, Some(drawing)) => figure(&drawing, is_white),
        _ => disc(letter, is_white),
    }
}

/// A piece's body and the details on it.
fn paints(is_white: bool) -> (&'static str, &'static str) {
    if is_white { ("#fff", "#1d2026") } else { ("#363b45", "#c9cdd4") }
}

fn figure(figure: &pieces::Figure, is_white: bool) -> Markup {
    let (body, detail) = paints(is_white);
    html! {
        g fill=(body) stroke="#14161a" {
            @for shape in figure.shapes { path d=(shape) {} }
            @if !figure.lines.is_empty() { path fill="none" stroke=(detail) d=(figure.lines) {} }
        }
    }
}

/// Han's pieces are light on dark and Cho's dark on light, so the sides differ in more than hue.
fn octagon(strokes: &str, scale: f64, is_cho: bool) -> Markup {
    let (body, edge, brush) =
        if is_cho { ("#fffdf7", "#17457e", "#17457e") } else { ("#8c2a1e", "#4d140d", "#fff6ea") };
    html! {
        g transform=(format!("translate(50 50) scale({scale})")) {
            path fill=(body) stroke=(edge) d="M-19-46h38l27 27v38l-27 27h-38l-27-27v-38z" {}
            path transform="scale(.64) translate(-50 -50)" fill="none" stroke=(brush) stroke-width="7"
                d=(strokes) {}
        }
    }
}

/// For a game whose pieces we have no drawings of.
fn disc(letter: char, is_white: bool) -> Markup {
    let (body, detail) = paints(is_white);
    html! {
        circle cx="50" cy="50" r="36" fill=(body) stroke="#14161a" {}
        text x="50" y="65" font-size="42" text-anchor="middle" fill=(detail) { (letter) }
    }
}

/// A wash of color over a square, stronger for a `value` nearer to `largest`.
pub(crate) fn wash<G: Game>(square: u8, value: i32, largest: i32) -> Markup {
    let (x, y) = corner::<G>(square);
    let strength = (f64::from(value.abs()) / f64::from(largest.max(1))).min(1.0);
    let (color, opacity) = (if value == 0 { "#7a3fc4" } else { ink(value) }, 0.3 + 0.4 * strength);
    html! {
        rect x=(x + 3) y=(y + 3) width="94" height="94" rx="8" fill=(color)
            fill-opacity=(format!("{opacity:.2}")) stroke=(color) stroke-width="4" {}
    }
}

/// Each square's share: on a label under its piece, or faintly if the square is empty.
pub(crate) fn numbers<G: Game>(position: &G, shares: &Shares) -> Markup {
    let label = |square: u8, value: i32| {
        let ((x, y), text) = (corner::<G>(square), Signed(value).to_string());
        let width = (12 + 17 * text.chars().count() as u32).min(98);
        let (left, middle) = (x + 50 - width / 2, x + 50);
        html! {
            @if position.letter_on(square).is_some() {
                rect x=(left) y=(y + 72) width=(width) height="27" rx="13" fill=(ink(value)) {}
                text x=(middle) y=(y + 94) { (text) }
            } @else {
                rect x=(left) y=(y + 37) width=(width) height="27" rx="13" fill="#fff" fill-opacity=".7" {}
                text x=(middle) y=(y + 59) font-weight="400" fill=(ink(value)) { (text) }
            }
        }
    };
    html! {
        g font-size="24" font-weight="600" text-anchor="middle" fill="#fff" {
            @for (&square, &value) in shares { @if value != 0 { (label(square, value)) } }
        }
    }
}

/// How well each man stands, on a label under it. These are for the man's own side, so their
/// colors are not those of the two players.
pub(crate) fn standings<G: Game>(men: &[Standing]) -> Markup {
    html! {
        g.standings font-size="26" font-weight="600" text-anchor="middle" fill="#fff" {
            @for man in men.iter().filter(|man| man.score.abs() >= Assessment::NEAR_ZERO) {
                @let ((x, y), text) = (corner::<G>(man.square), Signed(man.score).to_string());
                @let width = (12 + 18 * text.chars().count() as u32).min(98);
                @let paint = if man.score > 0 { "#14735a" } else { "#a3245e" };
                rect x=(x + 50 - width / 2) y=(y + 71) width=(width) height="28" rx="14" fill=(paint) {}
                text x=(x + 50) y=(y + 94) { (text) }
            }
        }
    }
}
