//! The board and the men as separate drawings, for a page that moves them about.

use maud::html;
use steinitz_core::Game;

use super::board;

/// The empty board without its coordinates, as an SVG element.
pub fn empty_board<G: Game>() -> String {
    let ((left, _), (width, _)) = (board::corner::<G>(0), board::size::<G>());
    let view = format!("{left} 0 {} {}", width - left, 100 * u32::from(G::RANKS));
    html! { svg viewBox=(view) aria-hidden="true" { (board::background::<G>()) } }.into_string()
}

/// The man with this FEN letter, as an SVG element.
pub fn man<G: Game>(letter: char) -> String {
    let drawing = html! {
        svg viewBox="0 0 100 100" aria-hidden="true" stroke-linejoin="round" stroke-linecap="round"
            stroke-width="3" {
            (board::man::<G>(letter.to_ascii_uppercase(), letter.is_ascii_uppercase()))
        }
    };
    drawing.into_string()
}
