//! The reading for tuning: floats, and a tape of how they depend on the weights.

use super::{
    CHANNELS, Place, Reading, Sealed, Squares, Tapered, Walk, channel, sign,
    tape::{Float, Operations, Use},
};
use crate::{Color, Gauge, Weight, pair::Phase, weights::declare::Declared};

/// A sum of weights, whose halves are the nodes `node` and `node + 1`.
#[derive(Clone, Copy)]
struct Sum {
    halves: [f64; 2],
    node: u32,
}

pub(crate) struct Gradient<'a> {
    weights: &'a [[f64; 2]],
    uses: &'a mut [Use],
    /// May pass the end of `uses`; the caller then makes room and reads again.
    pub(crate) used: usize,
    operations: &'a Operations,
    shares: [f64; 2],
    first_weight: usize,
    side: Color,
    sums: [Sum; CHANNELS],
    /// What non-linear terms and closed groups have added to the score, already tapered.
    computed: Option<Float<'a>>,
    open_groups: u32,
}

impl<'a> Gradient<'a> {
    #[inline(always)]
    pub(crate) fn new(
        weights: &'a [[f64; 2]],
        uses: &'a mut [Use],
        operations: &'a Operations,
        phase: Phase,
    ) -> Self {
        operations.reserve(2 * CHANNELS as u32);
        let middlegame = f64::from(phase.now) / f64::from(phase.full);
        Self {
            weights,
            uses,
            used: 0,
            operations,
            shares: [middlegame, 1.0 - middlegame],
            first_weight: 0,
            side: Color::White,
            sums: core::array::from_fn(|index| Sum { halves: [0.0; 2], node: 2 * index as u32 }),
            computed: None,
            open_groups: 0,
        }
    }

    #[inline(always)]
    fn new_sum(&self) -> Sum {
        Sum { halves: [0.0; 2], node: self.operations.reserve(2) }
    }

    #[inline(always)]
    fn plus(&mut self, sum: Sum, weight: Weight, count: i32) -> Sum {
        let (index, times) = (self.first_weight + weight.offset, f64::from(count));
        // Always writing and seldom keeping beats a branch on the count.
        if let Some(slot) = self.uses.get_mut(self.used) {
            *slot = Use { weight: index as u32, node: sum.node, count: times };
        }
        self.used += usize::from(count != 0);
        let [middlegame, endgame] = self.weights[index];
        Sum { halves: [sum.halves[0] + middlegame * times, sum.halves[1] + endgame * times], ..sum }
    }

    #[inline(always)]
    fn halves(&self, Sum { halves, node }: Sum) -> [Float<'a>; 2] {
        let first = Float { value: halves[0], node, slope: 1.0, operations: self.operations };
        [first, Float { value: halves[1], node: node + 1, ..first }]
    }

    #[inline(always)]
    fn taper(&self, [middlegame, endgame]: [Float<'a>; 2]) -> Float<'a> {
        let value = middlegame.value * self.shares[0] + endgame.value * self.shares[1];
        middlegame.combine(endgame, value, self.shares)
    }

    #[inline(always)]
    fn plus_computed(&self, value: Float<'a>) -> Float<'a> {
        match self.computed {
            Some(computed) => computed + value,
            None => value,
        }
    }
}

impl Sealed for Gradient<'_> {}

impl<'a> Reading for Gradient<'a> {
    type Number = Float<'a>;

    #[inline(always)]
    fn times_on(&mut self, weight: Weight, count: i32, _: impl Squares) {
        let channel = channel(weight.gauge, weight.side(self.side));
        self.sums[channel] =
            self.plus(self.sums[channel], weight, count * sign(weight.gauge, self.side));
    }

    #[inline(always)]
    fn pair(&mut self, weight: Weight) -> [Float<'a>; 2] {
        let sum = self.plus(self.new_sum(), weight, 1);
        self.halves(sum)
    }

    #[inline(always)]
    fn add(&mut self, pair: [Float<'a>; 2], _: impl Squares) {
        self.computed = Some(self.plus_computed(self.taper(pair) * self.side.sign()));
    }
}

impl<'a> Tapered for Gradient<'a> {
    type Number = Float<'a>;

    #[inline(always)]
    fn weight(&mut self, weight: Weight) -> Float<'a> {
        let pair = self.pair(weight);
        self.taper(pair)
    }

    #[inline(always)]
    fn gauge(&mut self, gauge: Gauge, side: Color) -> Float<'a> {
        let channel = channel(Some(gauge), side);
        let so_far = self.halves(self.sums[channel]);
        if self.open_groups > 0 {
            // Later terms may feed the gauge, and must not flow back through this reading of it.
            let nothing = Tapered::constant(self, 0);
            self.sums[channel].node = so_far.map(|half| half + nothing)[0].node;
        }
        self.taper(so_far)
    }

    #[inline(always)]
    fn constant(&mut self, value: i32) -> Float<'a> {
        Float { value: value.into(), node: 0, slope: 0.0, operations: self.operations }
    }
}

pub(crate) struct Outer<'a>(Sum, Option<Float<'a>>);

impl<'a> Walk for Gradient<'a> {
    type Outer = Outer<'a>;

    #[inline(always)]
    fn enter(&mut self, _: &'static str, _: &'static [Declared], place: Place) {
        self.first_weight = place.weight;
    }

    #[inline(always)]
    fn turn_to(&mut self, side: Color) {
        self.side = side;
    }

    #[inline(always)]
    fn open(&mut self, _: &'static str) -> Outer<'a> {
        self.open_groups += 1;
        let inner = self.new_sum();
        Outer(core::mem::replace(&mut self.sums[0], inner), self.computed.take())
    }

    #[inline(always)]
    fn total(&mut self) -> Float<'a> {
        self.plus_computed(self.taper(self.halves(self.sums[0])))
    }

    #[inline(always)]
    fn close(&mut self, Outer(sum, computed): Outer<'a>, total: Float<'a>) {
        self.open_groups -= 1;
        (self.sums[0], self.computed) = (sum, computed);
        self.computed = Some(self.plus_computed(total));
    }
}
