//! Material with which neither side can force mate.

use steinitz_board::{Bitboard, Color, Piece};
use steinitz_core::{Step, Tapered, Theme, Words, weights};
use steinitz_facts::Placement;

weights! {
    /// A score of zero for a lone minor piece or two knights against a king, a minor piece against
    /// a minor piece, and bishops all on one colour.
    pub struct KnownDraws as "known_draws" {}
}

impl Step for KnownDraws {
    type Facts = Placement;

    const THEME: Theme = Theme::WinningChances;

    #[inline(always)]
    fn apply<R: Tapered>(&self, board: &Placement, total: R::Number, r: &mut R) -> R::Number {
        // A lead that cannot mate is no lead.
        if board.pawns().all().is_empty() && is_drawn(board) { r.constant(0) } else { total }
    }

    #[inline]
    fn tell(&self, board: &Placement, us: Color, words: &mut Words<'_>) {
        if board.pawns().all().is_empty() && is_drawn(board) {
            words
                .fact("Neither side has enough left to force mate")
                .showing(board.minors(us) | board.minors(!us));
        }
    }
}

#[inline(always)]
fn is_drawn(board: &Placement) -> bool {
    let (white, black) = (board.minors(Color::White), board.minors(Color::Black));
    let knights =
        board.pieces(Color::White, Piece::Knight) | board.pieces(Color::Black, Piece::Knight);
    let minors = white | black;
    let one_each = !white.several() && !black.several();
    let two_knights = minors == knights && knights.count() == 2;
    let one_shade = (minors & Bitboard::LIGHT).is_empty() || (minors & Bitboard::DARK).is_empty();
    (board.majors(Color::White) | board.majors(Color::Black)).is_empty()
        && (one_each || two_knights || knights.is_empty() && one_shade)
}
