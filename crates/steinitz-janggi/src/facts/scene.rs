//! Janggi as an assessment speaks of it.

use steinitz_core::{Color, Scene};

use super::Placement;
use crate::Piece;

pub(crate) const KINDS: &[&str] =
    &["pawn", "advisor", "elephant", "horse", "cannon", "rook", "king"];

const GLOSSARY: &[(&str, &str)] = &[
    ("back rank", "The rank nearest to a man's own side."),
    ("centre", "The middle point of a palace, where its diagonals cross."),
    (
        "count",
        "The points that decide a game which nobody wins outright: 13 for a rook, 7 for a cannon, 5 for a horse, 3 for an elephant or advisor, and 2 for a pawn.",
    ),
    ("edge", "The a-file and the i-file."),
    ("file", "A column of the board, from a to i."),
    ("half", "The five ranks nearest to a side."),
    ("middle file", "The d-, e- or f-file, which lead to the palaces."),
    ("palace", "The three by three points that a king and its advisors never leave."),
    (
        "point",
        "A crossing of the board's lines, where a man may stand. The points that a side has are those of a count.",
    ),
    ("rank", "A row of the board. Each side counts them from its own edge."),
    ("step", "A move of a king or a pawn, to the next point along a line."),
];

/// By the points on the board: the margin and the spread of [`Scene::with_odds`]. The example
/// `fit_odds` fits them to games.
const ODDS: &[(i32, f64, f64)] =
    &[(30, 105.0, 215.8), (60, 41.5, 169.2), (100, 14.5, 165.0), (144, 10.0, 159.2)];

pub(super) fn scene(board: &Placement) -> Scene {
    let men = |side, kind: usize| board.pieces(side, Piece::ALL[kind]).bits();
    let points = Color::ALL.map(|side| board.material().points(side)).iter().sum();
    Scene::new(["Cho", "Han"], 9, KINDS, men).with_glossary(GLOSSARY).with_odds(ODDS, points)
}
