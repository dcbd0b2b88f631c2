//! Principal variation search, with its pruning and reductions.

use steinitz_core::Game;

use super::{
    order::{Candidate, select},
    value::{INFINITE, WIN, is_decisive},
    walk::{Walk, verdict},
};

/// How far a score may move with each half-move of depth, as the pruning sees it.
const MARGIN: i32 = 110;

/// What decides how hard a position's moves are searched.
#[derive(Clone, Copy)]
struct Node {
    depth: i32,
    /// On the principal variation: its exact value is wanted.
    principal: bool,
    /// The static score; none in check.
    score: Option<i32>,
    /// Better than two half-moves ago.
    improving: bool,
}

impl Node {
    /// Whether a move that comes `index`th and gives no check is too poor to search at all.
    fn prunes<G: Game>(
        self,
        position: &G,
        candidate: Candidate<G::Move>,
        index: usize,
        alpha: i32,
    ) -> bool {
        let Some(score) = self.score.filter(|_| self.depth <= 6) else { return false };
        if candidate.gain > 0 {
            return candidate.loses_material()
                && position.exchange(candidate.mv) < -MARGIN * self.depth;
        }
        let late = (4 + self.depth * self.depth) * if self.improving { 2 } else { 1 };
        index as i32 >= late
            || (score + MARGIN * (self.depth + 1) <= alpha && !is_decisive(alpha))
            || position.exchange(candidate.mv) < -MARGIN / 2 * self.depth
    }

    /// The depth to take from a late move, in whole numbers so that every machine agrees.
    fn reduction(self, index: usize, merit: i32, gives_check: bool) -> i32 {
        let log = |n: u32| (n.pow(4)).ilog2() as i32;
        let base = if self.improving { 150 } else { 270 }
            + log(self.depth as u32) * log(index.min(63) as u32 + 1) * 7 / 2;
        let easing = i32::from(self.principal) + i32::from(gives_check);
        ((base - merit / 24) / 256 - easing).clamp(0, (self.depth - 2).max(0))
    }
}

impl<G: Game> Walk<'_, G> {
    pub(super) fn search(&mut self, depth: i32, mut alpha: i32, mut beta: i32) -> Option<i32> {
        if depth <= 0 {
            return self.quiesce(alpha, beta);
        }
        let (ply, position, principal) = (self.ply(), self.position().clone(), beta - alpha > 1);
        if ply > 0 {
            // No line from here can beat a win that is already nearer.
            (alpha, beta) = (alpha.max(ply as i32 - WIN), beta.min(WIN - ply as i32));
            if alpha >= beta {
                return Some(alpha);
            }
        }
        let entry = self.table.get(position.key(), ply);
        if let Some(entry) = entry
            && !principal
            && i32::from(entry.depth) >= depth
            && entry.settles(beta)
        {
            return Some(entry.value.into());
        }

        let score = (!position.in_check()).then(|| self.static_score(entry));
        self.frames[ply].score = score;
        self.order.forget_killer(ply + 1);
        let improving = score.is_some() && (ply < 2 || score > self.frames[ply - 2].score);
        let mut node = Node { depth, principal, score, improving };

        // Generated before any pruning, so that a stalemate is never taken for its static score.
        let moves = position.legal_moves();
        if moves.is_empty() {
            return Some(verdict(&position, position.outcome_without_moves(), ply));
        }
        if let Some(score) = score.filter(|_| !principal && !is_decisive(beta)) {
            let better =
                entry.filter(|entry| entry.settles(score) && !is_decisive(entry.value.into()));
            let estimate = better.map_or(score, |entry| entry.value.into());
            if depth <= 6 && estimate - MARGIN * depth + MARGIN / 2 * i32::from(improving) >= beta {
                return Some(estimate);
            }
            if depth >= 2
                && estimate >= beta
                && self.frames[ply].previous.is_some()
                && let Some(child) = position.after_null_move()
            {
                let depth = depth - 3 - depth / 4 - ((estimate - beta) / (2 * MARGIN)).min(2);
                let value = self.visit(None, child, |walk| walk.search(depth, -beta, 1 - beta))?;
                if value >= beta {
                    return Some(if is_decisive(value) { beta } else { value });
                }
            }
        }

        let first = entry.and_then(|entry| entry.best);
        if ply == 0 {
            self.list(&self.root_moves.clone(), Some(self.root_moves[0]));
        } else {
            self.list(&moves, first);
            // With no move to try first, a shallower search finds one more cheaply.
            node.depth -= i32::from(depth >= 4 && first.is_none());
        }
        self.search_moves(&position, node, alpha, beta)
    }

    fn search_moves(&mut self, position: &G, node: Node, mut alpha: i32, beta: i32) -> Option<i32> {
        let ply = self.ply();
        let previous = self.frames[ply].previous;
        let (mut best, mut best_move) = (-INFINITE, None);
        for index in 0..self.frames[ply].candidates.len() {
            let candidate = select(&mut self.frames[ply].candidates[index..]);
            let (mv, child) = (candidate.mv, position.after(candidate.mv));
            let gives_check = child.in_check();
            // A loss is only ever claimed after every move has been searched.
            if ply > 0
                && !is_decisive(best)
                && !gives_check
                && node.prunes(position, candidate, index, alpha)
            {
                continue;
            }

            // Sound checks cost no depth, until the line is half as long again as planned.
            let extends = gives_check
                && 2 * (ply as i32 + node.depth) < 3 * self.iteration
                && position.exchange(mv) >= 0;
            let depth = node.depth - 1 + i32::from(extends);
            let reduces = index > usize::from(node.principal)
                && (candidate.gain == 0 || candidate.loses_material());
            let reduction = if reduces {
                node.reduction(index, self.order.merit(position, previous, mv), gives_check)
            } else {
                0
            };
            let value = self.visit(Some(mv), child, |walk| {
                if index > 0 {
                    let mut value = walk.search(depth - reduction, -alpha - 1, -alpha)?;
                    if -value > alpha && reduction > 0 {
                        value = walk.search(depth, -alpha - 1, -alpha)?;
                    }
                    if -value <= alpha || !node.principal {
                        return Some(value);
                    }
                }
                walk.search(depth, -beta, -alpha)
            })?;

            best = best.max(value);
            if value > alpha {
                (alpha, best_move) = (value, Some(mv));
                self.extend_variation(mv);
                if ply == 0 {
                    self.promote(mv, value);
                }
            }
            if value >= beta {
                if candidate.gain == 0 {
                    let tried = &self.frames[ply].candidates[..=index];
                    self.order.reward(position, ply, previous, node.depth, mv, tried);
                }
                break;
            }
        }
        self.remember(node.depth, best, best_move, beta);
        Some(best)
    }

    /// Makes `mv` the move to play, even if this iteration is never finished.
    fn promote(&mut self, mv: G::Move, value: i32) {
        self.best = Some((value, self.frames[0].variation.clone()));
        self.root_moves.sort_by_key(|&other| other != mv);
    }
}
