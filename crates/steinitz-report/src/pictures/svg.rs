//! An explanation as one still image.

use steinitz_core::Game;

use super::{
    board,
    markup::{Signed, Text, ink, put},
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

pub(super) const STYLE: &str = ".paper{fill:#fff}.ink{fill:#1b1f27}.faint{fill:#5c6470}.stripe{fill:#f3f2ee}\
    @media (prefers-color-scheme:dark){.paper{fill:#1b1f27}.ink{fill:#e8eaee}.faint{fill:#9aa3b0}\
    .stripe{fill:#232833}}";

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

        let mut out = String::new();
        put!(
            out,
            r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" width="{}" height="{}" role="img" font-family="system-ui, 'Segoe UI', Helvetica, Arial, sans-serif">"#,
            width * 3 / 5,
            height * 3 / 5,
        );
        let (headline, byline) = (self.headline(), self.byline());
        let (headline, byline, left) = (Text(&headline), Text(&byline), PADDING + 34);
        put!(
            out,
            r#"
<title>{headline}</title><style>{STYLE}</style>
<rect class="paper" width="{width}" height="{height}" rx="20"/>
<text class="ink" x="{left}" y="72" font-size="46" font-weight="700">{headline}</text>
<text class="faint" x="{left}" y="112" font-size="24">{byline}</text>
"#
        );
        for (index, ((position, _), shares)) in self.boards.iter().zip(&whole.shares).enumerate() {
            let left = PADDING + index as u32 * (board_width + PADDING);
            put!(out, r#"<g transform="translate({left} {TOP})">"#);
            board::background::<G>(&mut out);
            board::pieces(&mut out, *position);
            board::numbers(&mut out, *position, shares);
            let (fen, y) = (position.to_string(), board_height + 32);
            put!(out, r#"<text class="faint" x="34" y="{y}" font-size="17">{}</text>"#, Text(&fen));
            out.push_str("</g>\n");
        }
        put!(out, r#"<g transform="translate({panel_left} {TOP})" font-size="23">"#);
        bars(&mut out, &rows, &whole, pitch);
        out + "</g>\n</svg>\n"
    }
}

fn bars(out: &mut String, rows: &[&Row], whole: &Row, pitch: u32) {
    let values = || rows.iter().map(|row| row.value).chain([whole.value, 0]);
    let (low, high) = (values().min().unwrap_or(0), values().max().unwrap_or(0));
    let x = |value: i32| {
        let share = f64::from(value - low) / f64::from((high - low).max(1));
        COLUMNS.1 + share * (COLUMNS.2 - COLUMNS.1)
    };
    for (line, row) in rows.iter().chain([&whole]).enumerate() {
        let (top, value) = (line as u32 * pitch, row.value);
        let baseline = top + pitch / 2 + 8;
        let weight = if line == rows.len() { 700 } else { 400 };
        put!(out, r#"<g font-weight="{weight}"><title>{}</title>"#, Text(&row.name));
        if line % 2 == 0 {
            put!(
                out,
                r#"<rect class="stripe" y="{top}" width="{PANEL_WIDTH}" height="{pitch}" rx="6"/>"#
            );
        }
        let mut name: String = row.name.chars().take(NAME_LENGTH).collect();
        if name.len() < row.name.len() {
            name.pop();
            name.push('…');
        }
        let (start, end) = (x(value.min(0)), x(value.max(0)));
        let (label, anchor) = if value < 0 { (start - 8.0, "end") } else { (end + 8.0, "start") };
        put!(
            out,
            r#"<text class="ink" x="{}" y="{baseline}" text-anchor="end">{}</text><rect x="{start:.1}" y="{}" width="{:.1}" height="{}" rx="2" fill="{}"/><text class="ink" x="{label:.1}" y="{baseline}" text-anchor="{anchor}" font-size="21">{}</text></g>
"#,
            COLUMNS.0,
            Text(&name),
            top + pitch / 5,
            (end - start).max(1.5),
            pitch - 2 * (pitch / 5),
            ink(value),
            Signed(value),
        );
    }
    let length = (rows.len() as u32 + 1) * pitch;
    put!(out, r##"<path d="M{:.1} 0v{length}" stroke="#7d8590" stroke-width="1.5"/>"##, x(0));
}
