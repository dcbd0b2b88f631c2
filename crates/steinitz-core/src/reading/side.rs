//! What a term reports to, and what a step computes with.

use crate::{Color, Gauge, Number, Sealed, Weight};

/// A square or a set of squares, numbered as in [`Game`](crate::Game).
pub trait Squares: Copy {
    /// Bit `n` is square `n`.
    fn bits(self) -> u128;

    /// How many squares there are.
    #[inline(always)]
    fn how_many(self) -> i32 {
        self.bits().count_ones() as i32
    }
}

impl Squares for u64 {
    #[inline(always)]
    fn bits(self) -> u128 {
        self.into()
    }
}

impl Squares for u128 {
    #[inline(always)]
    fn bits(self) -> u128 {
        self
    }
}

/// What a [`Term`](crate::Term) reports to. All is said for the side that is being read.
pub trait Reading: Sealed {
    /// The number for non-linear terms.
    type Number: Number;

    /// The weight applies `count` times, and an explanation credits that to `squares`.
    ///
    /// ```
    #[doc = include_str!("../stones.txt")]
    /// weights! { struct Mine as "my_term" { PAIR = (30, 30); } }
    /// # impl Term for Mine { type Facts = Stones;
    /// # fn read(&self, stones: &Stones, us: Color, r: &mut impl Reading) {
    /// let ours = stones.0[us.index()];
    /// r.times_on(Self::PAIR, ours.how_many() / 2, ours);
    /// # }}
    /// assert_eq!(score(count().with(Mine), [0b111, 0]), 300 + 30);
    /// ```
    fn times_on(&mut self, weight: Weight, count: i32, squares: impl Squares);

    /// The weight applies once on each of these squares.
    ///
    /// ```
    #[doc = include_str!("../stones.txt")]
    /// weights! { struct Mine as "my_term" { FIRST_RANK = (-5, 0); } }
    /// # impl Term for Mine { type Facts = Stones;
    /// # fn read(&self, stones: &Stones, us: Color, r: &mut impl Reading) {
    /// r.on(Self::FIRST_RANK, stones.0[us.index()] & 0xff);
    /// # }}
    /// assert_eq!(score(count().with(Mine), [0x0103, 0]), 300 - 2 * 5);
    /// ```
    #[inline(always)]
    fn on(&mut self, weight: Weight, squares: impl Squares) {
        self.times_on(weight, squares.how_many(), squares);
    }

    /// The weight applies `count` times.
    ///
    /// ```
    #[doc = include_str!("../stones.txt")]
    /// weights! { struct Mine as "my_term" { ALIVE = (50, 50); } }
    /// # impl Term for Mine { type Facts = Stones;
    /// # fn read(&self, stones: &Stones, us: Color, r: &mut impl Reading) {
    /// r.times(Self::ALIVE, (stones.0[us.index()] != 0).into());
    /// # }}
    /// assert_eq!(score(count().with(Mine), [0, 0b11]), -200 - 50);
    /// ```
    #[inline(always)]
    fn times(&mut self, weight: Weight, count: i32) {
        self.times_on(weight, count, 0u64);
    }

    /// A weight's middlegame and endgame values, to compute with.
    ///
    /// ```
    #[doc = include_str!("../stones.txt")]
    /// weights! { struct Mine as "my_term" { EACH = (8, 0); } }
    /// # impl Term for Mine { type Facts = Stones;
    /// # fn read(&self, stones: &Stones, us: Color, r: &mut impl Reading) {
    /// // The bonus grows with the stones, but stops at 20.
    /// let count = stones.0[us.index()].how_many();
    /// let bonus = r.pair(Self::EACH).map(|half| (half * count).at_most(20));
    /// r.add(bonus, 0u64);
    /// # }}
    /// assert_eq!(score(count().with(Mine), [0b111, 0b1000]), 200 + 20 - 8);
    /// ```
    fn pair(&mut self, weight: Weight) -> [Self::Number; 2];

    /// Adds computed middlegame and endgame centipawns, credited to `squares`.
    ///
    /// ```
    #[doc = include_str!("../stones.txt")]
    /// weights! { struct Mine as "my_term" { FACTOR[2] = (4, 4); } }
    /// # impl Term for Mine { type Facts = Stones;
    /// # fn read(&self, stones: &Stones, us: Color, r: &mut impl Reading) {
    /// let ([a, b], [c, d]) = (r.pair(Self::FACTOR.at(0)), r.pair(Self::FACTOR.at(1)));
    /// let ours = stones.0[us.index()];
    /// r.add([a * c * ours.how_many(), b * d * ours.how_many()], ours);
    /// # }}
    /// assert_eq!(score(count().with(Mine), [1, 0]), 100 + 16);
    /// ```
    fn add(&mut self, pair: [Self::Number; 2], squares: impl Squares);

    /// The term has no `read` of its own.
    #[doc(hidden)]
    #[inline(always)]
    fn lacks_read(&mut self) {}
}

/// What a [`Step`](crate::Step) computes with. Each value is blended by the position's phase.
pub trait Tapered: Sealed {
    /// The number for steps.
    type Number: Number;

    /// One of the step's weights.
    ///
    /// ```
    #[doc = include_str!("../stones.txt")]
    /// weights! { struct Mine as "my_step" { SHARE = (128, 256); } }
    /// impl Step for Mine {
    ///     type Facts = ();
    ///     fn apply<R: Tapered>(&self, _: &(), total: R::Number, r: &mut R) -> R::Number {
    ///         total * r.weight(Self::SHARE) / 256
    ///     }
    /// }
    /// assert_eq!(score(count().then(Mine), [1, 0]), 50);
    /// ```
    fn weight(&mut self, weight: Weight) -> Self::Number;

    /// What the terms have put on a side's gauge.
    ///
    /// ```
    #[doc = include_str!("../stones.txt")]
    /// weights! { struct Exposed as "my_exposed" { STONE = (30, 0), danger; } }
    /// # impl Term for Exposed { type Facts = Stones;
    /// # fn read(&self, s: &Stones, us: Color, r: &mut impl Reading) { r.on(Self::STONE, s.0[us.index()]) } }
    /// weights! { struct Mine as "my_step" {} }
    /// impl Step for Mine {
    ///     type Facts = ();
    ///     fn apply<R: Tapered>(&self, _: &(), total: R::Number, r: &mut R) -> R::Number {
    ///         total - r.gauge(Gauge::Danger, Color::White) + r.gauge(Gauge::Danger, Color::Black)
    ///     }
    /// }
    /// assert_eq!(score(count().with(Exposed).then(Mine), [1, 0]), 100 - 30);
    /// ```
    fn gauge(&mut self, gauge: Gauge, side: Color) -> Self::Number;

    /// A number that depends on no weight.
    ///
    /// ```
    #[doc = include_str!("../stones.txt")]
    /// weights! { struct Mine as "my_step" {} }
    /// impl Step for Mine {
    ///     type Facts = ();
    ///     fn apply<R: Tapered>(&self, _: &(), total: R::Number, r: &mut R) -> R::Number {
    ///         total.choose(r.constant(1000), r.constant(-1000))
    ///     }
    /// }
    /// assert_eq!(score(count().then(Mine), [1, 0]), 1000);
    /// ```
    fn constant(&mut self, value: i32) -> Self::Number;
}
