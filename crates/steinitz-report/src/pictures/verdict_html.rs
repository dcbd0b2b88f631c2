//! An assessment as a page on which choosing a reason lights up its squares.

use steinitz_core::{Finding, Game, Reason};

use super::{
    board,
    markup::{Signed, Text, class, page, put},
};
use crate::Verdict;

/// The words that any reason may use.
pub(super) const PLAIN_WORDS: &[(&str, &str)] = &[
    ("man, piece", "A man is anything that stands on the board. A piece is any man but a pawn."),
    (
        "attacks, protects",
        "A man attacks the squares on which it could capture, even if that would expose its king. It protects the men of its own side on them.",
    ),
];

/// The words of the page itself.
const WORDS: &[(&str, &str)] = &[
    (
        "centipawn",
        "The unit of the score. A lead of 100 is expected to bring about 64% of the points, and one of 400 about 91%. An extra pawn is worth about 100, and more in an ending.",
    ),
    ("wins, draw", "How often games with this score and this much material have ended so."),
    (
        "number on a man",
        "How much better (+) or worse (\u{2212}) the man stands than an ordinary one of its kind, for its own side. Small ones are left out.",
    ),
    (
        "theme, reason",
        "The themes add up to the score. Under each stand its main reasons, and smaller ones make up the rest.",
    ),
];

impl<G: Game> Verdict<'_, G> {
    /// An HTML page with the board, the themes and their reasons, and the meaning of its words.
    /// Choosing a reason lights up its squares.
    pub fn to_html(&self) -> String {
        let ([white, black], [win, draw, loss]) = (G::SIDES.map(Text), self.percentages());
        let (headline, fen) = (self.headline(), self.position.to_string());
        let mut body = String::new();
        put!(
            body,
            r#"<h1>{}</h1>
<p class="faint">{} centipawns for {white} · {} to move</p>
<div class="odds" aria-hidden="true"><i class="plus" style="flex:{win}"></i><i style="flex:{draw}"></i><i class="minus" style="flex:{loss}"></i></div>
<p class="results"><span>{white} wins {win}%</span> <span>draw {draw}%</span> <span>{black} wins {loss}%</span></p>
"#,
            Text(&headline),
            Signed(self.assessment.score.into()),
            Text(G::SIDES[self.position.side_to_move().index()]),
        );
        self.caution().iter().for_each(|text| put!(body, "<p class=\"card\">{}</p>\n", Text(text)));

        let themes = self.assessment.main_themes();
        let (width, height) = board::size::<G>();
        put!(
            body,
            r#"<main><div class="board"><svg viewBox="0 0 {width} {height}" role="img" aria-label="{}">"#,
            Text(&fen)
        );
        board::background::<G>(&mut body);
        for (id, reason) in themes.iter().flat_map(|finding| &finding.reasons).enumerate() {
            put!(body, r#"<g data-layer="{id}">"#);
            let squares =
                reason.squares.iter().filter(|square| board::squares::<G>().contains(square));
            squares
                .for_each(|&square| board::wash::<G>(&mut body, square, reason.score.signum(), 4));
            body.push_str("</g>\n");
        }
        board::pieces(&mut body, self.position);
        board::standings::<G>(&mut body, &self.assessment.men);
        body.push_str("</svg></div>\n<div class=\"themes\">");
        list(&mut body, &themes);
        let rest = i32::from(self.assessment.score) - themes.iter().map(|f| f.score).sum::<i32>();
        put!(
            body,
            "<p class=\"faint\">The other themes are near zero, and come to {}. <b class=\"plus\">+</b> favours \
             {white} and <b class=\"minus\">\u{2212}</b> {black}, but a number on a man is for its own side. \
             Choose a reason to see its squares.</p></div></main>\n<h2>Words</h2>\n<dl>",
            Signed(rest),
        );
        let of_themes =
            themes.iter().map(|finding| (finding.theme.title(), finding.theme.meaning()));
        let of_reasons = self.assessment.glossary.iter().map(|entry| (entry.word, entry.meaning));
        for (word, meaning) in of_reasons.chain(of_themes).chain([PLAIN_WORDS, WORDS].concat()) {
            put!(body, "<div><dt>{}</dt><dd>{}</dd></div>\n", Text(word), Text(meaning));
        }
        put!(
            body,
            "</dl>\n<footer class=\"faint\"><code>{}</code></footer>\n<script>\n{}</script>\n",
            Text(&fen),
            include_str!("verdict.js"),
        );
        page(&headline, include_str!("verdict.css"), &body)
    }
}

fn list(out: &mut String, themes: &[Finding]) {
    let longest = themes.iter().map(|finding| finding.score.abs()).max().unwrap_or(0).max(100);
    let mut id = 0;
    for Finding { theme, score, reasons, .. } in themes {
        put!(
            out,
            r#"<section class="card"><h2 class="{}"><span>{}</span><span class="bar"><i style="width:{:.1}%"></i></span><span class="value">{}</span></h2>"#,
            class(*score),
            theme.title(),
            50.0 * f64::from(score.abs()) / f64::from(longest),
            Signed(*score),
        );
        for Reason { text, score, .. } in reasons {
            put!(
                out,
                r#"<button type="button" data-reason="{id}" aria-pressed="false"><span>{}</span><span class="value {}">{}</span></button>"#,
                Text(text),
                class(*score),
                Signed(*score),
            );
            id += 1;
        }
        out.push_str("</section>\n");
    }
}
