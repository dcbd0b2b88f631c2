//! Tables of weights as heat maps.

use steinitz_core::{Entry, Game};

use super::markup::{Text, put};

/// A longer list is folded into lines of eight.
const LONGEST_LINE: usize = 10;

/// How a table's last dimensions are laid out.
struct Grid {
    rows: usize,
    columns: usize,
    /// Whether it has a value for each square, or for each on one half of the board.
    is_board: bool,
    /// The dimensions before those, each entry of which gets a map of its own.
    outer: usize,
}

impl Grid {
    fn of<G: Game>(shape: &[usize]) -> Self {
        let (files, ranks) = (usize::from(G::FILES), usize::from(G::RANKS));
        let widths = [files, files.div_ceil(2)];
        let (rows, columns, used) = match *shape {
            [.., len] if widths.iter().any(|width| width * ranks == len) => (ranks, len / ranks, 1),
            [.., rows, columns] if columns <= LONGEST_LINE => (rows, columns, 2),
            [.., len] if len > LONGEST_LINE => (len.div_ceil(8), 8, 1),
            _ => (1, shape.last().copied().unwrap_or(1), shape.len().min(1)),
        };
        let is_board = rows == ranks && widths.contains(&columns);
        Self { rows, columns, is_board, outer: shape.len() - used }
    }
}

/// A field's middlegame and endgame values, side by side and on one scale of color.
pub(super) fn maps<G: Game>(out: &mut String, entry: &Entry<'_>) {
    let grid = Grid::of::<G>(entry.shape);
    let (outer, inner) = entry.shape.split_at(grid.outer);
    let len = inner.iter().product::<usize>().max(1);
    let largest = entry.middlegame.iter().chain(entry.endgame).map(|v| v.abs()).max().unwrap_or(0);
    let halves = entry.middlegame.chunks(len).zip(entry.endgame.chunks(len));
    for (index, (middlegame, endgame)) in halves.enumerate() {
        let name = indexed(entry.name, outer, index);
        let size = if grid.columns > 5 { " wide" } else { "" };
        put!(out, "<figure class=\"card{size}\"><figcaption>{}</figcaption>", Text(&name));
        for (phase, values) in [("middlegame", middlegame), ("endgame", endgame)] {
            put!(out, "<table class=\"heat\"><caption>{phase}</caption>");
            cells(out, &grid, inner.len() == 1, values, largest.max(1));
            out.push_str("</table>");
        }
        out.push_str("</figure>\n");
    }
}

fn cells(out: &mut String, grid: &Grid, is_list: bool, values: &[i32], largest: i32) {
    out.push_str("<tr><th>");
    for column in 0..grid.columns {
        match grid.is_board {
            true => put!(out, "<th>{}", char::from(b'a' + column as u8)),
            false => put!(out, "<th>{column}"),
        }
    }
    for line in 0..grid.rows {
        let row = if grid.is_board { grid.rows - 1 - line } else { line };
        let label = match (grid.is_board, is_list) {
            (true, _) => row + 1,
            (false, true) => row * grid.columns,
            (false, false) => row,
        };
        put!(out, "<tr><th>{label}");
        for &value in values.iter().skip(row * grid.columns).take(grid.columns) {
            let heat = 60 * i64::from(value.abs()) / i64::from(largest);
            let (class, sign) = if value < 0 { ("n", "\u{2212}") } else { ("p", "") };
            put!(out, "<td class={class} style=--h:{heat}%>{sign}{}", value.abs());
        }
    }
}

/// The name of entry number `entry` in a table of this shape, such as `threats.minor[3][1]`.
pub(super) fn indexed(name: &str, shape: &[usize], entry: usize) -> String {
    let mut name = String::from(name);
    for (dimension, size) in shape.iter().enumerate() {
        put!(name, "[{}]", entry / shape[dimension + 1..].iter().product::<usize>() % size);
    }
    name
}
