//! The record of one float evaluation, from which its derivatives are read backward.

use alloc::vec::Vec;
use core::{
    cell::{Cell, RefCell},
    ops::{Add, Div, Mul, Neg, Range, Sub},
};

use smallvec::{SmallVec, smallvec};

use crate::{Number, Sealed, sums::CHANNELS};

/// A list of uses for each channel, and one for weights that are read singly.
pub(crate) const LISTS: usize = CHANNELS + 1;
const INLINE_ROWS: usize = 64;

/// How the last traced score depends on the weights. Keep one per thread and use it again.
#[derive(Debug)]
pub struct Tape {
    /// The sparse trace. Each row holds an entry of every list, so one index reaches any of them.
    pub(crate) rows: SmallVec<[[Use; LISTS]; INLINE_ROWS]>,
    pub(crate) lengths: [usize; LISTS],
    pub(crate) graph: Graph,
    /// The node that the score depends on, and by how much.
    pub(crate) output: (u32, f64),
    /// That slope before the score's bounds, if nothing has bent it.
    pub(crate) linear_factor: Option<f64>,
}

/// A weight applies `count` times.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Use {
    pub(crate) weight: u32,
    pub(crate) count: i32,
}

/// Every value that depends on weights, with room for the score's derivative by it.
#[derive(Debug, Default)]
pub(crate) struct Graph {
    nodes: RefCell<Vec<(Node, f64)>>,
    /// Whether a constant was added to a value, or a choice was made on one.
    pub(crate) bent: Cell<bool>,
}

#[derive(Clone, Copy, Debug)]
enum Node {
    /// It moves with each of two earlier nodes by that node's slope.
    Operation([(u32, f64); 2]),
    /// The uses in these rows of a list, with their halves blended by `shares`.
    Sum { list: u32, start: u32, end: u32, shares: [f64; 2] },
}

impl Graph {
    #[inline(always)]
    pub(crate) fn clear(&mut self) {
        self.nodes.get_mut().clear();
        self.bent.set(false);
    }

    #[inline(always)]
    fn push(&self, value: f64, node: Node) -> Float<'_> {
        Float { value, node: self.number(node), slope: 1.0, graph: self }
    }

    #[inline(always)]
    fn number(&self, node: Node) -> u32 {
        let mut nodes = self.nodes.borrow_mut();
        nodes.push((node, 0.0));
        nodes.len() as u32 - 1
    }

    #[inline(always)]
    pub(crate) fn sum(
        &self,
        weights: &[[f64; 2]],
        rows: &[[Use; LISTS]],
        list: usize,
        range: Range<usize>,
        shares: [f64; 2],
    ) -> Float<'_> {
        let (start, end, mut sum) = (range.start as u32, range.end as u32, [0.0; 2]);
        // A list that has outgrown the rows is read again, so its sum does not matter.
        for row in rows.get(range).unwrap_or_default() {
            let (pair, count) = (weights[row[list].weight as usize], f64::from(row[list].count));
            sum = [sum[0] + pair[0] * count, sum[1] + pair[1] * count];
        }
        let node = Node::Sum { list: list as u32, start, end, shares };
        self.push(sum[0] * shares[0] + sum[1] * shares[1], node)
    }
}

impl Default for Tape {
    fn default() -> Self {
        Self {
            rows: smallvec![Default::default(); INLINE_ROWS],
            lengths: [0; LISTS],
            graph: Graph::default(),
            output: (0, 0.0),
            linear_factor: None,
        }
    }
}

impl Tape {
    /// An empty tape.
    pub fn new() -> Self {
        Self::default()
    }

    /// Makes room if the last trace did not fit, and tells whether it has to be taken again.
    #[inline(always)]
    pub(crate) fn grow(&mut self) -> bool {
        // A full list counts too, since a count of zero is written past its end.
        let bits = self.lengths.iter().fold(0, |bits, length| bits | length);
        let is_short = bits >= self.rows.len();
        if is_short {
            crate::seldom();
            self.rows.resize((bits + 1).next_power_of_two(), Default::default());
        }
        is_short
    }

    /// Adds `scale` times the derivative of the traced score by each weight to `gradient`.
    ///
    /// # Panics
    /// If `gradient` is shorter than the weights that were traced.
    #[inline]
    pub fn add_gradient(&mut self, scale: f64, gradient: &mut [[f64; 2]]) {
        self.slopes(scale, |weight, [middlegame, endgame]| {
            let sum = &mut gradient[weight];
            *sum = [sum[0] + middlegame, sum[1] + endgame];
        });
    }

    /// Gives `each` a weight's index and `scale` times the score's derivative by its two halves,
    /// for each use of a weight.
    #[doc(hidden)]
    #[inline(always)]
    pub fn slopes(&mut self, scale: f64, mut each: impl FnMut(usize, [f64; 2])) {
        let (nodes, rows) = (&mut self.graph.nodes.get_mut()[..], &self.rows[..]);
        let Some(output) = nodes.get_mut(self.output.0 as usize) else { return };
        output.1 = scale * self.output.1;
        for index in (0..nodes.len()).rev() {
            // Taking each derivative leaves the tape ready for another call.
            let adjoint = core::mem::take(&mut nodes[index].1);
            match nodes[index].0 {
                Node::Operation(inputs) => {
                    for (input, slope) in inputs {
                        nodes[input as usize].1 += adjoint * slope;
                    }
                }
                Node::Sum { list, start, end, shares } => {
                    let (list, halves) =
                        (list as usize, [adjoint * shares[0], adjoint * shares[1]]);
                    for row in &rows[start as usize..end as usize] {
                        let Use { weight, count } = row[list];
                        each(weight as usize, halves.map(|half| half * f64::from(count)));
                    }
                }
            }
        }
    }

    /// The traced score as a formula, if it is the same plain sum under any weights: the factors on
    /// the middlegame and the endgame values, and each weight's index and count. The formula
    /// leaves out the bounds of a [`Score`](crate::Score).
    #[inline]
    pub fn linear(&self) -> Option<([f64; 2], impl Iterator<Item = (usize, i32)> + Clone)> {
        let [(Node::Sum { list, start, end, shares }, _)] = self.graph.nodes.borrow()[..] else {
            return None;
        };
        let factor = self.linear_factor?;
        let uses =
            self.rows[start as usize..end as usize].iter().map(move |row| row[list as usize]);
        Some((shares.map(|share| share * factor), uses.map(|u| (u.weight as usize, u.count))))
    }

    /// The index of each weight that the traced position used. An index may come more than once.
    pub fn weights_used(&self) -> impl Iterator<Item = usize> {
        (0..LISTS).flat_map(|list| {
            self.rows[..self.lengths[list]].iter().map(move |row| row[list].weight as usize)
        })
    }
}

/// The gradient reading's number. It moves with one node by `slope`, so that arithmetic with
/// constants needs no record.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Float<'a> {
    pub(crate) value: f64,
    pub(crate) node: u32,
    pub(crate) slope: f64,
    pub(crate) graph: &'a Graph,
}

impl Float<'_> {
    #[inline(always)]
    pub(crate) fn combine(self, other: Self, value: f64, [ours, theirs]: [f64; 2]) -> Self {
        let inputs = [(self.node, self.slope * ours), (other.node, other.slope * theirs)];
        self.graph.push(value, Node::Operation(inputs))
    }

    #[inline(always)]
    fn shifted(self, constant: f64) -> Self {
        self.graph.bent.set(true);
        Self { value: self.value + constant, ..self }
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
    Add<i32>::add(self, constant) { self.shifted(constant.into()) }
    Sub<i32>::sub(self, constant) { self.shifted(-f64::from(constant)) }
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
        self.graph.bent.set(true);
        if self.value == 0.0 {
            crate::seldom();
            return (positive + negative) / 2;
        }
        core::hint::select_unpredictable(self.value > 0.0, positive, negative)
    }

    #[inline(always)]
    fn at_least(self, floor: i32) -> Self {
        self.graph.bent.set(true);
        // On the corner itself the slope is the mean of both sides'.
        let floor = f64::from(floor);
        let share = f64::from(u8::from(self.value > floor) + u8::from(self.value >= floor)) / 2.0;
        Self { value: self.value.max(floor), slope: self.slope * share, ..self }
    }
}
