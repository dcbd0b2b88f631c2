//! An explanation as one still image.

use maud::{Markup, html};
use steinitz_core::Game;

use super::{
    board,
    markup::{Signed, image, ink, tenths},
    picture::{Picture, Row},
};

const PADDING: u32 = 36;
/// Where the boards and the bars begin, below the heading.
const TOP: u32 = 140;
const PANEL_WIDTH: u32 = 640;
/// The panel's columns: names end at the first, and bars lie between the other two.
const COLUMNS: (u32, f64, f64) = (250, 340.0, 570.0);
/// Longer names are cut short, and shown whole on hovering.
const NAME_LENGTH: usize = 19;

impl<G: Game> Picture<'_, G> {
    /// An SVG image: the board with each piece's contribution, and a bar for each term that counts.
    pub fn to_svg(&self) -> String {
        let whole = self.whole();
        let rows: Vec<&Row> = whole.rows.iter().filter(|row| row.value != 0).collect();
        let (board_width, board_height) = board::size::<G>();
        let lines = rows.len() as u32 + 1;
        let pitch = ((board_height - 34) / lines).clamp(28, 44);
        let panel_left = PADDING + self.boards.len() as u32 * (board_width + PADDING);
        let width = panel_left + PANEL_WIDTH + PADDING;
        let height = TOP + (board_height + 36).max(lines * pitch) + PADDING - 8;

        let (headline, left) = (self.headline(), PADDING + 34);
        let body = html! {
            text.ink x=(left) y="72" font-size="46" font-weight="700" { (headline) }
            text.faint x=(left) y="112" font-size="24" { (self.byline()) }
            @for (index, (&(position, _), shares)) in (0..).zip(self.boards.iter().zip(&whole.shares)) {
                @let left = PADDING + index * (board_width + PADDING);
                g transform=(format!("translate({left} {TOP})")) {
                    (board::background::<G>())
                    (board::pieces(position))
                    (board::numbers(position, shares))
                    text.faint x="34" y=(board_height + 32) font-size="17" { (position) }
                }
            }
            g transform=(format!("translate({panel_left} {TOP})")) font-size="23" {
                (bars(&rows, &whole, pitch))
            }
        };
        image(&headline, (width, height), body)
    }
}

fn bars(rows: &[&Row], whole: &Row, pitch: u32) -> Markup {
    let values = || rows.iter().map(|row| row.value).chain([whole.value, 0]);
    let (low, high) = (values().min().unwrap_or(0), values().max().unwrap_or(0));
    let x = |value: i32| {
        let share = f64::from(value - low) / f64::from((high - low).max(1));
        COLUMNS.1 + share * (COLUMNS.2 - COLUMNS.1)
    };
    let bar = |line: usize, row: &Row| {
        let (top, value) = (line as u32 * pitch, row.value);
        let baseline = top + pitch / 2 + 8;
        let mut name: String = row.name.chars().take(NAME_LENGTH).collect();
        if name.len() < row.name.len() {
            name.pop();
            name.push('…');
        }
        let (start, end) = (x(value.min(0)), x(value.max(0)));
        let (label, anchor) = if value < 0 { (start - 8.0, "end") } else { (end + 8.0, "start") };
        html! {
            g font-weight=(if line == rows.len() { 700 } else { 400 }) {
                title { (row.name) }
                @if line.is_multiple_of(2) {
                    rect.stripe y=(top) width=(PANEL_WIDTH) height=(pitch) rx="6" {}
                }
                text.ink x=(COLUMNS.0) y=(baseline) text-anchor="end" { (name) }
                rect x=(tenths(start)) y=(top + pitch / 5) width=(tenths((end - start).max(1.5)))
                    height=(pitch - 2 * (pitch / 5)) rx="2" fill=(ink(value)) {}
                text.ink x=(tenths(label)) y=(baseline) text-anchor=(anchor) font-size="21" {
                    (Signed(value))
                }
            }
        }
    };
    let length = (rows.len() as u32 + 1) * pitch;
    html! {
        @for (line, row) in rows.iter().chain([&whole]).enumerate() { (bar(line, row)) }
        path d={ "M" (tenths(x(0))) " 0v" (length) } stroke="#7d8590" stroke-width="1.5" {}
    }
}
