//! An explanation as a page on which choosing a term lights up its squares.

use maud::{Markup, PreEscaped, html};
use steinitz_core::Game;

use super::{
    board::{self, Shares},
    markup::{bar, class, page},
    picture::{Picture, Row},
};

impl<G: Game> Picture<'_, G> {
    /// An HTML page with the board and a list of terms. Choosing a term lights up its squares.
    pub fn to_html(&self) -> String {
        let whole = self.whole();
        let mut rows = Vec::new();
        let longest = whole.longest().max(whole.value.abs());
        let list = html! {
            @for row in [&whole].into_iter().chain(&whole.rows) { (item::<G>(row, longest, &mut rows)) }
        };
        let headline = self.headline();
        let body = html! {
            h1 { (headline) }
            p.faint { (self.byline()) }
            main class={ "boards-" (self.boards.len()) } {
                .boards {
                    .strip {
                        @for (index, &(position, _)) in self.boards.iter().enumerate() {
                            (diagram(position, &Vec::from_iter(rows.iter().map(|row| &row.shares[index]))))
                        }
                    }
                    p #caption.faint aria-live="polite" { "Choose a term to see its squares." }
                }
                ul.terms.card { (list) }
            }
            footer.faint {
                p {
                    b.plus { "+" } " favors " (G::SIDES[0]) ", "
                    b.minus { "\u{2212}" } " favors " (G::SIDES[1]) ". "
                    "A square that is lit without a number matters to the term but has no share of its own."
                }
                @for (position, _) in &self.boards { p { code { (position) } } }
            }
            script { (PreEscaped(include_str!("explanation.js"))) }
        };
        page(&format!("{headline} · {}", self.title), include_str!("explanation.css"), body)
    }
}

/// Lists a row and those below it, and numbers each by its place in `rows`.
fn item<'a, G: Game>(row: &'a Row, longest: i32, rows: &mut Vec<&'a Row>) -> Markup {
    let (id, is_whole) = (rows.len(), rows.is_empty());
    rows.push(row);
    let mut squares: Vec<u8> = row.shares.iter().flat_map(Shares::keys).copied().collect();
    squares.sort_unstable();
    squares.dedup();
    let squares: Vec<String> = squares.into_iter().map(crate::square_name::<G>).collect();
    let has_rows = !is_whole && !row.rows.is_empty();
    html! {
        li {
            button.(class(row.value)).parent[has_rows] type="button" data-term=(id)
                data-squares=(squares.join(" ")) aria-pressed=(is_whole) {
                span.name { (row.name) }
                (bar(row.value, longest))
            }
            @if has_rows { ul hidden { @for row in &row.rows { (item::<G>(row, longest, rows)) } } }
        }
    }
}

/// A board with one layer per row: washes under the pieces and numbers over them.
fn diagram<G: Game>(position: &G, layers: &[&Shares]) -> Markup {
    let content = html! {
        @for (id, &shares) in layers.iter().enumerate().skip(1) {
            @let largest = shares.values().map(|value| value.abs()).max().unwrap_or(0);
            g data-layer=(id) {
                @for (&square, &value) in shares { (board::wash::<G>(square, value, largest)) }
            }
        }
        (board::pieces(position))
        @for (id, shares) in layers.iter().enumerate() {
            g.lit[id == 0] data-layer=(id) { (board::numbers(position, shares)) }
        }
    };
    board::diagram(position, content)
}
