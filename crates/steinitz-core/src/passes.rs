//! The passes that a stack makes over a position's facts, one per reading.

use core::any::TypeId;

use crate::{
    Domain, Explanation, Number, Score, Stack, Steps, Tape, Terms, Visitor,
    domain::Walker,
    number::Integer,
    pair::Phase,
    reading::{
        Place, Total, Walk, explain::Explain, fast::Fast, gradient::Gradient, processor::Processor,
    },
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
    fn total<F, R: Walk>(&self, mut source: impl Source<F>, r: &mut R) -> Total<R>
    where
        T: Terms<F>,
        S: Steps<F>,
    {
        let start = source.complete(&self.terms, T::WHOLE || S::WHOLE, r);
        self.terms.read(source.facts(), r, start);
        let sum = r.total();
        self.steps.run(source.facts(), sum, r, start.after(T::WEIGHTS, 0), self.clock)
    }
}

/// Facts that are found already, or a walk that will find them.
trait Source<F> {
    type Processor: Processor;

    fn processor(&self) -> Self::Processor;

    fn facts(&self) -> &F;

    /// Finishes finding the facts, and gives the place where the reading goes on.
    #[inline(always)]
    fn complete<R: Walk, T: Terms<F>>(&mut self, _: &T, _whole: bool, _: &mut R) -> Place {
        Place::default()
    }
}

impl<F> Source<F> for &F {
    type Processor = ();

    #[inline(always)]
    fn processor(&self) {}

    #[inline(always)]
    fn facts(&self) -> &F {
        self
    }
}

impl<F, W: Walker<F>> Source<F> for (&mut F, W) {
    type Processor = W::Processor;

    #[inline(always)]
    fn processor(&self) -> W::Processor {
        self.1.processor()
    }

    #[inline(always)]
    fn facts(&self) -> &F {
        self.0
    }

    #[inline(always)]
    fn complete<R: Walk, T: Terms<F>>(&mut self, terms: &T, whole: bool, r: &mut R) -> Place {
        let walker = self.1;
        if !whole {
            return Place::default();
        }
        let place = Place { gauges_in_order: T::TAPERS, ..Place::default() };
        walker.walk(
            self.0,
            #[inline(always)]
            |side, item| terms.read_early(item, side, r, place),
        );
        Place { walked: Some(TypeId::of::<W::Item>()), ..place }
    }
}

/// Both ways of visiting, for a pass with a method `run` that takes any [`Source`].
macro_rules! visit_any_source {
    () => {
        #[inline(always)]
        fn visit(self, facts: &D::Facts) -> Self::Output {
            self.run(facts)
        }

        #[inline(always)]
        fn visit_walking(
            self,
            facts: &mut D::Facts,
            walker: impl Walker<D::Facts>,
        ) -> Self::Output {
            self.run((facts, walker))
        }
    };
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
    const HOTTEST: bool = true;

    type Output = Score;

    visit_any_source!();
}

impl<D: Domain, T: Terms<D::Facts>, S: Steps<D::Facts>> Scoring<'_, D, T, S> {
    #[inline(always)]
    fn run<F: Source<D::Facts>>(self, source: F) -> Score {
        // Slices of constant length let the compiler drop every later bounds check.
        let weights = &self.0.packed[..T::WEIGHTS + S::WEIGHTS];
        let caches = &mut self.0.caches[..T::TABLES];
        if Self::WHOLE {
            // The slots arrive while the pieces are walked.
            T::prefetch(source.facts(), caches);
        }
        let lanes = if F::Processor::TALLIES { &self.0.lanes[..weights.len()] } else { &[] };
        let mut r =
            Fast::on(weights, lanes, caches, phase::<D>(source.facts()), source.processor());
        score(self.0.formula.total(source, &mut r))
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

    visit_any_source!();
}

impl<D: Domain, T: Terms<D::Facts>, S: Steps<D::Facts>> Tracing<'_, D, T, S> {
    #[inline(always)]
    fn run(self, source: impl Source<D::Facts>) -> f64 {
        let Self { stack, weights, tape } = self;
        tape.record.clear();
        let weights = &weights[..T::WEIGHTS + S::WEIGHTS];
        let mut r =
            Gradient::new(weights, &mut tape.rows, &tape.record, phase::<D>(source.facts()));
        let total = stack.formula.total(source, &mut r);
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
