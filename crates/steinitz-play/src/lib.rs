#![doc = include_str!("../README.md")]

mod contest;
mod engine;
mod label;
mod line;
mod openings;
mod played;
mod pool;
mod search;
mod selfplay;
mod stop;
mod uci;

pub use contest::{Elo, Match, Pair, Player, Sprt, Tally};
#[doc(hidden)]
pub use engine::replies;
pub use engine::{Engine, EngineError, PipedEvaluator};
pub use label::{Answer, Labeler, Question, fit_scale};
#[doc(hidden)]
pub use label::{Journal, JournalError};
pub use line::Line;
pub use openings::Openings;
pub use played::{Forfeit, Played};
pub use search::{Clock, Limits, Report, Search, Value};
pub use selfplay::SelfPlay;
pub use stop::Stop;
pub use uci::Server;

/// Stream number `stream` of a seed. Neighboring seeds and streams are unrelated.
fn random(seed: u64, stream: u64) -> fastrand::Rng {
    let mixed = fastrand::Rng::with_seed(seed).u64(..) ^ stream;
    fastrand::Rng::with_seed(mixed).fork()
}
