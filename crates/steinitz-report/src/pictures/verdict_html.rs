//! An assessment as a page on which choosing a reason lights up its squares.

use maud::{Markup, PreEscaped, html};
use steinitz_core::{Finding, Game};

use super::{
    board,
    markup::{Signed, bar, class, page},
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
        let ([white, black], [win, draw, loss]) = (G::SIDES, self.percentages());
        let (headline, score) = (self.headline(), i32::from(self.assessment.score));
        let mover = G::SIDES[self.position.side_to_move().index()];
        let themes = self.assessment.main_themes();
        let rest = score - themes.iter().map(|finding| finding.score).sum::<i32>();
        let of_themes =
            themes.iter().map(|finding| (finding.theme.title(), finding.theme.meaning()));
        let of_reasons = self.assessment.glossary.iter().map(|entry| (entry.word, entry.meaning));
        let body = html! {
            h1 { (headline) }
            p.faint { (Signed(score)) " centipawns for " (white) " · " (mover) " to move" }
            .odds aria-hidden="true" {
                i.plus style={ "flex:" (win) } {}
                i style={ "flex:" (draw) } {}
                i.minus style={ "flex:" (loss) } {}
            }
            p.results {
                span { (white) " wins " (win) "%" } " "
                span { "draw " (draw) "%" } " "
                span { (black) " wins " (loss) "%" }
            }
            @if let Some(caution) = self.caution() { p.card { (caution) } }
            main {
                .board { (self.diagram(&themes)) }
                .themes {
                    (list(&themes))
                    p.faint {
                        "The other themes are near zero, and come to " (Signed(rest)) ". "
                        b.plus { "+" } " favours " (white) " and " b.minus { "\u{2212}" } " " (black)
                        ", but a number on a man is for its own side. Choose a reason to see its squares."
                    }
                }
            }
            h2 { "Words" }
            dl {
                @for (word, meaning) in of_reasons.chain(of_themes).chain([PLAIN_WORDS, WORDS].concat()) {
                    div { dt { (word) } dd { (meaning) } }
                }
            }
            footer.faint { code { (self.position) } }
            script { (PreEscaped(include_str!("verdict.js"))) }
        };
        page(&headline, include_str!("verdict.css"), body)
    }

    /// The board, with a layer for each reason.
    fn diagram(&self, themes: &[Finding]) -> Markup {
        let content = html! {
            @for (id, reason) in themes.iter().flat_map(|finding| &finding.reasons).enumerate() {
                g data-layer=(id) {
                    @for square in reason.squares.iter().filter(|s| board::squares::<G>().contains(s)) {
                        (board::wash::<G>(*square, reason.score.signum(), 4))
                    }
                }
            }
            (board::pieces(self.position))
            (board::standings::<G>(&self.assessment.men))
        };
        board::diagram(self.position, content)
    }
}

fn list(themes: &[Finding]) -> Markup {
    let longest = themes.iter().map(|finding| finding.score.abs()).max().unwrap_or(0).max(100);
    let mut ids = 0..;
    html! {
        @for Finding { theme, score, reasons, .. } in themes {
            section.card {
                h2.(class(*score)) { span { (theme.title()) } (bar(*score, longest)) }
                @for (reason, id) in reasons.iter().zip(&mut ids) {
                    button type="button" data-reason=(id) aria-pressed="false" {
                        span { (reason.text) }
                        span.value.(class(reason.score)) { (Signed(reason.score)) }
                    }
                }
            }
        }
    }
}
