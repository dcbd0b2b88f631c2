//! The seven kinds of piece.

use core::fmt;

use steinitz_core::Color;

/// A kind of piece, without its side. The order is that of rising value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Piece {
    /// Jol or byeong: a step forward or sideways.
    Pawn,
    /// Sa: a step along a line of its own palace.
    Advisor,
    /// Sang: one step straight and two diagonally, unless blocked.
    Elephant,
    /// Ma: one step straight and one diagonally, unless blocked.
    Horse,
    /// Po: slides after jumping one piece, and neither jumps nor takes a cannon.
    Cannon,
    /// Cha: slides along ranks, files and palace diagonals.
    Rook,
    /// Gung: moves as an advisor does.
    King,
}

impl Piece {
    /// Every kind, cheapest first.
    pub const ALL: [Self; 7] = {
        use Piece::*;
        [Pawn, Advisor, Elephant, Horse, Cannon, Rook, King]
    };

    /// The place in [`ALL`](Self::ALL).
    #[inline(always)]
    pub const fn index(self) -> usize {
        self as usize
    }

    /// The official value when points are counted. The king has none.
    #[inline(always)]
    pub const fn points(self) -> i32 {
        [2, 3, 3, 5, 7, 13, 0][self.index()]
    }

    /// The upper-case FEN letter, as Fairy-Stockfish writes it.
    pub const fn letter(self) -> char {
        b"PABNCRK"[self.index()] as char
    }

    /// The owner and kind that a FEN letter names: upper case is Cho. WinBoard's `H` and `E` count.
    pub fn from_letter(letter: char) -> Option<(Color, Self)> {
        let piece = match letter.to_ascii_uppercase() {
            'H' => Some(Self::Horse),
            'E' => Some(Self::Elephant),
            letter => Self::ALL.into_iter().find(|piece| piece.letter() == letter),
        };
        Some((if letter.is_ascii_uppercase() { Color::White } else { Color::Black }, piece?))
    }

    /// How many a side starts with. Nothing promotes, so it never has more.
    #[inline(always)]
    pub(crate) const fn in_a_set(self) -> usize {
        [5, 2, 2, 2, 2, 2, 1][self.index()]
    }
}

impl fmt::Display for Piece {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["pawn", "advisor", "elephant", "horse", "cannon", "rook", "king"][self.index()])
    }
}

/// Runs the body for each listed kind, unrolled, so that the kind is a constant in it.
macro_rules! unroll {
    ($name:ident in officers $body:block) => {
        $crate::board::unroll!($name in [Elephant, Horse, Cannon, Rook] $body)
    };
    ($name:ident in [$($piece:ident),*] $body:block) => {{
        $({
            let $name = $crate::Piece::$piece;
            $body
        })*
    }};
}
pub(crate) use unroll;
