//! From a board to a score: the one definition, and the three readings of it.

use crate::{
    Domain, Number, Reads, Scene, Score, Steps, Tape, Terms, Visitor, Walker,
    contents::Contents,
    pair::Phase,
    place::{Needs, Place},
    reading::{
        Reader, Total,
        fast::Fast,
        gradient::Gradient,
        record::{Keys, Record, Recorder},
    },
    sums::SCORE,
};

/// All that evaluating needs.
#[derive(Clone)]
pub(crate) struct Formula<D, T, S> {
    pub(crate) domain: D,
    pub(crate) terms: T,
    pub(crate) steps: S,
    pub(crate) contents: Contents,
    /// Set to [`Self::score_flat`]. A call by its name would compile it again in the caller's crate.
    pub(crate) score_flat: fn(&mut Self, &[u64]) -> Score,
}

/// The definition. Terms about one piece are read as the walk finds each, and the others after it.
/// Their sum is tapered, and passes through the steps.
#[inline(always)]
fn total<F, T: Terms<F>, S: Steps<F>, R: Reader>(
    (terms, steps): (&T, &S),
    facts: Finding<'_, F, impl Walker<F>>,
    r: &mut R,
) -> Total<R> {
    let mut place = Place::default();
    let facts = match facts {
        Finding::Done(facts) => facts,
        Finding::ByWalk(facts, walker) => {
            if const { T::NEEDS.whole || S::NEEDS.whole } {
                // A step among the terms must not see a gauge that was fed ahead of its turn.
                place.in_walk = if T::NEEDS.has_step { SCORE } else { !0 };
                walker.walk(
                    facts,
                    #[inline(always)]
                    |facts, side| terms.read_in_walk(facts, side, r, place),
                );
            }
            facts
        }
    };
    terms.read(facts, r, place);
    let sum = r.total();
    steps.run(facts, sum, r, place.after(T::NEEDS))
}

/// Facts that are complete, or that a walk will complete.
enum Finding<'a, F, W> {
    Done(&'a F),
    ByWalk(&'a mut F, W),
}

impl<F, W> Finding<'_, F, W> {
    #[inline(always)]
    fn so_far(&self) -> &F {
        match self {
            Self::Done(facts) => facts,
            Self::ByWalk(facts, _) => facts,
        }
    }
}

/// The walker of facts that are complete, which therefore never exists.
enum NoWalk {}

impl<F> Walker<F> for NoWalk {
    fn walk(self, _: &mut F, _: impl FnMut(&F, crate::Color)) {}
}

impl<D: Domain, T: Terms<D::Facts>, S: Steps<D::Facts>> Formula<D, T, S> {
    const NEEDS: Needs = T::NEEDS.and(S::NEEDS);
    const IS_READY: bool = T::NEEDS.is_ready && S::NEEDS.is_ready;

    /// The score for White.
    #[inline(always)]
    pub(crate) fn score<B: ?Sized>(&mut self, board: &B) -> Score
    where
        D: Reads<B>,
    {
        if const { Self::IS_READY && D::CAN_BE_FLAT } {
            (self.score_flat)(self, D::flat(board).as_ref())
        } else {
            let domain = self.domain;
            domain.visit(board, Scoring(self))
        }
    }

    pub(crate) fn score_flat(&mut self, words: &[u64]) -> Score {
        if const { Self::IS_READY } {
            let domain = self.domain;
            domain.visit_flat(words, Scoring(self))
        } else {
            unreachable!("only a ready stack is given words")
        }
    }

    /// A record without words. With `CAN_TELL` it shares its code with [`tell`](Self::tell).
    pub(crate) fn record<const CAN_TELL: bool, B: ?Sized>(&self, board: &B, keys: Keys) -> Record
    where
        D: Reads<B>,
    {
        let recording = Recording::<_, _, _, CAN_TELL> { formula: self, keys, with_words: false };
        self.domain.visit(board, recording).0
    }

    /// A record with the terms' words.
    pub(crate) fn tell<B: ?Sized>(&self, board: &B) -> (Record, Scene)
    where
        D: Reads<B>,
    {
        let recording =
            Recording::<_, _, _, true> { formula: self, keys: Keys::Found, with_words: true };
        let (record, scene) = self.domain.visit(board, recording);
        (record, scene.unwrap_or_default())
    }

    pub(crate) fn trace<B: ?Sized>(&self, board: &B, weights: &[[f64; 2]], tape: &mut Tape) -> f64
    where
        D: Reads<B>,
    {
        loop {
            let score = self.domain.visit(board, Tracing { formula: self, weights, tape });
            if !tape.grow() {
                return score;
            }
        }
    }

    #[inline(always)]
    pub(crate) fn prefetch<B: ?Sized>(&self, board: &B)
    where
        D: Reads<B>,
    {
        self.domain.visit(board, Prefetching(self));
    }
}

#[inline(always)]
fn phase<D: Domain>(facts: &D::Facts) -> Phase {
    Phase { now: D::phase(facts), full: D::FULL_PHASE }
}

/// Makes a visitor of a pass whose method `run` takes the facts in either state.
macro_rules! hot_visitor {
    ($pass:ident -> $output:ty) => {
        impl<D: Domain, T: Terms<D::Facts>, S: Steps<D::Facts>> Visitor<D::Facts>
            for $pass<'_, D, T, S>
        {
            const WHOLE: bool = Formula::<D, T, S>::NEEDS.whole;
            const HOT: bool = true;

            type Output = $output;

            #[inline(always)]
            fn visit(self, facts: &D::Facts) -> $output {
                self.run(Finding::<_, NoWalk>::Done(facts))
            }

            #[inline(always)]
            fn visit_walking(self, facts: &mut D::Facts, walker: impl Walker<D::Facts>) -> $output {
                self.run(Finding::ByWalk(facts, walker))
            }
        }
    };
}

struct Scoring<'a, D, T, S>(&'a mut Formula<D, T, S>);

hot_visitor!(Scoring -> Score);

impl<D: Domain, T: Terms<D::Facts>, S: Steps<D::Facts>> Scoring<'_, D, T, S> {
    #[inline(always)]
    fn run(self, facts: Finding<'_, D::Facts, impl Walker<D::Facts>>) -> Score {
        let Formula { domain, terms, steps, contents, .. } = self.0;
        let Contents { weights, presence, caches, .. } = contents;
        let needs = Formula::<D, T, S>::NEEDS;
        let mut r = Fast::<D>::new(domain, needs, weights, presence, caches);
        r.phase = phase::<D>(facts.so_far());
        if needs.whole {
            // The slots arrive while the pieces are walked.
            T::prefetch(facts.so_far(), r.caches(), Place::default());
        }
        total((terms, steps), facts, &mut r).to_score()
    }
}

struct Tracing<'a, D, T, S> {
    formula: &'a Formula<D, T, S>,
    weights: &'a [[f64; 2]],
    tape: &'a mut Tape,
}

hot_visitor!(Tracing -> f64);

impl<D: Domain, T: Terms<D::Facts>, S: Steps<D::Facts>> Tracing<'_, D, T, S> {
    #[inline(always)]
    fn run(self, facts: Finding<'_, D::Facts, impl Walker<D::Facts>>) -> f64 {
        let Self { formula: Formula { domain, terms, steps, contents, .. }, weights, tape } = self;
        let (needs, phase) = (Formula::<D, T, S>::NEEDS, phase::<D>(facts.so_far()));
        let (weights, presence) = (&weights[..needs.weights], &contents.presence[..needs.members]);
        tape.graph.clear();
        let mut r = Gradient::new(*domain, weights, presence, &mut tape.rows, &tape.graph, phase);
        let total = total((terms, steps), facts, &mut r);
        tape.linear_factor = (!tape.graph.bent.get()).then_some(total.slope);
        let total = total.at_least(Score::MIN.centipawns()).at_most(Score::MAX.centipawns());
        (tape.lengths, tape.output) = (r.lengths, (total.node, total.slope));
        total.value
    }
}

struct Recording<'a, D, T, S, const CAN_TELL: bool> {
    formula: &'a Formula<D, T, S>,
    keys: Keys,
    with_words: bool,
}

impl<D: Domain, T: Terms<D::Facts>, S: Steps<D::Facts>, const CAN_TELL: bool> Visitor<D::Facts>
    for Recording<'_, D, T, S, CAN_TELL>
{
    const WHOLE: bool = Formula::<D, T, S>::NEEDS.whole;
    const HOT: bool = false;

    type Output = (Record, Option<Scene>);

    fn visit(self, facts: &D::Facts) -> Self::Output {
        let Formula { terms, steps, contents: Contents { weights, presence, .. }, .. } =
            self.formula;
        let scene = self.with_words.then(|| D::scene(facts));
        let mut r = Recorder::<CAN_TELL>::new(
            weights,
            &presence[..Formula::<D, T, S>::NEEDS.members],
            self.keys,
            scene.as_ref(),
            phase::<D>(facts),
        );
        let total = total((terms, steps), Finding::<_, NoWalk>::Done(facts), &mut r);
        (r.finish(total), scene)
    }
}

struct Prefetching<'a, D, T, S>(&'a Formula<D, T, S>);

impl<D: Domain, T: Terms<D::Facts>, S> Visitor<D::Facts> for Prefetching<'_, D, T, S> {
    const WHOLE: bool = false;
    const HOT: bool = true;

    type Output = ();

    #[inline(always)]
    fn visit(self, facts: &D::Facts) {
        T::prefetch(facts, &self.0.contents.caches[..T::NEEDS.caches], Place::default());
    }
}
