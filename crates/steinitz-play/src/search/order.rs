//! Move ordering: the table's move, good captures, killers, quiet moves by history, bad captures.

use std::collections::TryReserveError;

use steinitz_core::Game;

use super::{MAX_PLY, filled};

const HISTORY_LIMIT: i32 = 8_192;
const KILLER: i32 = 1 << 20;
const CAPTURE: i32 = 1 << 24;

/// A move that waits to be searched.
#[derive(Clone, Copy, Debug)]
pub(super) struct Candidate<M> {
    pub mv: M,
    pub gain: i32,
    pub rank: i32,
}

impl<M> Candidate<M> {
    pub(super) const fn loses_material(&self) -> bool {
        self.rank < -CAPTURE / 2
    }
}

/// Swaps the best candidate to the front. Most nodes need one or two, so sorting would be waste.
pub(super) fn select<M: Copy>(candidates: &mut [Candidate<M>]) -> Candidate<M> {
    let mut best = 0;
    for (index, candidate) in candidates.iter().enumerate() {
        if candidate.rank > candidates[best].rank {
            best = index;
        }
    }
    candidates.swap(0, best);
    candidates[0]
}

/// What the search has learned about quiet moves.
#[derive(Clone, Debug)]
pub(super) struct Order<G: Game> {
    /// By side, origin and destination.
    history: Vec<i16>,
    /// By side, the previous move's destination, and a move's origin and destination.
    replies: Vec<i16>,
    killers: [Option<G::Move>; MAX_PLY + 1],
}

impl<G: Game> Order<G> {
    const SQUARES: usize = G::FILES as usize * G::RANKS as usize;
    const MOVES: usize = 2 * Self::SQUARES * Self::SQUARES;

    pub(super) fn new() -> Result<Self, TryReserveError> {
        Ok(Self {
            history: filled(0, Self::MOVES)?,
            replies: filled(0, Self::MOVES * Self::SQUARES)?,
            killers: [None; MAX_PLY + 1],
        })
    }

    pub(super) fn clear(&mut self) {
        self.history.fill(0);
        self.replies.fill(0);
        self.killers.fill(None);
    }

    pub(super) fn forget_killer(&mut self, ply: usize) {
        self.killers[ply] = None;
    }

    fn indices(position: &G, previous: Option<G::Move>, mv: G::Move) -> (usize, Option<usize>) {
        let (from, to) = G::move_squares(mv);
        let side = position.side_to_move().index();
        let index = (side * Self::SQUARES + usize::from(from)) * Self::SQUARES + usize::from(to);
        (index, previous.map(|mv| usize::from(G::move_squares(mv).1) * Self::MOVES + index))
    }

    /// How well a quiet move has done, within twice `HISTORY_LIMIT` either way.
    pub(super) fn merit(&self, position: &G, previous: Option<G::Move>, mv: G::Move) -> i32 {
        let (index, reply) = Self::indices(position, previous, mv);
        i32::from(self.history[index]) + reply.map_or(0, |reply| self.replies[reply].into())
    }

    pub(super) fn rank(
        &self,
        position: &G,
        ply: usize,
        previous: Option<G::Move>,
        first: Option<G::Move>,
        mv: G::Move,
    ) -> Candidate<G::Move> {
        let gain = position.gain(mv);
        let rank = if first == Some(mv) {
            i32::MAX
        } else if gain > 0 {
            let exchange = position.exchange(mv);
            (if exchange >= 0 { CAPTURE } else { -CAPTURE }) + 2 * gain + exchange
        } else if self.killers[ply] == Some(mv) {
            KILLER
        } else {
            self.merit(position, previous, mv)
        };
        Candidate { mv, gain, rank }
    }

    /// Credits the quiet move that refuted a position, and debits those tried before it.
    pub(super) fn reward(
        &mut self,
        position: &G,
        ply: usize,
        previous: Option<G::Move>,
        depth: i32,
        best: G::Move,
        tried: &[Candidate<G::Move>],
    ) {
        self.killers[ply] = Some(best);
        let size = (200 * depth).min(1_600);
        for candidate in tried.iter().filter(|candidate| candidate.gain == 0) {
            let bonus = if candidate.mv == best { size } else { -size };
            // Old lessons fade as new ones come, which also keeps the value within the limit.
            let learn = |value: &mut i16| {
                *value += (bonus - i32::from(*value) * size / HISTORY_LIMIT) as i16;
            };
            let (index, reply) = Self::indices(position, previous, candidate.mv);
            learn(&mut self.history[index]);
            if let Some(reply) = reply {
                learn(&mut self.replies[reply]);
            }
        }
    }
}
