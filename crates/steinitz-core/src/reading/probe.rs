//! Trying a step on other inputs, to learn how much of its change each gauge made.

use core::ops::{Add, Div, Mul, Neg, Sub};

use super::side::Tapered;
use crate::{
    Color, Gauge, Number, Sealed, Weight,
    pair::{Pair, Phase},
    sums::{CHANNELS, channel},
};

/// Stands in for a total or a gauge of exactly zero, whose slope a division would lose.
const TINY: f64 = 1e-4;

/// How a step answered to its inputs.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Effect {
    /// The new total over the old.
    pub(crate) factor: f64,
    /// For each gauge's channel, the centipawns that a unit of it made on average.
    pub(crate) slopes: [f64; CHANNELS],
}

/// A step's surroundings, without rounding.
#[derive(Debug)]
pub struct Probe<'a> {
    /// From the step's first.
    weights: &'a [Pair],
    phase: Phase,
    gauges: [f64; CHANNELS],
    /// The channels that the step has read.
    read: usize,
}

/// A step as a function of its total.
pub(crate) type Apply<'a> = &'a dyn Fn(Real, &mut Probe<'_>) -> Real;

/// Where gauges act together, each gets its mean effect over the orders in which they can be
/// switched on. That is fair to both sides, and the effects add up.
#[inline]
pub(crate) fn study(
    apply: Apply<'_>,
    weights: &[Pair],
    phase: Phase,
    total: f64,
    gauges: [f64; CHANNELS],
) -> Effect {
    let gauges = gauges.map(|gauge| if gauge == 0.0 { TINY } else { gauge });
    let run = |total: f64, on: usize| {
        let gauges = core::array::from_fn(|n| if on >> n & 1 != 0 { gauges[n] } else { 0.0 });
        let mut probe = Probe { weights, phase, gauges, read: 0 };
        (apply(Real(total), &mut probe).0, probe.read)
    };
    let (after, read) = run(total, !0);
    let factor = match total == 0.0 {
        true => (run(TINY, !0).0 - run(-TINY, !0).0) / (2.0 * TINY),
        false => after / total,
    };
    let factorial = |n: u32| f64::from((1..=n).product::<u32>());
    let slope = |channel: usize| {
        if read >> channel & 1 == 0 {
            return 0.0;
        }
        let others = read & !(1 << channel);
        let effect = |on: usize| {
            let orders = factorial(on.count_ones()) * factorial((others & !on).count_ones());
            (run(total, on | 1 << channel).0 - run(total, on).0) * orders
        };
        let effects = (0..=others).filter(|on| on & !others == 0).map(effect);
        effects.sum::<f64>() / factorial(read.count_ones()) / gauges[channel]
    };
    Effect { factor, slopes: core::array::from_fn(slope) }
}

impl Sealed for Probe<'_> {}

impl Tapered for Probe<'_> {
    type Number = Real;

    #[inline]
    fn weight(&mut self, weight: Weight) -> Real {
        Real(self.weights[weight.offset].nearest(self.phase).into())
    }

    #[inline]
    fn gauge(&mut self, gauge: Gauge, side: Color) -> Real {
        let channel = channel(Some(gauge), side);
        self.read |= 1 << channel;
        Real(self.gauges[channel])
    }

    #[inline]
    fn constant(&mut self, value: i32) -> Real {
        Real(value.into())
    }
}

/// A plain float.
#[derive(Clone, Copy, Debug)]
pub struct Real(f64);

macro_rules! operators {
    ($($operator:ident $method:ident),*) => {$(
        impl $operator for Real {
            type Output = Self;

            fn $method(self, other: Self) -> Self {
                Self(self.0.$method(other.0))
            }
        }

        impl $operator<i32> for Real {
            type Output = Self;

            fn $method(self, other: i32) -> Self {
                Self(self.0.$method(f64::from(other)))
            }
        }
    )*};
}

operators!(Add add, Sub sub, Mul mul, Div div);

impl Neg for Real {
    type Output = Self;

    fn neg(self) -> Self {
        Self(-self.0)
    }
}

impl Sealed for Real {}

impl Number for Real {
    #[inline]
    fn choose(self, positive: Self, negative: Self) -> Self {
        match self.0 {
            0.0 => (positive + negative) / 2,
            0.0.. => positive,
            _ => negative,
        }
    }

    #[inline]
    fn at_least(self, floor: i32) -> Self {
        Self(self.0.max(floor.into()))
    }
}
