//! An assessment as one still image, upright so that it can be read on a phone.

use steinitz_core::{Finding, Game};

use super::{
    board,
    markup::{MINUS, PLUS, Signed, Text, ink, put},
    svg::STYLE,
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
        let mut body = String::new();
        self.heading(&mut body, right);
        put!(body, r#"<g transform="translate({PADDING} {TOP})">"#);
        board::background::<G>(&mut body);
        board::pieces(&mut body, self.position);
        board::standings::<G>(&mut body, &self.assessment.men);
        body.push_str("</g>\n");

        let mut y = TOP + board_height + 6;
        let legend =
            "On each man: how much better or worse it stands than an ordinary one of its kind.";
        for note in [legend.into()].into_iter().chain(self.caution()) {
            for line in wrap(&note, (right - LEFT) / 12) {
                y += 30;
                put!(
                    body,
                    r#"<text class="faint" x="{LEFT}" y="{y}" font-size="23">{}</text>"#,
                    Text(&line)
                );
            }
        }
        let themes = self.assessment.main_themes();
        let longest = themes.iter().map(|finding| finding.score.abs()).max().unwrap_or(0).max(100);
        y += 10;
        for finding in &themes {
            y = theme(&mut body, finding, longest, y, right);
        }
        let (height, fen) = (y + 74, self.position.to_string());
        put!(
            body,
            r#"<text class="faint" x="{LEFT}" y="{}" font-size="18">{}</text>"#,
            y + 48,
            Text(&fen)
        );
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" width="{}" height="{}" role="img" font-family="system-ui, 'Segoe UI', Helvetica, Arial, sans-serif">
<title>{}</title><style>{STYLE}</style>
<rect class="paper" width="{width}" height="{height}" rx="20"/>
{body}
</svg>
"#,
            width * 3 / 5,
            height * 3 / 5,
            Text(&self.headline()),
        )
    }

    /// The verdict, the score, and one bar for the three results.
    fn heading(&self, out: &mut String, right: u32) {
        let ([white, black], [win, draw, loss]) = (G::SIDES.map(Text), self.percentages());
        let headline = self.headline();
        put!(
            out,
            r#"<text class="ink" x="{LEFT}" y="72" font-size="{}" font-weight="700">{}</text>
<text class="faint" x="{LEFT}" y="110" font-size="25">{} centipawns for {white} · {} to move</text>
<g class="ink" font-size="23"><text x="{LEFT}" y="174">{white} wins {win}%</text><text x="{}" y="174" text-anchor="middle">draw {draw}%</text><text x="{right}" y="174" text-anchor="end">{black} wins {loss}%</text></g>
"#,
            (1300 / headline.len()).min(46),
            Text(&headline),
            Signed(self.assessment.score.into()),
            Text(G::SIDES[self.position.side_to_move().index()]),
            (LEFT + right) / 2,
        );
        let mut x = LEFT;
        for (share, paint) in [(win, PLUS), (draw, "#a9afb9"), (loss, MINUS)] {
            let length = share * (right - LEFT) / 100;
            put!(out, r#"<rect x="{x}" y="128" width="{length}" height="18" fill="{paint}"/>"#);
            x += length;
        }
    }
}

/// Draws a theme and its reasons below `y`, and gives where they end.
fn theme(out: &mut String, finding: &Finding, longest: i32, y: u32, right: u32) -> u32 {
    const HALF_BAR: f64 = 170.0;
    let (middle, mut y) = (f64::from(right) - 110.0 - HALF_BAR, y + 58);
    let length = HALF_BAR * f64::from(finding.score) / f64::from(longest);
    put!(
        out,
        r##"<rect class="stripe" x="{}" y="{}" width="{}" height="46" rx="8"/><g class="ink" font-size="28" font-weight="700"><text x="{LEFT}" y="{y}">{}</text><text x="{right}" y="{y}" text-anchor="end">{}</text></g><rect x="{:.1}" y="{}" width="{:.1}" height="22" rx="2" fill="{}"/><path d="M{middle} {}v36" stroke="#7d8590" stroke-width="1.5"/>
"##,
        LEFT - 12,
        y - 33,
        right - LEFT + 24,
        finding.theme.title(),
        Signed(finding.score),
        middle + length.min(0.0),
        y - 21,
        length.abs(),
        ink(finding.score),
        y - 28,
    );
    y += 6;
    for reason in &finding.reasons {
        y += 4;
        let score = Signed(reason.score);
        put!(
            out,
            r#"<text class="faint" x="{right}" y="{}" font-size="25" text-anchor="end">{score}</text>"#,
            y + 32
        );
        for (number, line) in wrap(&reason.text, (right - LEFT - 80) / CHARACTER).iter().enumerate()
        {
            y += 32;
            let x = LEFT + if number == 0 { 0 } else { 24 };
            put!(out, r#"<text class="ink" x="{x}" y="{y}" font-size="25">{}</text>"#, Text(line));
        }
    }
    y
}

/// Lines of at most so many characters, but for a longer word.
fn wrap(text: &str, characters: u32) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split(' ') {
        match lines.last_mut() {
            Some(line) if line.chars().count() + word.chars().count() < characters as usize => {
                put!(line, " {word}");
            }
            _ => lines.push(word.into()),
        }
    }
    lines
}
