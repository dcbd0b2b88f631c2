//! Chess as an assessment speaks of it.

use steinitz_board::{Color, Piece};
use steinitz_core::Scene;

use crate::Placement;

const KINDS: &[&str] = &["pawn", "knight", "bishop", "rook", "queen", "king"];

const GLOSSARY: &[(&str, &str)] = &[
    ("back rank", "The rank nearest to a man's own side."),
    ("block each other", "Two enemy pawns stand head to head on one file."),
    ("central file", "The d-file or the e-file."),
    ("centre", "The squares d4, e4, d5 and e5."),
    ("colour", "The light squares or the dark ones. A bishop never leaves its own."),
    ("file", "A column of the board, from a to h."),
    (
        "force mate",
        "To mate a king that is not yet trapped, against any defence. Without pawns it takes a queen, a rook, bishops on both colours, a bishop and a knight, or three knights.",
    ),
    ("half", "The four ranks nearest to a side."),
    ("long diagonal", "A diagonal from corner to corner."),
    ("middle of the board", "The sixteen squares from c3 to f6."),
    (
        "opposite colours",
        "One side's bishop moves on the light squares and the other's on the dark, so neither can drive the other off.",
    ),
    (
        "outpost",
        "A square from the fourth rank to the sixth that a pawn of one side attacks, and that no enemy pawn can attack on its way down its file.",
    ),
    ("rank", "A row of the board. Each side counts them from its own edge."),
    (
        "right to castle",
        "Neither the king nor that rook has moved, though castling may be impossible for now.",
    ),
    ("rim", "The a-file and the h-file."),
    (
        "step",
        "A move of a king or a pawn. Distances are counted on an empty board, and a pawn's double step is one.",
    ),
    ("tucked away", "A king on its first two ranks, on the a-, b-, c-, g- or h-file."),
    ("wing", "The files a to d, or e to h."),
];

/// By the points on the board: the margin and the spread of [`Scene::with_odds`]. The example
/// `fit_odds` fits them to games.
const ODDS: &[(i32, f64, f64)] = &[
    (6, 358.8, 92.8),
    (14, 233.8, 68.5),
    (26, 206.8, 77.8),
    (42, 181.5, 85.8),
    (60, 164.5, 108.8),
    (78, 144.5, 118.0),
];

#[inline]
pub(crate) fn scene(board: &Placement) -> Scene {
    let men = |side, kind: usize| board.pieces(side, Piece::ALL[kind]).0.into();
    let scene = Scene::new(["White", "Black"], 8, KINDS, men).with_glossary(GLOSSARY);
    let points = Color::ALL.map(|side| board.material().points(side)).iter().sum();
    if is_dead(board) { scene.drawn() } else { scene.with_odds(ODDS, points) }
}

/// Whether no series of moves can mate: one minor piece at most, or only bishops of one colour.
fn is_dead(board: &Placement) -> bool {
    let (men, bishops) =
        (board.occupied() & !board.of_kind(Piece::King), board.of_kind(Piece::Bishop));
    let one_shade =
        bishops.first().is_none_or(|first| bishops == bishops & crate::geometry::shade(first));
    men == bishops && one_shade || men == board.of_kind(Piece::Knight) && !men.several()
}
