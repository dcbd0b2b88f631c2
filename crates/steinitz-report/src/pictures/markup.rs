//! What the pages and images share. They are built as [`Markup`], which escapes all text by default.

use std::fmt::{self, Display};

use maud::{DOCTYPE, Markup, PreEscaped, html};

/// The color of what favors the first player. Blue and orange differ under every common kind of
/// color blindness, and each number carries its sign as well.
pub(crate) const PLUS: &str = "#1f6fd0";
/// The color of what favors the second player.
pub(crate) const MINUS: &str = "#c2570c";

const IMAGE_STYLE: &str = ".paper{fill:#fff}.ink{fill:#1b1f27}.faint{fill:#5c6470}.stripe{fill:#f3f2ee}\
    @media (prefers-color-scheme:dark){.paper{fill:#1b1f27}.ink{fill:#e8eaee}.faint{fill:#9aa3b0}\
    .stripe{fill:#232833}}";

/// A number with its sign, using a true minus.
#[derive(Clone, Copy)]
pub(crate) struct Signed(pub(crate) i32);

impl Display for Signed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sign = ["\u{2212}", "", "+"][(self.0.signum() + 1) as usize];
        write!(f, "{sign}{}", self.0.unsigned_abs())
    }
}

/// A length, to a tenth.
pub(crate) fn tenths(length: f64) -> String {
    format!("{length:.1}")
}

/// The color for a number's sign.
pub(crate) fn ink(value: i32) -> &'static str {
    [MINUS, "#667085", PLUS][(value.signum() + 1) as usize]
}

/// The style class for a number's sign.
pub(crate) fn class(value: i32) -> &'static str {
    ["minus", "zero", "plus"][(value.signum() + 1) as usize]
}

/// A bar for `value` on a page, which fills its half for `longest`.
pub(crate) fn bar(value: i32, longest: i32) -> Markup {
    let width = tenths(50.0 * f64::from(value.abs()) / f64::from(longest));
    html! { span.bar { i style={ "width:" (width) "%" } {} } span.value { (Signed(value)) } }
}

/// A whole page. Its policy forbids the browser to fetch anything.
pub(crate) fn page(title: &str, style: &'static str, body: Markup) -> String {
    document(html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta http-equiv="Content-Security-Policy"
                    content="default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'";
                title { (title) }
                style { (PreEscaped(include_str!("page.css"))) (PreEscaped(style)) }
            }
            body { (body) }
        }
    })
}

/// A whole image, on paper that suits the reader's light or dark screen.
pub(crate) fn image(title: &str, (width, height): (u32, u32), body: Markup) -> String {
    document(html! {
        svg xmlns="http://www.w3.org/2000/svg" viewBox={ "0 0 " (width) " " (height) }
            width=(width * 3 / 5) height=(height * 3 / 5) role="img"
            font-family="system-ui, 'Segoe UI', Helvetica, Arial, sans-serif" {
            title { (title) }
            style { (IMAGE_STYLE) }
            rect.paper width=(width) height=(height) rx="20" {}
            (body)
        }
    })
}

fn document(markup: Markup) -> String {
    // XML has no way to write these, even escaped.
    let is_barred = |c: char| {
        c.is_control() && !c.is_ascii_whitespace() || matches!(c, '\u{c}' | '\u{fffe}' | '\u{ffff}')
    };
    markup.into_string().replace(is_barred, "\u{fffd}") + "\n"
}
