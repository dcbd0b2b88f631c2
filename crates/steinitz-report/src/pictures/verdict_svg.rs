//! An assessment as one still image, upright so that it can be read on a phone.

use maud::{Markup, html};
use steinitz_core::{Finding, Game};

use super::{
    board,
    markup::{MINUS, PLUS, Signed, image, ink, tenths},
};
use crate::Verdict;

const PADDING: u32 = 30;
/// The left edge of the board's squares, and of all text.
const LEFT: u32 = PADDING + 34;
/// Where the board begins, below the heading.
const TOP: u32 = 196;
/// An image cannot measure text, so lines are broken by a character's generous width.
const CHARACTER: u32 = 14;

impl<G: Game> Verdict<'_, G> {
    /// An SVG image: the verdict, the board with how well each man stands, and the main themes.
    pub fn to_svg(&self) -> String {
        let (board_width, board_height) = board::size::<G>();
        let (width, right) = (board_width + PADDING + LEFT, PADDING + board_width);
        let legend =
            "On each man: how much better or worse it stands than an ordinary one of its kind.";
        let notes = [legend.into()].into_iter().chain(self.caution());
        let themes = self.assessment.main_themes();
        let longest = themes.iter().map(|finding| finding.score.abs()).max().unwrap_or(0).max(100);
        let mut pen = Pen(TOP + board_height + 6);
        let body = html! {
            (self.heading(right))
            g transform=(format!("translate({PADDING} {TOP})")) {
                (board::background::<G>())
                (board::pieces(self.position))
                (board::standings::<G>(&self.assessment.men))
            }
            @for line in notes.flat_map(|note| wrap(&note, (right - LEFT) / 12)) {
                text.faint x=(LEFT) y=(pen.down(30)) font-size="23" { (line) }
            }
            @for (index, finding) in themes.iter().enumerate() {
                (theme_bar(finding, longest, pen.down(if index == 0 { 68 } else { 58 }), right))
                (reasons(finding, &mut pen, right))
            }
            text.faint x=(LEFT) y=(pen.down(48)) font-size="18" { (self.position) }
        };
        image(&self.headline(), (width, pen.down(26)), body)
    }

    /// The verdict, the score, and one bar for the three results.
    fn heading(&self, right: u32) -> Markup {
        let ([white, black], [win, draw, loss]) = (G::SIDES, self.percentages());
        let (headline, mover) = (self.headline(), G::SIDES[self.position.side_to_move().index()]);
        let [win_width, draw_width, loss_width] =
            [win, draw, loss].map(|n| n * (right - LEFT) / 100);
        html! {
            text.ink x=(LEFT) y="72" font-size=((1300 / headline.len()).min(46)) font-weight="700" {
                (headline)
            }
            text.faint x=(LEFT) y="110" font-size="25" {
                (Signed(self.assessment.score.into())) " centipawns for " (white) " · " (mover) " to move"
            }
            g.ink font-size="23" {
                text x=(LEFT) y="174" { (white) " wins " (win) "%" }
                text x=((LEFT + right) / 2) y="174" text-anchor="middle" { "draw " (draw) "%" }
                text x=(right) y="174" text-anchor="end" { (black) " wins " (loss) "%" }
            }
            rect x=(LEFT) y="128" width=(win_width) height="18" fill=(PLUS) {}
            rect x=(LEFT + win_width) y="128" width=(draw_width) height="18" fill="#a9afb9" {}
            rect x=(LEFT + win_width + draw_width) y="128" width=(loss_width) height="18" fill=(MINUS) {}
        }
    }
}

/// How far down the image is filled.
struct Pen(u32);

impl Pen {
    fn down(&mut self, by: u32) -> u32 {
        self.0 += by;
        self.0
    }
}

fn theme_bar(finding: &Finding, longest: i32, y: u32, right: u32) -> Markup {
    const HALF_BAR: f64 = 170.0;
    let middle = f64::from(right) - 110.0 - HALF_BAR;
    let length = HALF_BAR * f64::from(finding.score) / f64::from(longest);
    html! {
        rect.stripe x=(LEFT - 12) y=(y - 33) width=(right - LEFT + 24) height="46" rx="8" {}
        g.ink font-size="28" font-weight="700" {
            text x=(LEFT) y=(y) { (finding.theme.title()) }
            text x=(right) y=(y) text-anchor="end" { (Signed(finding.score)) }
        }
        rect x=(tenths(middle + length.min(0.0))) y=(y - 21) width=(tenths(length.abs())) height="22"
            rx="2" fill=(ink(finding.score)) {}
        path d=(format!("M{middle} {}v36", y - 28)) stroke="#7d8590" stroke-width="1.5" {}
    }
}

fn reasons(finding: &Finding, pen: &mut Pen, right: u32) -> Markup {
    pen.down(6);
    html! {
        @for reason in &finding.reasons {
            text.faint x=(right) y=(pen.down(4) + 32) font-size="25" text-anchor="end" {
                (Signed(reason.score))
            }
            @for (number, line) in wrap(&reason.text, (right - LEFT - 80) / CHARACTER).iter().enumerate() {
                text.ink x=(LEFT + if number == 0 { 0 } else { 24 }) y=(pen.down(32)) font-size="25" { (line) }
            }
        }
    }
}

/// Lines of at most so many characters, but for a longer word.
fn wrap(text: &str, characters: u32) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split(' ') {
        match lines.last_mut() {
            Some(line) if line.chars().count() + word.chars().count() < characters as usize => {
                line.extend([" ", word]);
            }
            _ => lines.push(word.into()),
        }
    }
    lines
}
