//! A stack: terms and steps, with the names, weights and caches that they use.

use alloc::{string::String, vec::Vec};
use core::{fmt, mem::take, ops::Range};

use crate::{
    Assessment, CacheError, CacheStats, Color, Domain, Evaluator, Explanation, Layout, Migration,
    Reads, Revision, Score, Steps, Tape, Terms, Weights, WeightsError, WeightsWarning,
    assess::assess, contents::Contents, explain::explain, formula::Formula, place::Place,
    reading::record::Keys,
};

/// An evaluation for the game `D`: the terms `T` are added up and tapered, and the total passes
/// through the steps `S`.
///
/// Keep one per thread. A clone has caches of its own, and shares the weights until either is given
/// new ones.
#[derive(Clone)]
pub struct Stack<D, T, S = ()> {
    pub(crate) formula: Formula<D, T, S>,
}

/// The stack has no term, step or group of this name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UnknownTerm {
    name: String,
    known: String,
}

impl fmt::Display for UnknownTerm {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { name, known } = self;
        write!(f, "the stack has no term called `{name}`; it has {known}")
    }
}

impl core::error::Error for UnknownTerm {}

/// Making a stack, and making another of it.
impl<D: Domain, T: Terms<D::Facts>, S: Steps<D::Facts>> Stack<D, T, S> {
    /// A stack with its terms' starting weights. Weight files carry `name`.
    ///
    /// ```
    #[doc = include_str!("stones.txt")]
    /// let stack = Stack::<Toy, _, _>::new("mine", Count, Distortion);
    /// assert_eq!(score(stack, [0b11, 0b100]), 100);
    /// ```
    ///
    /// # Panics
    /// If two terms or steps share a name, there are more than 1,024, or a term has an
    /// [`Overlap`](crate::Overlap) of a weight that it lacks.
    pub fn new(name: &'static str, mut terms: T, steps: S) -> Self {
        let mut layout = Layout::new(D::GAME, name);
        terms.declare(&mut layout);
        S::declare(&mut layout);
        let (domain, contents) = (D::default(), Contents::new(layout));
        terms.prepare(&contents.weights, Place::default());
        Self {
            formula: Formula { domain, terms, steps, contents, score_flat: Formula::score_flat },
        }
    }

    /// Adds terms, inside the taper and the steps. The other weights stay as they are.
    ///
    /// ```
    #[doc = include_str!("stones.txt")]
    /// weights! { struct Mine as "my_term" { STONE = (5, 5); } }
    /// # impl Term for Mine { type Facts = Stones;
    /// # fn read(&self, stones: &Stones, us: Color, r: &mut impl Reading) {
    /// r.on(Self::STONE, stones.0[us.index()]);
    /// # }}
    /// assert_eq!(score(count().with(Mine), [1, 0]), 105);
    /// ```
    ///
    /// # Panics
    /// If a name is taken.
    pub fn with<U: Terms<D::Facts>>(self, terms: U) -> Stack<D, (T, U), S> {
        let Formula { terms: ours, steps, .. } = &self.formula;
        Stack::new(self.layout().stack(), (ours.clone(), terms), steps.clone()).inherit(&self)
    }

    /// Adds steps after the others. The other weights stay as they are.
    ///
    /// ```
    #[doc = include_str!("stones.txt")]
    /// weights! { struct Mine as "my_step" {} }
    /// impl Step for Mine {
    ///     type Facts = ();
    ///     fn apply<R: Tapered>(&self, _: &(), total: R::Number, _: &mut R) -> R::Number {
    ///         total / 2
    ///     }
    /// }
    /// assert_eq!(score(count().then(Mine), [1, 0]), 50);
    /// ```
    ///
    /// # Panics
    /// If a name is taken.
    pub fn then<U: Steps<D::Facts>>(self, steps: U) -> Stack<D, T, (S, U)> {
        let Formula { terms, steps: ours, .. } = &self.formula;
        Stack::new(self.layout().stack(), terms.clone(), (ours.clone(), steps)).inherit(&self)
    }

    fn inherit<T0, S0>(mut self, old: &Stack<D, T0, S0>) -> Self {
        self.formula.domain = old.formula.domain;
        self.change(|contents| contents.inherit(&old.formula.contents));
        self
    }

    /// Drops a term, a step or a group, by its name in explanations. It then adds nothing to the
    /// score, is not tuned, and stays out whatever a weight file says. The type stays the same,
    /// so a term's time is saved only inside [`Dormant`](crate::Dormant).
    ///
    /// ```
    #[doc = include_str!("stones.txt")]
    /// assert_eq!(score(count().without("count").unwrap(), [1, 0]), 0);
    /// assert!(count().without("cuont").is_err());
    /// ```
    ///
    /// # Errors
    /// If there is no such name. The error lists those that there are.
    pub fn without(mut self, name: &str) -> Result<Self, UnknownTerm> {
        let members = self.layout().members_called(name).ok_or_else(|| {
            let known: Vec<_> = self.layout().members.iter().map(|member| member.name).collect();
            UnknownTerm { name: name.into(), known: known.join(", ") }
        })?;
        self.remove(members);
        Ok(self)
    }

    pub(crate) fn remove(&mut self, members: Range<usize>) {
        self.change_layout(|layout| layout.remove(members.clone()));
    }

    /// Gives the stack a name of its own, which its weight files then carry. It still takes the
    /// files of the stack that it was, and its own terms then keep their defaults.
    ///
    /// ```
    #[doc = include_str!("stones.txt")]
    /// let mut mine = count().named("mine");
    /// assert_eq!(mine.weights().stack(), "mine");
    /// assert!(mine.set_weights(&count().weights()).is_ok());
    /// ```
    ///
    /// # Panics
    /// If it had that name before the present one.
    #[must_use]
    pub fn named(mut self, name: &'static str) -> Self {
        self.change_layout(|layout| layout.rename(name));
        self
    }

    /// Tells how the stack has changed under its present name, so that its older weight files
    /// score as they did. Call it after the last [`with`](Self::with) and [`then`](Self::then).
    ///
    /// ```
    #[doc = include_str!("stones.txt")]
    /// weights! { struct Mine as "my_term" { STONE = (5, 5); } }
    /// # impl Term for Mine { type Facts = Stones;
    /// # fn read(&self, stones: &Stones, us: Color, r: &mut impl Reading) {
    /// r.on(Self::STONE, stones.0[us.index()]);
    /// # }}
    /// let mut revised = count().with(Mine).with_revisions([Revision::new(2).adds("my_term")]);
    /// assert_eq!(score(&mut revised, [1, 0]), 105);
    /// revised.set_weights(&count().weights()).unwrap();
    /// assert_eq!(score(&mut revised, [1, 0]), 100);
    /// ```
    ///
    /// # Panics
    /// If the numbers do not run from 2, if one adds or drops a name that has no weights, or if
    /// this name has its revisions already. A ready stack has, so give yours a
    /// [name](Self::named) first.
    #[must_use]
    pub fn with_revisions(mut self, revisions: impl IntoIterator<Item = Revision>) -> Self {
        let mut revisions = Vec::from_iter(revisions);
        self.change_layout(|layout| layout.revise(take(&mut revisions)));
        self
    }

    /// Lets files of any revision load that name a term or field which this stack once had.
    ///
    /// ```
    #[doc = include_str!("stones.txt")]
    /// let mut old = Weights::new("toy", "count");
    /// old.set("count.pebble", &[], &[[80, 90]]);
    /// let mut stack = count().with_migration(Migration::renamed("count.pebble", "count.stone"));
    /// stack.set_weights(&old).unwrap();
    /// assert_eq!(stack.values(), [[80, 90]]);
    /// ```
    #[must_use]
    pub fn with_migration(mut self, migration: Migration) -> Self {
        self.change_layout(|layout| layout.migrations[0].push(migration));
        self
    }

    /// Makes `weights` the current weights, and the defaults for what a later file leaves out.
    ///
    /// Weights of an earlier revision stay the defaults for files of that revision. So give those
    /// first, and today's last.
    ///
    /// ```
    #[doc = include_str!("stones.txt")]
    /// let mut weights = count().weights();
    /// weights.set("count.stone", &[], &[[80, 90]]);
    /// let mut stack = count().with_defaults(&weights).unwrap();
    /// stack.set_weights(&Weights::new("toy", "count")).unwrap();
    /// assert_eq!(stack.values(), [[80, 90]]);
    /// ```
    ///
    /// # Errors
    /// As [`set_weights`](Self::set_weights).
    pub fn with_defaults(mut self, weights: &Weights) -> Result<Self, WeightsError> {
        self.change(|contents| contents.load_defaults(weights))?;
        Ok(self)
    }

    /// Runs on this processor path instead of the best one.
    #[must_use]
    pub fn with_path(mut self, path: D) -> Self {
        self.formula.domain = path;
        self
    }

    fn change_layout(&mut self, mut change: impl FnMut(&mut Layout)) {
        self.change(|contents| contents.change_layout(&mut change));
    }

    /// Makes a change, and tells the terms of the weights that it leaves.
    fn change<R>(&mut self, change: impl FnOnce(&mut Contents) -> R) -> R {
        let Formula { terms, contents, .. } = &mut self.formula;
        let result = change(contents);
        terms.prepare(&contents.weights, Place::default());
        result
    }
}

/// Using one.
impl<D: Domain, T: Terms<D::Facts>, S: Steps<D::Facts>> Stack<D, T, S> {
    /// The names, shapes and ranges of the weights.
    pub fn layout(&self) -> &Layout {
        &self.formula.contents.layout
    }

    /// The current weights as the [`layout`](Self::layout)'s flat array.
    pub fn values(&self) -> Vec<[i32; 2]> {
        self.formula.contents.values()
    }

    /// The current weights by name.
    ///
    /// ```
    #[doc = include_str!("stones.txt")]
    /// assert_eq!(count().weights().get("count.stone").unwrap().pairs(), [[100, 100]]);
    /// ```
    pub fn weights(&self) -> Weights {
        self.layout().weights(&self.values())
    }

    /// Replaces the weights and clears the caches. What is newer than `weights` counts as zero.
    /// Anything else that they leave out takes its default, with a warning.
    ///
    /// ```
    #[doc = include_str!("stones.txt")]
    /// let mut weights = count().weights();
    /// weights.set("count.stone", &[], &[[80, 90]]);
    /// let mut stack = count();
    /// assert_eq!(stack.set_weights(&weights), Ok(vec![]));
    /// assert_eq!(score(stack, [1, 0]), 80);
    /// ```
    ///
    /// # Errors
    /// For another game or stack, a later revision, an unknown name, a wrong shape or a value out
    /// of range. The stack is then unchanged.
    pub fn set_weights(&mut self, weights: &Weights) -> Result<Vec<WeightsWarning>, WeightsError> {
        self.change(|contents| contents.load(weights))
    }

    /// Each cache's name, size and hit count. One that found no memory when the stack was built or
    /// cloned has 128 bytes.
    pub fn caches(&self) -> Vec<CacheStats> {
        self.formula.contents.cache_stats()
    }

    /// Empties the cache called `name` and gives it about this size, from 128 bytes to 1 GiB.
    /// Scores never depend on it.
    ///
    /// # Errors
    /// If there is no such cache, or no memory for it. It then stays as it was.
    pub fn set_cache_size(&mut self, name: &str, bytes: usize) -> Result<(), CacheError> {
        self.formula.contents.set_cache_size(name, bytes)
    }

    /// Empties the caches and restarts their counts.
    pub fn clear_caches(&mut self) {
        self.formula.contents.clear_caches();
    }

    /// Whether scores fade as the move clock runs out, as they do by default. Switch it off if
    /// your transposition table stores static scores under a key without the clock.
    pub fn set_clock_scaling(&mut self, on: bool) {
        self.formula.contents.set_clock_scaling(on);
    }

    /// The name of the processor path in use.
    pub fn path(&self) -> &'static str {
        self.formula.domain.path()
    }

    /// The score for White, taken apart.
    ///
    /// ```
    #[doc = include_str!("stones.txt")]
    /// let explanation = count().explain(&Stones([0b101, 0]));
    /// let part = explanation.find("count").unwrap();
    /// assert_eq!((part.score, part.squares()), (200, vec![0, 2]));
    /// ```
    pub fn explain<B: ?Sized>(&self, board: &B) -> Explanation
    where
        D: Reads<B>,
    {
        let Contents { layout, presence, .. } = &self.formula.contents;
        explain(&self.formula.record::<false, B>(board, Keys::Found), layout, presence)
    }

    /// The score for White as a player would explain it: by themes, with reasons in words.
    ///
    /// ```
    #[doc = include_str!("stones.txt")]
    /// let assessment = count().assess(&Stones([0b101, 0]));
    /// assert_eq!(assessment.verdict(), "White is clearly better");
    /// assert_eq!(assessment.theme(Theme::Other).unwrap().score, 200);
    /// ```
    pub fn assess<B: ?Sized>(&self, board: &B) -> Assessment
    where
        D: Reads<B>,
    {
        let (record, scene) = self.formula.tell(board);
        assess(&record, &scene, self.layout(), &self.formula.contents.presence)
    }

    /// The unrounded score for White under `weights`, a flat array of the
    /// [`layout`](Self::layout). Its gradient is left on `tape`.
    ///
    /// ```
    #[doc = include_str!("stones.txt")]
    /// let (mut tape, mut gradient) = (Tape::new(), [[0.0; 2]]);
    /// assert_eq!(count().trace(&Stones([0b11, 0]), &[[2.5, 0.0]], &mut tape), 5.0);
    /// tape.add_gradient(1.0, &mut gradient);
    /// assert_eq!(gradient, [[2.0, 0.0]]);
    /// ```
    ///
    /// # Panics
    /// If `weights` is shorter than the layout.
    pub fn trace<B: ?Sized>(&self, board: &B, weights: &[[f64; 2]], tape: &mut Tape) -> f64
    where
        D: Reads<B>,
    {
        self.formula.trace(board, weights, tape)
    }
}

impl<B: ?Sized, D: Reads<B>, T: Terms<D::Facts>, S: Steps<D::Facts>> Evaluator<B>
    for Stack<D, T, S>
{
    #[inline]
    fn evaluate(&mut self, board: &B) -> Score {
        self.evaluate_for(board, D::side_to_move(board))
    }

    #[inline]
    fn evaluate_for(&mut self, board: &B, side: Color) -> Score {
        self.formula.score(board).for_side(side)
    }

    #[inline]
    fn prefetch(&self, board: &B) {
        self.formula.prefetch(board);
    }
}

impl<D, T, S> fmt::Debug for Stack<D, T, S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Contents { layout, caches, .. } = &self.formula.contents;
        f.debug_struct("Stack")
            .field("game", &layout.game())
            .field("name", &layout.stack())
            .field("caches", caches)
            .finish_non_exhaustive()
    }
}
