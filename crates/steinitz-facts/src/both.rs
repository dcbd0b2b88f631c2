//! A set of squares for each side, worked on together.

use core::{fmt, ops};

use steinitz_board::{Bitboard, Color};
use steinitz_core::BothSquares;

use crate::lanes::Lanes;

/// A set of squares for each side, as that side sees the board: its own back rank is the first,
/// and forward is up. One operation serves both.
#[derive(Clone, Copy)]
pub struct Both(pub(crate) Lanes);

impl Both {
    /// Each side's set, given as it lies on the board.
    ///
    /// ```
    /// # use steinitz_facts::{*, geometry::*}; use steinitz_board::{*, Color::*, Piece::*, Square::*};
    /// let both = Both::new(E2.bitboard(), E7.bitboard());
    /// assert_eq!(Vec::from_iter(both.of(Black)), [E7]);
    /// ```
    #[inline]
    pub fn new(white: Bitboard, black: Bitboard) -> Self {
        Self(Lanes::new(white.0, black.0))
    }

    /// The squares that are `set` to White, and their mirror image to Black.
    ///
    /// ```
    /// # use steinitz_facts::{*, geometry::*}; use steinitz_board::{*, Color::*, Piece::*, Square::*};
    /// assert_eq!(Vec::from_iter(Both::relative(G1.bitboard()).of(Black)), [G8]);
    /// ```
    #[inline(always)]
    pub fn relative(set: Bitboard) -> Self {
        Self::new(set, set.flip())
    }

    /// The ranks `first` to `last`, counted from 0 at each side's back rank.
    ///
    /// ```
    /// # use steinitz_facts::{*, geometry::*}; use steinitz_board::{*, Color::*, Piece::*, Square::*};
    /// assert_eq!(Both::ranks(6, 6).of(Black), Bitboard::rank(1));
    /// ```
    #[inline(always)]
    pub fn ranks(first: u8, last: u8) -> Self {
        Self::relative(crate::geometry::ranks(Color::White, first, last))
    }

    /// One side's set, as it lies on the board.
    ///
    /// ```
    /// # use steinitz_facts::{*, geometry::*}; use steinitz_board::{*, Color::*, Piece::*, Square::*};
    /// let both = Both::new(E2.bitboard(), E7.bitboard());
    /// assert_eq!(Vec::from_iter(both.of(White)), [E2]);
    /// ```
    #[inline(always)]
    pub fn of(self, side: Color) -> Bitboard {
        Bitboard(self.0.get()[side.index()])
    }

    /// Each side is given its opponent's set.
    ///
    /// ```
    /// # use steinitz_facts::{*, geometry::*}; use steinitz_board::{*, Color::*, Piece::*, Square::*};
    /// let both = Both::new(E2.bitboard(), E7.bitboard());
    /// assert_eq!(Vec::from_iter(both.exchanged().of(White)), [E7]);
    /// ```
    #[must_use]
    #[inline(always)]
    pub fn exchanged(self) -> Self {
        Self(self.0.swapped())
    }

    /// One rank forward.
    ///
    /// ```
    /// # use steinitz_facts::{*, geometry::*}; use steinitz_board::{*, Color::*, Piece::*, Square::*};
    /// let both = Both::new(E2.bitboard(), E7.bitboard());
    /// assert_eq!(Vec::from_iter(both.forward().of(Black)), [E6]);
    /// ```
    #[must_use]
    #[inline(always)]
    pub fn forward(self) -> Self {
        Self(self.0.up_and_down::<8>())
    }

    /// One rank back.
    ///
    /// ```
    /// # use steinitz_facts::{*, geometry::*}; use steinitz_board::{*, Color::*, Piece::*, Square::*};
    /// let both = Both::new(E2.bitboard(), E7.bitboard());
    /// assert_eq!(Vec::from_iter(both.backward().of(Black)), [E8]);
    /// ```
    #[must_use]
    #[inline(always)]
    pub fn backward(self) -> Self {
        Self(self.0.down_and_up::<8>())
    }

    /// The squares beside these.
    ///
    /// ```
    /// # use steinitz_facts::{*, geometry::*}; use steinitz_board::{*, Color::*, Piece::*, Square::*};
    /// let both = Both::new(E2.bitboard(), E7.bitboard());
    /// assert_eq!(Vec::from_iter(both.beside().of(White)), [D2, F2]);
    /// ```
    #[must_use]
    #[inline]
    pub fn beside(self) -> Self {
        Self(self.0.left::<1>()) & Self::relative(!Bitboard::file(0))
            | Self(self.0.right::<1>()) & Self::relative(!Bitboard::file(7))
    }

    /// The same sets, which the optimiser must find here, for both sides at once.
    #[inline(always)]
    pub(crate) fn now(self) -> Self {
        Self(self.0.now())
    }

    /// The squares with one of these on either side.
    #[inline]
    pub(crate) fn between(self) -> Self {
        let inner = Self::relative(!(Bitboard::file(0) | Bitboard::file(7)));
        Self(self.0.left::<1>()) & Self(self.0.right::<1>()) & inner
    }

    /// These squares and all behind them.
    ///
    /// ```
    /// # use steinitz_facts::{*, geometry::*}; use steinitz_board::{*, Color::*, Piece::*, Square::*};
    /// let both = Both::new(E2.bitboard(), E7.bitboard());
    /// assert_eq!(Vec::from_iter(both.fill_backward().of(Black)), [E7, E8]);
    /// ```
    #[must_use]
    #[inline]
    pub fn fill_backward(self) -> Self {
        let mut set = self.0.or(self.0.down_and_up::<8>());
        set = set.or(set.down_and_up::<16>());
        Self(set.or(set.down_and_up::<32>()))
    }

    /// These squares and all in front of them.
    ///
    /// ```
    /// # use steinitz_facts::{*, geometry::*}; use steinitz_board::{*, Color::*, Piece::*, Square::*};
    /// let both = Both::new(E2.bitboard(), E7.bitboard());
    /// assert_eq!(both.fill_forward().of(White).count(), 7);
    /// ```
    #[must_use]
    #[inline]
    pub fn fill_forward(self) -> Self {
        let mut set = self.0.or(self.0.up_and_down::<8>());
        set = set.or(set.up_and_down::<16>());
        Self(set.or(set.up_and_down::<32>()))
    }

    /// The whole board for a side whose set is empty, and nothing for one whose set is not.
    ///
    /// ```
    /// # use steinitz_facts::{*, geometry::*}; use steinitz_board::{*, Color::*, Piece::*, Square::*};
    /// assert_eq!(Both::new(E2.bitboard(), Bitboard::EMPTY).if_empty().of(Black), Bitboard::FULL);
    /// ```
    #[must_use]
    #[inline(always)]
    pub fn if_empty(self) -> Self {
        Self(self.0.is_zero())
    }

    /// Whether neither side has a square.
    ///
    /// ```
    /// # use steinitz_facts::{*, geometry::*}; use steinitz_board::{*, Color::*, Piece::*, Square::*};
    /// let both = Both::new(E2.bitboard(), E7.bitboard());
    /// assert!((both & both.forward()).is_empty());
    /// ```
    #[inline(always)]
    pub fn is_empty(self) -> bool {
        let [white, black] = self.0.get();
        white | black == 0
    }
}

impl BothSquares for Both {
    #[inline(always)]
    fn bits(self, side: Color) -> u128 {
        self.of(side).0.into()
    }

    #[inline(always)]
    fn counts(self) -> [i64; 2] {
        let [white, black] = self.0.get();
        [white.count_ones().into(), black.count_ones().into()]
    }
}

macro_rules! operators {
    ($($operator:ident $method:ident $lanes:ident),*) => {$(
        impl ops::$operator for Both {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self(self.0.$lanes(other.0))
            }
        }
    )*};
}

operators!(BitAnd bitand and, BitOr bitor or, BitXor bitxor xor);

impl ops::Not for Both {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        self ^ Self::relative(Bitboard::FULL)
    }
}

impl fmt::Debug for Both {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Color::ALL.map(|side| self.of(side)).fmt(f)
    }
}
