#![doc = include_str!("../README.md")]
// Parts of the search serve only the games.
#![cfg_attr(not(feature = "games"), allow(dead_code))]

mod line;
mod openings;
mod search;
mod stop;

pub use line::Line;
pub use openings::Openings;
pub use search::{Clock, Limits, OutOfMemory, Report, Search, Value};
pub use stop::Stop;

#[cfg(feature = "games")]
mod contest;
#[cfg(feature = "games")]
mod engine;
#[cfg(feature = "games")]
mod kept;
#[cfg(feature = "games")]
mod label;
#[cfg(feature = "games")]
mod played;
#[cfg(feature = "games")]
mod pool;
#[cfg(feature = "games")]
mod selfplay;
#[cfg(feature = "games")]
mod uci;

#[cfg(feature = "games")]
pub use self::{
    contest::{Elo, Match, Pair, Player, Sprt, Tally},
    engine::{Engine, EngineError, PipedEvaluator},
    label::{Answer, Labeler, Question, fit_scale},
    played::{Forfeit, Played},
    selfplay::SelfPlay,
    uci::Server,
};
#[cfg(feature = "games")]
#[doc(hidden)]
pub use self::{
    engine::replies,
    kept::{Journal, JournalError, KeptGame, Seen, Series, Settings},
    label::{LabelJournal, Verdict},
};

/// Stream number `stream` of a seed. Neighboring seeds and streams are unrelated.
fn random(seed: u64, stream: u64) -> fastrand::Rng {
    let mixed = fastrand::Rng::with_seed(seed).u64(..) ^ stream;
    fastrand::Rng::with_seed(mixed).fork()
}
