//! The state of one search as it walks the tree.

use steinitz_core::{Evaluator, Game, Outcome, Repetition};

use super::{
    Limits, MAX_PLY, Search,
    order::{Candidate, Order},
    table::{Bound, Entry, Table},
    timer::Timer,
    value::WIN,
};
use crate::{Line, Stop};

/// What is known of one position on the way from the root.
#[derive(Clone)]
pub(super) struct Frame<M> {
    /// The move that led here; none at the root or after a null move.
    pub previous: Option<M>,
    /// The static score; none in check.
    pub score: Option<i32>,
    pub variation: Vec<M>,
    pub candidates: Vec<Candidate<M>>,
}

/// Its searching methods return `None` once a limit is reached, and the walk is then over.
pub(super) struct Walk<'a, G: Game> {
    pub table: &'a mut Table<G::Move>,
    pub order: &'a mut Order<G>,
    evaluator: &'a mut dyn Evaluator<G>,
    /// The game so far and then the line being searched.
    path: Vec<G>,
    root: usize,
    pub root_moves: Vec<G::Move>,
    pub frames: Vec<Frame<G::Move>>,
    /// The root's best value and variation in this iteration.
    pub best: Option<(i32, Vec<G::Move>)>,
    /// The depth of this iteration.
    pub iteration: i32,
    pub nodes: u64,
    pub timer: Timer,
    node_limit: u64,
    stop: &'a Stop,
}

/// What an outcome is worth to the side to move, `ply` half-moves from the root.
pub(super) fn verdict<G: Game>(position: &G, outcome: Outcome, ply: usize) -> i32 {
    outcome
        .winner
        .map_or(0, |winner| (WIN - ply as i32) * winner.sign() * position.side_to_move().sign())
}

impl<'a, G: Game> Walk<'a, G> {
    pub(super) fn new(
        search: &'a mut Search<G>,
        evaluator: &'a mut dyn Evaluator<G>,
        line: &Line<G>,
        root_moves: Vec<G::Move>,
        limits: Limits,
        stop: &'a Stop,
    ) -> Self {
        let frame =
            Frame { previous: None, score: None, variation: Vec::new(), candidates: Vec::new() };
        Self {
            table: &mut search.table,
            order: &mut search.order,
            evaluator,
            path: line.positions().to_vec(),
            root: line.moves().len(),
            root_moves,
            frames: vec![frame; MAX_PLY + 1],
            best: None,
            iteration: 0,
            nodes: 0,
            timer: Timer::start(limits, &search.timing),
            node_limit: limits.nodes.unwrap_or(u64::MAX),
            stop,
        }
    }

    pub(super) fn ply(&self) -> usize {
        self.path.len() - 1 - self.root
    }

    pub(super) fn position(&self) -> &G {
        &self.path[self.path.len() - 1]
    }

    /// Steps to `child`, runs `search` there, and gives its value from this side.
    pub(super) fn visit(
        &mut self,
        mv: Option<G::Move>,
        child: G,
        search: impl FnOnce(&mut Self) -> Option<i32>,
    ) -> Option<i32> {
        // Often enough for an evaluator behind a pipe, and too seldom to cost a fast one anything.
        let look_up = self.nodes % 64 == 63;
        if self.nodes >= self.node_limit
            || look_up && (self.stop.is_requested() || self.timer.is_up())
        {
            return None;
        }
        self.nodes += 1;
        self.evaluator.prefetch(&child);
        self.path.push(child);
        let ply = self.ply();
        self.frames[ply].previous = mv;
        self.frames[ply].variation.clear();
        let value = match self.outcome() {
            Some(outcome) => Some(verdict(self.position(), outcome, ply)),
            None if ply == MAX_PLY && self.position().in_check() => Some(0),
            None if ply == MAX_PLY => Some(self.static_score(None)),
            None => search(self),
        };
        self.path.pop();
        value.map(|value| -value)
    }

    /// One return to a position counts inside the tree, where the side that could have deviated has
    /// had its say. A return to a position of the game counts only if it really ends the game.
    fn outcome(&self) -> Option<Outcome> {
        let (position, earlier) = self.path.split_last()?;
        position.outcome_by_rule(earlier, Repetition::First)?;
        position
            .outcome_by_rule(earlier, Repetition::ByRule)
            .or_else(|| position.outcome_by_rule(&earlier[self.root..], Repetition::First))
    }

    /// The static score, from the table if it is there, so that a slow evaluator is asked once.
    pub(super) fn static_score(&mut self, entry: Option<Entry<G::Move>>) -> i32 {
        if let Some(entry) = entry {
            return entry.score.into();
        }
        let position = &self.path[self.path.len() - 1];
        let score = self.evaluator.evaluate(position).centipawns();
        let entry =
            Entry { best: None, value: 0, score: score as i16, depth: 0, bound: Bound::None };
        self.table.put(position.key(), 0, entry);
        score
    }

    /// Stores what the search of the current position found.
    pub(super) fn remember(&mut self, depth: i32, value: i32, best: Option<G::Move>, beta: i32) {
        let bound = match best {
            _ if value >= beta => Bound::Lower,
            Some(_) => Bound::Exact,
            None => Bound::Upper,
        };
        let ply = self.ply();
        let score = self.frames[ply].score.unwrap_or(0) as i16;
        let entry = Entry { best, value: value as i16, score, depth: depth as u8, bound };
        self.table.put(self.position().key(), ply, entry);
    }

    /// Ranks `moves` as the current position's candidates, and counts them.
    pub(super) fn list(&mut self, moves: &[G::Move], first: Option<G::Move>) -> usize {
        let ply = self.ply();
        let (position, frame) = (&self.path[self.root + ply], &mut self.frames[ply]);
        let previous = frame.previous;
        frame.candidates.clear();
        frame
            .candidates
            .extend(moves.iter().map(|&mv| self.order.rank(position, ply, previous, first, mv)));
        moves.len()
    }

    /// Makes `mv`, and the play expected after it, the current position's variation.
    pub(super) fn extend_variation(&mut self, mv: G::Move) {
        let ply = self.ply();
        let (above, below) = self.frames.split_at_mut(ply + 1);
        let variation = &mut above[ply].variation;
        variation.clear();
        variation.push(mv);
        variation.extend_from_slice(&below[0].variation);
    }
}
