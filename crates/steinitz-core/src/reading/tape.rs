//! The record of one float evaluation, from which its derivatives are read backward.

use alloc::vec::Vec;
use core::{
    cell::{Cell, RefCell},
    ops::{Add, Div, Mul, Neg, Sub},
};

use smallvec::SmallVec;

use crate::number::{Number, Sealed};

/// How the last traced score depends on the weights. Keep one per thread and use it again.
#[derive(Debug, Default)]
pub struct Tape {
    /// The sparse trace of the linear part; only the first `used` count.
    pub(crate) uses: SmallVec<[Use; 256]>,
    pub(crate) used: usize,
    pub(crate) operations: Operations,
    /// The node that the score depends on, and by how much.
    pub(crate) output: (u32, f64),
    adjoints: Vec<f64>,
}

/// A weight's halves enter the nodes `node` and `node + 1`, `count` times.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Use {
    pub(crate) weight: u32,
    pub(crate) node: u32,
    pub(crate) count: f64,
}

#[derive(Debug, Default)]
pub(crate) struct Operations {
    list: RefCell<Vec<Operation>>,
    nodes: Cell<u32>,
}

/// The node `output` moves with each input node by that input's slope.
#[derive(Debug)]
struct Operation {
    output: u32,
    inputs: [(u32, f64); 2],
}

impl Operations {
    pub(crate) fn clear(&mut self) {
        self.list.get_mut().clear();
        self.nodes.set(0);
    }

    /// The first of `count` new nodes.
    #[inline(always)]
    pub(crate) fn reserve(&self, count: u32) -> u32 {
        self.nodes.replace(self.nodes.get() + count)
    }
}

impl Tape {
    /// An empty tape.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds `scale` times the derivative of the traced score by each weight to `gradient`.
    ///
    /// # Panics
    /// If `gradient` is shorter than the weights that were traced.
    #[inline]
    pub fn add_gradient(&mut self, scale: f64, gradient: &mut [[f64; 2]]) {
        self.adjoints.clear();
        self.adjoints.resize(self.operations.nodes.get() as usize + 1, 0.0);
        let adjoints = &mut self.adjoints[..];
        adjoints[self.output.0 as usize] = scale * self.output.1;
        for &Operation { output, inputs } in self.operations.list.get_mut().iter().rev() {
            let adjoint = adjoints[output as usize];
            for (input, slope) in inputs {
                adjoints[input as usize] += adjoint * slope;
            }
        }
        for &Use { weight, node, count } in &self.uses[..self.used] {
            let (sum, node) = (&mut gradient[weight as usize], node as usize);
            let halves = &adjoints[node..node + 2];
            *sum = [sum[0] + halves[0] * count, sum[1] + halves[1] * count];
        }
    }

    /// The index of each weight that the traced position used. An index may come more than once.
    pub fn weights_used(&self) -> impl Iterator<Item = usize> {
        self.uses[..self.used].iter().map(|used| used.weight as usize)
    }
}

/// The gradient reading's number. It moves with one node by `slope`, so that arithmetic with
/// constants needs no record.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Float<'a> {
    pub(crate) value: f64,
    pub(crate) node: u32,
    pub(crate) slope: f64,
    pub(crate) operations: &'a Operations,
}

impl Float<'_> {
    #[inline(always)]
    pub(crate) fn combine(self, other: Self, value: f64, [ours, theirs]: [f64; 2]) -> Self {
        let inputs = [(self.node, self.slope * ours), (other.node, other.slope * theirs)];
        let output = self.operations.reserve(1);
        self.operations.list.borrow_mut().push(Operation { output, inputs });
        Self { value, node: output, slope: 1.0, ..self }
    }

    #[inline(always)]
    fn scaled(self, factor: f64) -> Self {
        Self { value: self.value * factor, slope: self.slope * factor, ..self }
    }
}

macro_rules! operators {
    ($($operator:ident<$right:ty>::$method:ident($a:ident $(, $b:ident)?) $body:block)*) => {$(
        impl $operator<$right> for Float<'_> {
            type Output = Self;

            #[inline(always)]
            fn $method($a $(, $b: $right)?) -> Self $body
        }
    )*};
}

operators! {
    Add<Self>::add(self, other) { self.combine(other, self.value + other.value, [1.0, 1.0]) }
    Sub<Self>::sub(self, other) { self.combine(other, self.value - other.value, [1.0, -1.0]) }
    Mul<Self>::mul(self, other) {
        self.combine(other, self.value * other.value, [other.value, self.value])
    }
    Add<i32>::add(self, constant) { Self { value: self.value + f64::from(constant), ..self } }
    Sub<i32>::sub(self, constant) { Self { value: self.value - f64::from(constant), ..self } }
    Mul<i32>::mul(self, constant) { self.scaled(constant.into()) }
    Div<i32>::div(self, constant) { self.scaled(1.0 / f64::from(constant)) }
}

impl Neg for Float<'_> {
    type Output = Self;

    #[inline(always)]
    fn neg(self) -> Self {
        self.scaled(-1.0)
    }
}

impl Sealed for Float<'_> {}

impl Number for Float<'_> {
    #[inline(always)]
    fn choose(self, positive: Self, negative: Self) -> Self {
        if self.value == 0.0 {
            crate::seldom();
            return (positive + negative) / 2;
        }
        core::hint::select_unpredictable(self.value > 0.0, positive, negative)
    }

    #[inline(always)]
    fn at_least(self, floor: i32) -> Self {
        // On the corner itself the slope is the mean of both sides'.
        let floor = f64::from(floor);
        let share = f64::from(u8::from(self.value > floor) + u8::from(self.value >= floor)) / 2.0;
        Self { value: self.value.max(floor), slope: self.slope * share, ..self }
    }
}
