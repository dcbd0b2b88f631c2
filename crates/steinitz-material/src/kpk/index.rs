//! The order of the table, shared with the build script that fills it.

pub(crate) const POSITIONS: usize = 2 * 24 * 64 * 64;

/// White has the pawn, on the files a to d.
pub(crate) const fn index(white_to_move: bool, white: usize, pawn: usize, black: usize) -> usize {
    let pawn = (pawn / 8 - 1) * 4 + pawn % 8;
    ((pawn * 64 + white) * 64 + black) * 2 + white_to_move as usize
}
