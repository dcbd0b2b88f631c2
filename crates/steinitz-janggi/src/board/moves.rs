//! Moves and their text.

use alloc::string::{String, ToString};
use core::fmt;

use arrayvec::ArrayVec;
use steinitz_core::Game;

use super::{Piece, Position, Square};

/// A move. A pass goes from the king's point to the same point.
///
/// `Display` writes it as UCI does: `b1c3`, `a10b10`, or `e2e2` for a pass.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Move {
    pub(super) from: Square,
    pub(super) to: Square,
}

/// The moves of a position. A full set of pieces, each at its freest, has fewer than 160.
pub type Moves = ArrayVec<Move, 160>;

impl Move {
    /// The point left.
    #[inline(always)]
    pub const fn from(self) -> Square {
        self.from
    }

    /// The point reached.
    #[inline(always)]
    pub const fn to(self) -> Square {
        self.to
    }

    /// Whether this is a pass.
    #[inline(always)]
    pub fn is_pass(self) -> bool {
        self.from == self.to
    }

    /// The move that UCI text spells, legal or not.
    pub(super) fn from_uci(text: &str) -> Option<Self> {
        let second = text.rfind(|letter: char| letter.is_ascii_alphabetic())?;
        let (from, to) = text.split_at(second);
        Some(Self { from: from.parse().ok()?, to: to.parse().ok()? })
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.from, self.to)
    }
}

impl fmt::Debug for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// A legal move as Fairy-Stockfish writes it in PGN: `Hc3`, `Pab4`, `Rxa7+`, or `Ke2` for a pass.
pub(super) fn san(position: &Position, mv: Move) -> String {
    let piece = position.kind_on(mv.from);
    let mut text = String::from(match piece {
        Some(Piece::Horse) => 'H',
        Some(Piece::Elephant) => 'E',
        _ => piece.map_or('?', Piece::letter),
    });
    let mut rivals = position.legal_moves();
    rivals.retain(|rival| {
        rival.to == mv.to && rival.from != mv.from && position.kind_on(rival.from) == piece
    });
    if !rivals.is_empty() {
        let origin = mv.from.to_string();
        let shared = |line: fn(Square) -> u8| rivals.iter().any(|r| line(r.from) == line(mv.from));
        text += match (shared(Square::file), shared(Square::rank)) {
            (false, _) => &origin[..1],
            (true, false) => &origin[1..],
            (true, true) => &origin,
        };
    }
    if position.captured(mv).is_some() {
        text.push('x');
    }
    text += &mv.to.to_string();
    let next = position.after(mv);
    if next.in_check() {
        text.push(if next.legal_moves().is_empty() { '#' } else { '+' });
    }
    text
}
