//! Writing HTML and SVG in which other people's text stays text.

use std::fmt::{self, Write};

/// The color of what favors the first player. Blue and orange differ under every common kind of
/// color blindness, and each number carries its sign as well.
pub(crate) const PLUS: &str = "#1f6fd0";
/// The color of what favors the second player.
pub(crate) const MINUS: &str = "#c2570c";

/// `write!` to a `String`, which cannot fail.
macro_rules! put {
    ($out:expr, $($format:tt)*) => {{
        use std::fmt::Write as _;
        let _ = write!($out, $($format)*);
    }};
}
pub(crate) use put;

/// Displays text so that it is safe as an element's content and within a quoted attribute.
pub(crate) struct Text<'a>(pub(crate) &'a str);

impl fmt::Display for Text<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.chars().try_for_each(|c| match c {
            '&' => f.write_str("&amp;"),
            '<' => f.write_str("&lt;"),
            '>' => f.write_str("&gt;"),
            '"' => f.write_str("&quot;"),
            '\'' => f.write_str("&#39;"),
            // XML has no way to write these.
            c if c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}') => f.write_char('\u{fffd}'),
            c => f.write_char(c),
        })
    }
}

/// Displays a number with its sign, using a true minus.
pub(crate) struct Signed(pub(crate) i32);

impl fmt::Display for Signed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sign = ["\u{2212}", "", "+"][(self.0.signum() + 1) as usize];
        write!(f, "{sign}{}", self.0.unsigned_abs())
    }
}

/// The color for a number's sign.
pub(crate) fn ink(value: i32) -> &'static str {
    [MINUS, "#667085", PLUS][(value.signum() + 1) as usize]
}

/// The style class for a number's sign.
pub(crate) fn class(value: i32) -> &'static str {
    ["minus", "zero", "plus"][(value.signum() + 1) as usize]
}

/// A whole page. Its policy forbids the browser to fetch anything.
pub(crate) fn page(title: &str, style: &str, body: &str) -> String {
    format!(
        "<!doctype html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n\
         <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
         <meta http-equiv=\"Content-Security-Policy\" \
         content=\"default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'\">\n\
         <title>{}</title>\n<style>\n{}{style}</style>\n</head>\n<body>\n{body}</body>\n</html>\n",
        Text(title),
        include_str!("page.css"),
    )
}
