//! When a search stops.

use std::time::Duration;

/// A player's clock.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Clock {
    /// The time left.
    pub remaining: Duration,
    /// The time added after each move.
    pub increment: Duration,
    /// The moves left until more time comes, if any does.
    pub moves_to_go: Option<u32>,
}

impl Clock {
    /// A clock for the rest of the game.
    pub fn new(remaining: Duration, increment: Duration) -> Self {
        Self { remaining, increment, moves_to_go: None }
    }
}

/// Limits on one search, which stops at the first that it reaches. The default has none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Limits {
    /// The last iteration, in half-moves.
    pub depth: Option<u32>,
    /// The most positions to visit.
    pub nodes: Option<u64>,
    /// A fixed time for the move.
    pub time: Option<Duration>,
    /// The mover's clock, of which the search takes a share.
    pub clock: Option<Clock>,
    /// Stop on finding a win in this many moves or fewer.
    pub mate: Option<u32>,
}

impl Limits {
    /// A search to a fixed depth.
    pub fn depth(depth: u32) -> Self {
        Self { depth: Some(depth), ..Self::default() }
    }

    /// A search of a fixed number of nodes.
    pub fn nodes(nodes: u64) -> Self {
        Self { nodes: Some(nodes), ..Self::default() }
    }

    /// A search for a fixed time.
    pub fn time(time: Duration) -> Self {
        Self { time: Some(time), ..Self::default() }
    }

    /// A search on a clock.
    pub fn clock(clock: Clock) -> Self {
        Self { clock: Some(clock), ..Self::default() }
    }

    /// A table size that suits a game of such searches. A small table stays in the processor's cache.
    pub(crate) fn megabytes(&self) -> usize {
        self.nodes.map_or(16, |nodes| (nodes / 4_000).clamp(1, 64) as usize)
    }

    /// The time after which no iteration starts, and the time at which the search breaks off.
    pub(super) fn budget(&self, overhead: Duration) -> (Duration, Duration) {
        let fixed = self.time.unwrap_or(Duration::MAX);
        let Some(clock) = self.clock else { return (fixed, fixed) };
        let usable = clock.remaining.saturating_sub(overhead);
        let moves = clock.moves_to_go.unwrap_or(25).clamp(1, 25);
        let share = (usable / moves).saturating_add(clock.increment / 4 * 3);
        let hard = share.saturating_mul(3).min(usable / 2).min(fixed);
        ((share / 3 * 2).min(hard), hard)
    }
}
