//! An explanation as a page on which choosing a term lights up its squares.

use steinitz_core::Game;

use super::{
    board::{self, Shares},
    markup::{Signed, Text, class, page, put},
    picture::{Picture, Row},
};

impl<G: Game> Picture<'_, G> {
    /// An HTML page with the board and a list of terms. Choosing a term lights up its squares.
    pub fn to_html(&self) -> String {
        let whole = self.whole();
        let mut rows = Vec::new();
        let mut list = String::from("<ul class=\"terms card\">");
        let longest = whole.longest().max(whole.value.abs());
        for row in [&whole].into_iter().chain(&whole.rows) {
            item::<G>(&mut list, row, longest, &mut rows);
        }
        list.push_str("</ul>\n");

        let (headline, byline) = (self.headline(), self.byline());
        let mut body = String::new();
        put!(body, "<h1>{}</h1>\n<p class=\"faint\">{}</p>\n", Text(&headline), Text(&byline));
        put!(
            body,
            "<main class=\"boards-{}\"><div class=\"boards\"><div class=\"strip\">",
            self.boards.len()
        );
        for (index, (position, _)) in self.boards.iter().enumerate() {
            let layers: Vec<&Shares> = rows.iter().map(|row| &row.shares[index]).collect();
            diagram(&mut body, *position, &layers);
        }
        put!(
            body,
            "</div><p id=\"caption\" class=\"faint\" aria-live=\"polite\">Choose a term to see its squares.\
             </p></div>\n{list}</main>\n<footer class=\"faint\"><p><b class=\"plus\">+</b> favors {}, \
             <b class=\"minus\">\u{2212}</b> favors {}. A square that is lit without a number matters to the term \
             but has no share of its own.</p>",
            Text(G::SIDES[0]),
            Text(G::SIDES[1]),
        );
        for (position, _) in &self.boards {
            put!(body, "<p><code>{}</code></p>", Text(&position.to_string()));
        }
        put!(body, "</footer>\n<script>\n{}</script>\n", include_str!("explanation.js"));
        page(&format!("{headline} · {}", self.title), include_str!("explanation.css"), &body)
    }
}

/// Lists a row and those below it, and numbers each by its place in `rows`.
fn item<'a, G: Game>(out: &mut String, row: &'a Row, longest: i32, rows: &mut Vec<&'a Row>) {
    let (id, is_whole) = (rows.len(), rows.is_empty());
    rows.push(row);
    let mut squares: Vec<u8> = row.shares.iter().flat_map(Shares::keys).copied().collect();
    squares.sort_unstable();
    squares.dedup();
    let squares: Vec<String> = squares.into_iter().map(crate::square_name::<G>).collect();
    let has_rows = !is_whole && !row.rows.is_empty();
    put!(
        out,
        r#"<li><button type="button" data-term="{id}" data-squares="{}" aria-pressed="{is_whole}" class="{}{}"><span class="name">{}</span><span class="bar"><i style="width:{:.1}%"></i></span><span class="value">{}</span></button>"#,
        squares.join(" "),
        class(row.value),
        if has_rows { " parent" } else { "" },
        Text(&row.name),
        50.0 * f64::from(row.value.abs()) / f64::from(longest),
        Signed(row.value),
    );
    if has_rows {
        out.push_str("<ul hidden>");
        row.rows.iter().for_each(|row| item::<G>(out, row, longest, rows));
        out.push_str("</ul>");
    }
    out.push_str("</li>\n");
}

/// A board with one layer per row: washes under the pieces and numbers over them.
fn diagram<G: Game>(out: &mut String, position: &G, layers: &[&Shares]) {
    let (width, height) = board::size::<G>();
    let fen = position.to_string();
    put!(out, r#"<svg viewBox="0 0 {width} {height}" role="img" aria-label="{}">"#, Text(&fen));
    board::background::<G>(out);
    for (id, shares) in layers.iter().enumerate().skip(1) {
        let largest = shares.values().map(|value| value.abs()).max().unwrap_or(0);
        put!(out, r#"<g data-layer="{id}">"#);
        shares.iter().for_each(|(&square, &value)| board::wash::<G>(out, square, value, largest));
        out.push_str("</g>\n");
    }
    board::pieces(out, position);
    for (id, shares) in layers.iter().enumerate() {
        put!(out, r#"<g data-layer="{id}"{}>"#, if id == 0 { r#" class="lit""# } else { "" });
        board::numbers(out, position, shares);
        out.push_str("</g>\n");
    }
    out.push_str("</svg>");
}
