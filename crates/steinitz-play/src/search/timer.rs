//! The time that one search has used.

use std::time::{Duration, Instant};

use super::Limits;
use crate::Stop;

/// How a search keeps time, whatever its limits.
#[derive(Clone, Debug)]
pub(crate) struct Timing {
    /// Kept back from a clock, for the answer's way to it.
    pub overhead: Duration,
    /// No time counts until this is requested, as when pondering.
    pub from: Option<Stop>,
}

impl Default for Timing {
    fn default() -> Self {
        Self { overhead: Duration::from_millis(30), from: None }
    }
}

pub(super) struct Timer {
    started: Instant,
    /// The time that went by before any counted.
    free: Duration,
    awaited: Option<Stop>,
    late: Duration,
    up: Duration,
}

impl Timer {
    pub(super) fn start(limits: Limits, timing: &Timing) -> Self {
        let ((late, up), awaited) = (limits.budget(timing.overhead), timing.from.clone());
        Self { started: Instant::now(), free: Duration::ZERO, awaited, late, up }
    }

    pub(super) fn elapsed(&self) -> Duration {
        self.started.elapsed()
    }

    /// Whether it is too late to start an iteration.
    pub(super) fn is_late(&mut self) -> bool {
        self.has_spent(self.late)
    }

    /// Whether the search must break off.
    pub(super) fn is_up(&mut self) -> bool {
        self.has_spent(self.up)
    }

    fn has_spent(&mut self, time: Duration) -> bool {
        let elapsed = self.elapsed();
        if self.awaited.take_if(|signal| signal.is_requested()).is_some() {
            self.free = elapsed;
        }
        self.awaited.is_none() && elapsed.saturating_sub(self.free) >= time
    }
}
