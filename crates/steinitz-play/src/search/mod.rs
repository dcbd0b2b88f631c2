//! A small alpha-beta search for any game and any evaluator.

mod limits;
mod order;
mod quiescence;
mod table;
mod timer;
mod tree;
mod value;
mod walk;

use std::{collections::TryReserveError, fmt, time::Duration};

pub use limits::{Clock, Limits};
use steinitz_core::{Evaluator, Game};
pub(crate) use timer::Timing;
pub use value::Value;

use self::{order::Order, table::Table, value::INFINITE, walk::Walk};
use crate::{Line, Stop};

/// The longest line that is searched.
const MAX_PLY: usize = 120;

/// What a search has found so far.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Report<G: Game> {
    /// The expected play. It is empty only if there is no legal move.
    pub variation: Vec<G::Move>,
    /// The verdict, unless the search stopped before it had judged one move.
    pub value: Option<Value>,
    /// The last iteration that was finished.
    pub depth: u32,
    /// The positions visited.
    pub nodes: u64,
    /// The time taken.
    pub time: Duration,
}

impl<G: Game> Report<G> {
    /// The move to play, if there is a legal one.
    pub fn best(&self) -> Option<G::Move> {
        self.variation.first().copied()
    }
}

/// A search's tables could not be allocated.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct OutOfMemory {
    /// The size that was asked for.
    pub megabytes: usize,
}

impl fmt::Display for OutOfMemory {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "there is not enough memory for a hash table of {} MiB", self.megabytes)
    }
}

impl std::error::Error for OutOfMemory {}

/// `vec![value; length]`, which would abort the process where this fails.
fn filled<T: Clone>(value: T, length: usize) -> Result<Vec<T>, TryReserveError> {
    let mut items = Vec::new();
    items.try_reserve_exact(length)?;
    items.resize(length, value);
    Ok(items)
}

/// A search, with what it remembers from move to move.
///
/// Without a time limit it is deterministic. It never asks for the score of a position in check.
///
/// ```
/// use steinitz::Position;
/// use steinitz_play::{Limits, Line, Search, Value};
///
/// let position: Position = "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1".parse()?;
/// let mut evaluator = steinitz::by_name("material").unwrap();
/// let report = Search::new(1).run(&Line::new(position), &mut evaluator, Limits::depth(3));
/// assert_eq!(report.value, Some(Value::Mate(1)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Search<G: Game> {
    table: Table<G::Move>,
    order: Order<G>,
    seed: Option<u64>,
    only: Vec<G::Move>,
    timing: Timing,
}

impl<G: Game> Search<G> {
    /// A search with a transposition table of about this size.
    ///
    /// # Panics
    /// Where [`try_new`](Self::try_new) fails.
    pub fn new(megabytes: usize) -> Self {
        Self::try_new(megabytes).unwrap_or_else(|error| panic!("{error}"))
    }

    /// A search with a transposition table of about this size.
    ///
    /// # Errors
    /// If the system refuses the memory.
    pub fn try_new(megabytes: usize) -> Result<Self, OutOfMemory> {
        let refused = |_| OutOfMemory { megabytes };
        let (table, order) =
            (Table::new(megabytes).map_err(refused)?, Order::new().map_err(refused)?);
        Ok(Self { table, order, seed: None, only: Vec::new(), timing: Timing::default() })
    }

    /// Starts afresh with a table of another size, or after an error with the smallest.
    pub(crate) fn resize(&mut self, megabytes: usize) -> Result<(), OutOfMemory> {
        self.order.clear();
        // Freed first, or both tables would be held at once.
        for size in [0, megabytes] {
            self.table = Table::new(size).map_err(|_| OutOfMemory { megabytes })?;
        }
        Ok(())
    }

    /// Breaks ties in the order of root moves at random, so that two searches play unlike games.
    #[must_use]
    pub fn with_seed(self, seed: u64) -> Self {
        Self { seed: Some(seed), ..self }
    }

    /// Forgets all earlier searches. Do so for a new game, and when the evaluator changes.
    pub fn clear(&mut self) {
        self.table.clear();
        self.order.clear();
    }

    /// Confines the root to these moves, or frees it if there are none.
    pub(crate) fn confine(&mut self, moves: Vec<G::Move>) {
        self.only = moves;
    }

    /// Sets how the next searches keep time.
    pub(crate) fn keep_time(&mut self, timing: Timing) {
        self.timing = timing;
    }

    /// Searches the last position of `line`.
    pub fn run(
        &mut self,
        line: &Line<G>,
        evaluator: &mut dyn Evaluator<G>,
        limits: Limits,
    ) -> Report<G> {
        self.run_with(line, evaluator, limits, &Stop::new(), &mut |_| {})
    }

    /// As [`run`](Self::run), but it heeds `stop` and reports after each iteration.
    pub fn run_with(
        &mut self,
        line: &Line<G>,
        evaluator: &mut dyn Evaluator<G>,
        limits: Limits,
        stop: &Stop,
        on_iteration: &mut dyn FnMut(&Report<G>),
    ) -> Report<G> {
        let root = line.position();
        let mut report =
            Report { variation: Vec::new(), value: None, depth: 0, nodes: 0, time: Duration::ZERO };
        let moves = self.root_moves(root);
        let Some(&first) = moves.first() else {
            let value = walk::verdict(root, root.outcome_without_moves(), 0);
            return Report { value: Some(Value::from_search(value)), ..report };
        };
        report.variation.push(first);
        let forced = moves.len() == 1 && limits.clock.is_some();

        self.table.age();
        let mut walk = Walk::new(self, evaluator, line, moves, limits, stop);
        let mut guess = 0;
        for depth in 1..=limits.depth.unwrap_or(u32::MAX).clamp(1, MAX_PLY as u32 - 20) {
            let finished = aspire(&mut walk, depth as i32, guess);
            if let Some((value, variation)) = walk.best.take() {
                guess = value;
                (report.value, report.variation) = (Some(Value::from_search(value)), variation);
            }
            (report.nodes, report.time) = (walk.nodes, walk.timer.elapsed());
            if !finished {
                break;
            }
            report.depth = depth;
            on_iteration(&report);
            // Reductions can hide a quicker mate, so look well past the one in hand.
            let proven = matches!(report.value, Some(Value::Mate(moves))
                if limits.mate.is_some_and(|wanted| moves > 0 && moves.unsigned_abs() <= wanted)
                    || (limits.depth.is_none() && depth > 4 * moves.unsigned_abs() + 4));
            if forced || proven || walk.timer.is_late() {
                break;
            }
        }
        report
    }

    /// The moves to choose from, the most promising first.
    fn root_moves(&self, root: &G) -> Vec<G::Move> {
        let mut moves =
            if self.only.is_empty() { root.legal_moves().to_vec() } else { self.only.clone() };
        if let Some(seed) = self.seed {
            crate::random(seed, root.key()).shuffle(&mut moves);
        }
        let first = self.table.get(root.key(), 0).and_then(|entry| entry.best);
        moves.sort_by_cached_key(|&mv| -self.order.rank(root, 0, None, first, mv).rank);
        moves
    }
}

/// Runs one iteration in a window around `guess` that widens as needed. False if it broke off.
fn aspire<G: Game>(walk: &mut Walk<'_, G>, depth: i32, guess: i32) -> bool {
    walk.iteration = depth;
    let wide = depth < 4 || value::is_decisive(guess);
    let mut margin = if wide { 2 * INFINITE } else { 30 + guess.abs() / 16 };
    let (mut alpha, mut beta) = (guess - margin, guess + margin);
    loop {
        (alpha, beta) = (alpha.max(-INFINITE), beta.min(INFINITE));
        let Some(value) = walk.search(depth, alpha, beta) else { return false };
        margin *= 2;
        if value <= alpha {
            alpha = value - margin;
        } else if value >= beta {
            beta = value + margin;
        } else {
            return true;
        }
    }
}
