//! Tables of weights as heat maps.

use maud::{Markup, html};
use steinitz_core::{Entry, Game};

/// A longer list is folded into lines of eight.
const LONGEST_LINE: usize = 10;

/// How a table's last dimensions are laid out.
struct Grid {
    rows: usize,
    columns: usize,
    /// The first row's rank, if it has a value for each square or each on one wing.
    first_rank: Option<usize>,
    /// The dimensions before those, each entry of which gets a map of its own.
    outer: usize,
}

impl Grid {
    fn of<G: Game>(name: &str, shape: &[usize]) -> Self {
        let (files, ranks) = (usize::from(G::FILES), usize::from(G::RANKS));
        // A shape alone cannot tell a board from any other table of that size.
        let is_by_square = ["square", "table", "pst", "psq"].iter().any(|word| name.contains(word));
        let widths = if is_by_square { &[files, files.div_ceil(2)][..] } else { &[] };
        let (rows, columns, used) = match *shape {
            [.., len] if widths.iter().any(|width| width * ranks == len) => (ranks, len / ranks, 1),
            [.., rows, columns] if columns <= LONGEST_LINE => (rows, columns, 2),
            [.., len] if len > LONGEST_LINE => (len.div_ceil(8), 8, 1),
            _ => (1, shape.last().copied().unwrap_or(1), shape.len().min(1)),
        };
        // A piece that never retreats may lack the first ranks.
        let is_board =
            (ranks.saturating_sub(3)..=ranks).contains(&rows) && widths.contains(&columns);
        let first_rank = is_board.then(|| ranks + 1 - rows);
        Self { rows, columns, first_rank, outer: shape.len() - used }
    }
}

/// A field's middlegame and endgame values, side by side and on one scale of color.
pub(super) fn maps<G: Game>(entry: &Entry<'_>) -> Markup {
    let grid = Grid::of::<G>(entry.name, entry.shape);
    let (outer, inner) = entry.shape.split_at(grid.outer);
    let len = inner.iter().product::<usize>().max(1);
    let largest = entry.middlegame.iter().chain(entry.endgame).map(|v| v.abs()).max().unwrap_or(0);
    let lengths = entry.middlegame.iter().chain(entry.endgame).map(|v| v.to_string().len());
    let characters = grid.columns * lengths.max().unwrap_or(0).max(3);
    let halves = entry.middlegame.chunks(len).zip(entry.endgame.chunks(len));
    html! {
        @for (index, (middlegame, endgame)) in halves.enumerate() {
            figure.card.wide[characters > 16] {
                figcaption { (indexed(entry.name, outer, index)) }
                @for (phase, values) in [("middlegame", middlegame), ("endgame", endgame)] {
                    table.heat style={ "--n:" (characters) } {
                        caption { (phase) }
                        (cells(&grid, inner.len() == 1, values, largest.max(1)))
                    }
                }
            }
        }
    }
}

fn cells(grid: &Grid, is_list: bool, values: &[i32], largest: i32) -> Markup {
    let label = |row: usize| match (grid.first_rank, is_list) {
        (Some(first), _) => first + row,
        (None, true) => row * grid.columns,
        (None, false) => row,
    };
    html! {
        tr {
            th {}
            @for column in 0..grid.columns {
                th { @if grid.first_rank.is_some() { (char::from(b'a' + column as u8)) } @else { (column) } }
            }
        }
        @for line in 0..grid.rows {
            @let row = if grid.first_rank.is_some() { grid.rows - 1 - line } else { line };
            tr {
                th { (label(row)) }
                @for &value in values.iter().skip(row * grid.columns).take(grid.columns) {
                    @let heat = 60 * i64::from(value.abs()) / i64::from(largest);
                    td class=(if value < 0 { "n" } else { "p" }) style={ "--h:" (heat) "%" } { (value) }
                }
            }
        }
    }
}

/// The name of entry number `entry` in a table of this shape, such as `threats.minor[3][1]`.
pub(super) fn indexed(name: &str, shape: &[usize], entry: usize) -> String {
    let mut name = String::from(name);
    for (dimension, size) in shape.iter().enumerate() {
        name += &format!("[{}]", entry / shape[dimension + 1..].iter().product::<usize>() % size);
    }
    name
}
