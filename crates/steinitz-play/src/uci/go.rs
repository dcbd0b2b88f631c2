//! The words after `go`.

use std::time::Duration;

use steinitz_core::Color;

use crate::{Clock, Limits};

/// A request to search. Words that make no sense are passed over, as the protocol asks.
#[derive(Clone, Debug, Default)]
pub(super) struct Go {
    limits: Limits,
    remaining: [Option<Duration>; 2],
    increment: [Duration; 2],
    moves_to_go: Option<u32>,
    /// The answer must wait for `stop` or `ponderhit`.
    pub waits: bool,
    /// The words after `searchmoves`.
    pub moves: Vec<String>,
}

impl Go {
    pub(super) fn parse(words: &[&str]) -> Self {
        let mut go = Self::default();
        for (index, &word) in words.iter().enumerate() {
            // A negative number becomes zero, and a huge one the largest there is.
            let number = words.get(index + 1).and_then(|word| word.parse::<f64>().ok());
            let time = number.map(|number| Duration::from_millis(number as u64));
            match word {
                "depth" => go.limits.depth = number.map(|number| number as u32),
                "nodes" => go.limits.nodes = number.map(|number| number as u64),
                "mate" => go.limits.mate = number.map(|number| number as u32),
                "movetime" => go.limits.time = time,
                "wtime" => go.remaining[0] = time,
                "btime" => go.remaining[1] = time,
                "winc" => go.increment[0] = time.unwrap_or_default(),
                "binc" => go.increment[1] = time.unwrap_or_default(),
                "movestogo" => {
                    go.moves_to_go = number.map(|number| number as u32).filter(|&moves| moves > 0)
                }
                "infinite" | "ponder" => go.waits = true,
                "searchmoves" => {
                    go.moves = words[index + 1..].iter().map(|&word| word.to_owned()).collect()
                }
                _ => {}
            }
        }
        go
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

    /// Whether the search might go on until it is stopped.
    pub(super) fn is_endless(&self) -> bool {
        self.waits || Limits { mate: None, ..self.limits(Color::White) } == Limits::default()
    }
}
