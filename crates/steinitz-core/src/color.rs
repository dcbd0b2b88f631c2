//! The two sides, and whose point of view a score takes.

use core::{fmt, ops::Not};

/// A side. In Janggi, Cho moves first and is [`White`](Self::White); Han is [`Black`](Self::Black).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Color {
    /// The side that moves first.
    White,
    /// The side that moves second.
    Black,
}

impl Color {
    /// Both sides, White first.
    pub const ALL: [Self; 2] = [Self::White, Self::Black];

    /// 0 for White and 1 for Black.
    #[inline(always)]
    pub const fn index(self) -> usize {
        self as usize
    }

    /// 1 for White and -1 for Black.
    #[inline(always)]
    pub const fn sign(self) -> i32 {
        1 - 2 * self as i32
    }

    /// The other side; `!color` says the same.
    #[inline(always)]
    pub const fn opponent(self) -> Self {
        match self {
            Self::White => Self::Black,
            Self::Black => Self::White,
        }
    }
}

impl Not for Color {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        self.opponent()
    }
}

impl fmt::Display for Color {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::White => "White",
            Self::Black => "Black",
        })
    }
}

/// The side for which a positive score is good.
///
/// ```
/// use steinitz_core::{Color, Perspective, Score};
///
/// let to_move = Color::Black;
/// assert_eq!(Perspective::White.maximizer(to_move), Color::White);
/// assert_eq!(Perspective::SideToMove.minimizer(to_move), Color::White);
/// // Black is to move and 300 behind, so White is 300 ahead.
/// assert_eq!(Perspective::White.view(Score::new(-300), to_move), Score::new(300));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Perspective {
    /// Positive is good for White.
    White,
    /// Positive is good for Black.
    Black,
    /// Positive is good for whoever moves next, as negamax wants it.
    SideToMove,
}

impl Perspective {
    /// The side that wants the score high.
    pub const fn maximizer(self, side_to_move: Color) -> Color {
        match self {
            Self::White => Color::White,
            Self::Black => Color::Black,
            Self::SideToMove => side_to_move,
        }
    }

    /// The side that wants the score low.
    pub const fn minimizer(self, side_to_move: Color) -> Color {
        self.maximizer(side_to_move).opponent()
    }

    /// Turns a score for the side to move into one from this perspective, or back.
    pub const fn view(self, score: crate::Score, side_to_move: Color) -> crate::Score {
        score.for_side(side_to_move).for_side(self.maximizer(side_to_move))
    }
}
