//! The constants through which a term names its weights.

use core::{marker::PhantomData, ops::Range};

use crate::Color;

/// A running total, kept for each side beside the score, that a [`Step`](crate::Step) turns into
/// centipawns once every term has spoken. Any term can feed a gauge, also from behind a cache.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Gauge {
    /// The danger to this side's king, which [`DangerCurve`](crate::DangerCurve) reads.
    Danger,
    /// How much of a lead this side could turn into a win, in 1024ths beyond the whole of it.
    /// [`Scaling`](crate::Scaling) reads it.
    Chances,
}

/// One middlegame and endgame pair of a term's weights.
#[derive(Clone, Copy, Debug)]
pub struct Weight {
    /// Counted from the term's first weight.
    pub(crate) offset: usize,
    pub(crate) gauge: Option<Gauge>,
    pub(crate) for_enemy: bool,
    /// Whether an index on the way here was negative. Only a check looks at it.
    pub(crate) negative_index: bool,
}

impl Weight {
    /// The side in whose sums the weight ends up, when `us` is being read.
    #[inline(always)]
    pub(crate) const fn side(self, us: Color) -> Color {
        if self.for_enemy { us.opponent() } else { us }
    }

    /// The weight at `offset`, to which `index` led.
    #[inline(always)]
    const fn found(self, index: usize, offset: usize) -> Self {
        // This sees both a cast of a negative number and a `u32` that has wrapped.
        Self { offset, negative_index: self.negative_index | ((index as i32) < 0), ..self }
    }
}

/// `N` weights, or `N` smaller tables.
#[derive(Clone, Copy, Debug)]
pub struct Table<T, const N: usize>(Weight, PhantomData<T>);

impl<T: Handle, const N: usize> Table<T, N> {
    /// Entry `index`. The last entry stands for every higher index too.
    ///
    /// ```
    #[doc = include_str!("../stones.txt")]
    /// weights! { struct Mine as "my_term" { STONES[3] = |n| (10 * n * n, 0); } }
    /// # impl Term for Mine { type Facts = Stones;
    /// # fn read(&self, stones: &Stones, us: Color, r: &mut impl Reading) {
    /// r.times(Self::STONES.at(stones.0[us.index()].count_ones() as usize), 1);
    /// # }}
    /// assert_eq!(score(count().with(Mine), [0b1111, 0]), 400 + 40);
    /// ```
    #[inline(always)]
    pub fn at(self, index: usize) -> T {
        let offset = self.0.offset + index.min(N - 1) * T::LEN;
        T::starting_at(self.0.found(index, offset))
    }

    /// The entry for a value of a named [`Axis`]. A table of another size does not compile.
    ///
    /// ```
    #[doc = include_str!("../stones.txt")]
    /// weights! { struct Mine as "my_term" { CROWDED[2] = |is_crowded| (30 * is_crowded, 0); } }
    /// # impl Term for Mine { type Facts = Stones;
    /// # fn read(&self, stones: &Stones, us: Color, r: &mut impl Reading) {
    /// r.times(Self::CROWDED.by(stones.0[us.index()].count_ones() > 2), 1);
    /// # }}
    /// assert_eq!(score(count().with(Mine), [0b111, 0]), 300 + 30);
    /// ```
    #[inline(always)]
    pub fn by<A: Axis>(self, value: A) -> T {
        const { assert!(A::SIZE == N, "the table's size is not that of the axis") };
        self.at(value.entry())
    }

    /// Weight `index` of the whole table, read row by row. The last stands for every higher index.
    ///
    /// ```
    #[doc = include_str!("../stones.txt")]
    /// weights! { struct Mine as "my_term" { SQUARE[8][8] = |rank, _| (10 * rank, 0); } }
    /// # impl Term for Mine { type Facts = Stones;
    /// # fn read(&self, stones: &Stones, us: Color, r: &mut impl Reading) {
    /// for square in (0..64).filter(|square| stones.0[us.index()] >> square & 1 != 0) {
    ///     r.on(Self::SQUARE.flat(square), 1u64 << square);
    /// }
    /// # }}
    /// assert_eq!(score(count().with(Mine), [1 << 17, 0]), 100 + 20);
    /// ```
    #[inline(always)]
    pub fn flat(self, index: usize) -> Weight {
        self.0.found(index, self.0.offset + index.min(Self::LEN - 1))
    }
}

/// One dimension of a [`Table`], whose entries have names: an enum, a set of flags or a `bool`.
pub trait Axis: Copy {
    /// How many values it has.
    const SIZE: usize;

    /// This value's entry, below [`SIZE`](Self::SIZE).
    fn entry(self) -> usize;
}

impl Axis for bool {
    const SIZE: usize = 2;

    #[inline(always)]
    fn entry(self) -> usize {
        self.into()
    }
}

/// Declares an enum that is an [`Axis`], with its entries in the order of its variants.
///
/// ```
/// use steinitz_core::{Axis, axis};
///
/// axis! {
///     /// Where a stone lies.
///     enum Zone { Corner, Edge, Middle }
/// }
/// assert_eq!((Zone::SIZE, Zone::Edge.entry()), (3, 1));
/// ```
#[macro_export]
macro_rules! axis {
    ($(
        $(#[$meta:meta])*
        $visibility:vis enum $name:ident { $($(#[$variant_meta:meta])* $variant:ident),+ $(,)? }
    )+) => {$(
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        $visibility enum $name { $($(#[$variant_meta])* $variant),+ }

        impl $crate::Axis for $name {
            const SIZE: usize = [$(Self::$variant),+].len();

            #[inline(always)]
            fn entry(self) -> usize {
                self as usize
            }
        }
    )+};
}

/// A [`Weight`] or a [`Table`].
pub trait Handle: Copy {
    const LEN: usize;

    fn starting_at(first: Weight) -> Self;

    /// Where it lies among its term's weights.
    fn offsets(self) -> Range<usize>;
}

impl Handle for Weight {
    const LEN: usize = 1;

    #[inline(always)]
    fn starting_at(first: Weight) -> Self {
        first
    }

    fn offsets(self) -> Range<usize> {
        self.offset..self.offset + 1
    }
}

impl<T: Handle, const N: usize> Handle for Table<T, N> {
    const LEN: usize = N * T::LEN;

    #[inline(always)]
    fn starting_at(first: Weight) -> Self {
        Self(first, PhantomData)
    }

    fn offsets(self) -> Range<usize> {
        self.0.offset..self.0.offset + Self::LEN
    }
}

/// The table that starts at `first`.
pub const fn table<T, const N: usize>(first: Weight) -> Table<T, N> {
    assert!(N > 0, "a table needs an entry");
    Table(first, PhantomData)
}
