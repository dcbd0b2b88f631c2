//! King and pawn against king, solved when the crate is built.

mod index;

use steinitz_board::{Color, Square};
use steinitz_facts::geometry::facing;

static WINS: &[u8; index::POSITIONS / 8] = include_bytes!(concat!(env!("OUT_DIR"), "/kpk.bin"));

/// Whether `side` wins with its king and pawn against the bare king, with best play. A position
/// that cannot arise is no win.
///
/// ```
/// use steinitz_board::{Color::{Black, White}, Square::{G3, G4, G6}};
/// use steinitz_material::pawn_wins;
///
/// // Whoever must move gives up the opposition.
/// assert!(pawn_wins(White, G4, G3, G6, Black));
/// assert!(!pawn_wins(White, G4, G3, G6, White));
/// ```
pub fn pawn_wins(side: Color, king: Square, pawn: Square, bare_king: Square, turn: Color) -> bool {
    if matches!(pawn.rank(), 0 | 7) {
        return false;
    }
    let [king, pawn, bare_king] =
        [king, pawn, bare_king].map(|square| facing(square, pawn, side).index());
    let index = index::index(turn == side, king, pawn, bare_king);
    WINS[index / 8] >> (index % 8) & 1 != 0
}
