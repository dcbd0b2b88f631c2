//! The passes that a stack makes over a position's facts, one per reading.

use crate::{
    Domain, Explanation, Number, Score, Stack, Steps, Tape, Terms, Visitor,
    number::Integer,
    pair::Phase,
    reading::{Place, Total, Walk, explain::Explain, fast::Fast, gradient::Gradient},
};

/// The one definition that every reading follows.
#[derive(Clone)]
pub(crate) struct Formula<T, S> {
    pub(crate) terms: T,
    pub(crate) steps: S,
    pub(crate) clock: bool,
}

impl<T, S> Formula<T, S> {
    #[inline(always)]
    fn total<F, R: Walk>(&self, facts: &F, r: &mut R) -> Total<R>
    where
        T: Terms<F>,
        S: Steps<F>,
    {
        self.terms.read(facts, r, Place::default());
        let sum = r.total();
        self.steps.run(facts, sum, r, Place::default().after(T::WEIGHTS, 0), self.clock)
    }
}

#[inline(always)]
fn phase<D: Domain>(facts: &D::Facts) -> Phase {
    Phase { now: D::phase(facts), full: D::FULL_PHASE }
}

#[inline(always)]
fn bounded<N: Number>(total: N) -> N {
    total.at_least(Score::MIN.centipawns()).at_most(Score::MAX.centipawns())
}

#[inline(always)]
fn score(total: Integer) -> Score {
    Score::new(bounded(total).0 as i32)
}

pub(crate) struct Scoring<'a, D, T, S>(pub(crate) &'a mut Stack<D, T, S>);

impl<D: Domain, T: Terms<D::Facts>, S: Steps<D::Facts>> Visitor<D::Facts> for Scoring<'_, D, T, S> {
    const WHOLE: bool = T::WHOLE || S::WHOLE;
    const HOT: bool = true;
    const VECTORS: bool = true;

    type Output = Score;

    #[inline(always)]
    fn visit(self, facts: &D::Facts) -> Score {
        // Slices of constant length let the compiler drop every later bounds check.
        let weights = &self.0.packed[..T::WEIGHTS + S::WEIGHTS];
        let mut r = Fast::new(weights, &mut self.0.caches[..T::TABLES], phase::<D>(facts));
        score(self.0.formula.total(facts, &mut r))
    }
}

pub(crate) struct Explaining<'a, D, T, S>(pub(crate) &'a Stack<D, T, S>);

impl<D: Domain, T: Terms<D::Facts>, S: Steps<D::Facts>> Visitor<D::Facts>
    for Explaining<'_, D, T, S>
{
    const WHOLE: bool = T::WHOLE || S::WHOLE;
    const HOT: bool = false;

    type Output = Explanation;

    fn visit(self, facts: &D::Facts) -> Explanation {
        let mut r = Explain::new(&self.0.packed, phase::<D>(facts));
        let total = self.0.formula.total(facts, &mut r);
        r.finish(total, score(total))
    }
}

pub(crate) struct Tracing<'a, D, T, S> {
    pub(crate) stack: &'a Stack<D, T, S>,
    pub(crate) weights: &'a [[f64; 2]],
    pub(crate) tape: &'a mut Tape,
}

impl<D: Domain, T: Terms<D::Facts>, S: Steps<D::Facts>> Visitor<D::Facts> for Tracing<'_, D, T, S> {
    const WHOLE: bool = T::WHOLE || S::WHOLE;
    const HOT: bool = true;

    type Output = f64;

    #[inline(always)]
    fn visit(self, facts: &D::Facts) -> f64 {
        let Self { stack, weights, tape } = self;
        tape.record.clear();
        let weights = &weights[..T::WEIGHTS + S::WEIGHTS];
        let mut r = Gradient::new(weights, &mut tape.rows, &tape.record, phase::<D>(facts));
        let total = stack.formula.total(facts, &mut r);
        tape.linear_factor = (!tape.record.bent.get()).then_some(total.slope);
        let total = bounded(total);
        (tape.lengths, tape.output) = (r.lengths, (total.node, total.slope));
        total.value
    }
}

pub(crate) struct Prefetching<'a, D, T, S>(pub(crate) &'a Stack<D, T, S>);

impl<D: Domain, T: Terms<D::Facts>, S> Visitor<D::Facts> for Prefetching<'_, D, T, S> {
    const WHOLE: bool = false;
    const HOT: bool = true;

    type Output = ();

    #[inline(always)]
    fn visit(self, facts: &D::Facts) {
        T::prefetch(facts, &self.0.caches[..T::TABLES]);
    }
}
