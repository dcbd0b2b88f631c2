//! The words after `go`.

use std::time::Duration;

use steinitz_core::Color;

use crate::{Clock, Limits, Stop};

/// The words that a number follows.
const NUMBERED: [&str; 9] =
    ["depth", "nodes", "mate", "movetime", "wtime", "btime", "winc", "binc", "movestogo"];

/// A request to search.
#[derive(Clone, Debug, Default)]
pub(super) struct Go {
    limits: Limits,
    remaining: [Option<Duration>; 2],
    increment: [Duration; 2],
    moves_to_go: Option<u32>,
    infinite: bool,
    /// After `go ponder`, what `ponderhit` requests.
    pub ponderhit: Option<Stop>,
    /// The entries of `searchmoves`.
    pub moves: Vec<String>,
    /// Words that make no sense, which the protocol says to pass over.
    pub strays: Vec<String>,
}

impl Go {
    pub(super) fn parse(words: &[&str]) -> Self {
        let (mut go, mut in_moves) = (Self::default(), false);
        let mut words = words.iter().copied().peekable();
        while let Some(word) = words.next() {
            match word {
                "infinite" => go.infinite = true,
                "ponder" => go.ponderhit = Some(Stop::new()),
                "searchmoves" => in_moves = true,
                _ if NUMBERED.contains(&word) => {
                    in_moves = false;
                    match words.peek().and_then(|word| word.parse().ok()) {
                        Some(number) => {
                            go.set(word, number);
                            words.next();
                        }
                        None => go.strays.push(word.to_owned()),
                    }
                }
                _ if in_moves => go.moves.push(word.to_owned()),
                _ => go.strays.push(word.to_owned()),
            }
        }
        go
    }

    /// A negative number becomes zero, and a huge one the largest there is.
    fn set(&mut self, word: &str, number: f64) {
        let time = Duration::from_millis(number as u64);
        match word {
            "depth" => self.limits.depth = Some(number as u32),
            "nodes" => self.limits.nodes = Some(number as u64),
            "mate" => self.limits.mate = Some(number as u32),
            "movetime" => self.limits.time = Some(time),
            "wtime" => self.remaining[0] = Some(time),
            "btime" => self.remaining[1] = Some(time),
            "winc" => self.increment[0] = time,
            "binc" => self.increment[1] = time,
            _ => self.moves_to_go = Some(number as u32).filter(|&moves| moves > 0),
        }
    }

    pub(super) fn limits(&self, mover: Color) -> Limits {
        let side = mover.index();
        // With only the opponent's clock given, that is the best guess at our own.
        let clock = self.remaining[side].or(self.remaining[1 - side]).map(|remaining| Clock {
            remaining,
            increment: self.increment[side],
            moves_to_go: self.moves_to_go,
        });
        Limits { clock, ..self.limits }
    }

    /// Whether the search ends by itself, once it has stopped pondering.
    pub(super) fn has_end(&self) -> bool {
        !self.infinite && Limits { mate: None, ..self.limits(Color::White) } != Limits::default()
    }

    /// Whether nothing in the request says how long to search.
    pub(super) fn is_bare(&self) -> bool {
        !self.infinite && self.limits(Color::White) == Limits::default()
    }

    /// Whether the answer must still wait, even if the search is over.
    pub(super) fn waits(&self) -> bool {
        self.infinite || self.ponderhit.as_ref().is_some_and(|hit| !hit.is_requested())
    }
}
