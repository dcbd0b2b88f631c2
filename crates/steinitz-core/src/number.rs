//! The opaque number in which non-linear parts are written.

use core::ops::{Add, Div, Mul, Neg, Sub};

use crate::{Score, Sealed};

/// A quantity that depends on weights: an integer when scoring, a float that remembers its
/// derivation when tuning. It cannot be compared or unwrapped, so the two cannot drift apart.
///
/// Division rounds toward zero, which keeps colour symmetry.
pub trait Number:
    Copy
    + Add<Output = Self>
    + Sub<Output = Self>
    + Mul<Output = Self>
    + Neg<Output = Self>
    + Add<i32, Output = Self>
    + Sub<i32, Output = Self>
    + Mul<i32, Output = Self>
    + Div<i32, Output = Self>
    + Sealed
{
    /// `positive` or `negative`, by this number's sign. At zero it is their mean, so that neither
    /// side is favoured.
    ///
    /// ```
    #[doc = include_str!("stones.txt")]
    /// weights! { struct Mine as "my_step" {} }
    /// impl Step for Mine {
    ///     type Facts = ();
    ///     fn apply<R: Tapered>(&self, _: &(), total: R::Number, _: &mut R) -> R::Number {
    ///         total.choose(total + 25, total - 25)
    ///     }
    /// }
    /// assert_eq!(score(count().then(Mine), [0, 1]), -125);
    /// assert_eq!(score(count().then(Mine), [0, 0]), 0);
    /// ```
    #[must_use]
    fn choose(self, positive: Self, negative: Self) -> Self;

    /// This number, or `floor` if that is greater.
    ///
    /// ```
    #[doc = include_str!("stones.txt")]
    /// weights! { struct Mine as "my_step" {} }
    /// impl Step for Mine {
    ///     type Facts = ();
    ///     fn apply<R: Tapered>(&self, _: &(), total: R::Number, _: &mut R) -> R::Number {
    ///         total.at_least(-150).at_most(150)
    ///     }
    /// }
    /// assert_eq!(score(count().then(Mine), [0, 0b11]), -150);
    /// ```
    #[must_use]
    fn at_least(self, floor: i32) -> Self;

    /// This number, or `ceiling` if that is less.
    ///
    /// ```
    #[doc = include_str!("stones.txt")]
    /// weights! { struct Mine as "my_step" {} }
    /// impl Step for Mine {
    ///     type Facts = ();
    ///     fn apply<R: Tapered>(&self, _: &(), total: R::Number, _: &mut R) -> R::Number {
    ///         total.at_least(-150).at_most(150)
    ///     }
    /// }
    /// assert_eq!(score(count().then(Mine), [0b11, 0]), 150);
    /// ```
    #[must_use]
    #[inline(always)]
    fn at_most(self, ceiling: i32) -> Self {
        -(-self).at_least(-ceiling)
    }

    /// The size of this number.
    ///
    /// ```
    #[doc = include_str!("stones.txt")]
    /// weights! { struct Mine as "my_step" {} }
    /// impl Step for Mine {
    ///     type Facts = ();
    ///     fn apply<R: Tapered>(&self, _: &(), total: R::Number, _: &mut R) -> R::Number {
    ///         total * total.abs() / 100
    ///     }
    /// }
    /// assert_eq!(score(count().then(Mine), [0, 0b11]), -400);
    /// ```
    #[must_use]
    #[inline(always)]
    fn abs(self) -> Self {
        self.choose(self, -self)
    }
}

/// The nearest whole number, with halves away from zero. `core` has no such method.
pub(crate) fn nearest(x: f64) -> i64 {
    // The spare bit keeps the last digits of a sum from deciding a half.
    (x + 0.500_000_1f64.copysign(x)) as i64
}

/// The number of the fast and the recording reading. It wraps, so that no term can panic.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Integer(pub(crate) i64);

impl Integer {
    #[inline(always)]
    pub(crate) fn to_score(self) -> Score {
        // A branch that is never taken costs less than two choices at the end of every evaluation.
        if !(Score::MIN.centipawns().into()..=Score::MAX.centipawns().into()).contains(&self.0) {
            crate::seldom();
            return if self.0 > 0 { Score::MAX } else { Score::MIN };
        }
        Score::new(self.0 as i32)
    }
}

impl From<i32> for Integer {
    #[inline(always)]
    fn from(value: i32) -> Self {
        Self(value.into())
    }
}

macro_rules! operators {
    ($($operator:ident $method:ident $wrapping:ident),*) => {$(
        impl $operator for Integer {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self(self.0.$wrapping(other.0))
            }
        }

        impl $operator<i32> for Integer {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: i32) -> Self {
                Self(self.0.$wrapping(other.into()))
            }
        }
    )*};
}

operators!(Add add wrapping_add, Sub sub wrapping_sub, Mul mul wrapping_mul, Div div wrapping_div);

impl Neg for Integer {
    type Output = Self;

    #[inline(always)]
    fn neg(self) -> Self {
        Self(self.0.wrapping_neg())
    }
}

impl Sealed for Integer {}

impl Number for Integer {
    #[inline(always)]
    fn choose(self, positive: Self, negative: Self) -> Self {
        if self.0 == 0 {
            crate::seldom();
            return (positive + negative) / 2;
        }
        core::hint::select_unpredictable(self.0 > 0, positive, negative)
    }

    #[inline(always)]
    fn at_least(self, floor: i32) -> Self {
        Self(self.0.max(floor.into()))
    }

    #[inline(always)]
    fn at_most(self, ceiling: i32) -> Self {
        Self(self.0.min(ceiling.into()))
    }

    #[inline(always)]
    fn abs(self) -> Self {
        Self(self.0.wrapping_abs())
    }
}
