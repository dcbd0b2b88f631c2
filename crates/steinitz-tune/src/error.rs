//! Why a tune cannot start or go on.

/// Why a tune cannot start or resume.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// There is no position to train on.
    #[error("there are no positions to train on")]
    NoPositions,
    /// An option is outside its range.
    #[error("{0}")]
    Option(&'static str),
    /// A name to freeze or to tune matches no weight.
    #[error("no weight is called `{name}`; the stack's terms are {terms}")]
    UnknownName {
        /// The name as given.
        name: String,
        /// The terms that have weights, as a list in words.
        terms: String,
    },
    /// Every weight is frozen.
    #[error("every weight is frozen, so there is nothing to tune")]
    AllFrozen,
    /// K was to be fitted, and no position has a game result.
    #[error("K can only be fitted to game results, and these positions have none")]
    NoResults,
    /// The float reading is not the evaluation that an engine would get.
    #[error(
        "the float and integer readings disagree beyond rounding: {float:.1} against {integer} \
         for {fen}; look for a term that divides before it multiplies, overflows or keeps state, which \
         the stack's `check` names"
    )]
    Disagreement {
        /// The position where they differ most.
        fen: String,
        /// Its integer score for White.
        integer: i32,
        /// Its float score for White.
        float: f64,
    },
    /// The bytes are no checkpoint that this version can read.
    #[error("this is no checkpoint, or it is damaged or from another version")]
    DamagedCheckpoint,
    /// The checkpoint belongs to another tune.
    #[error("the checkpoint was made with other data, weights or options")]
    ForeignCheckpoint,
    /// The system would not start the worker threads.
    #[error("cannot start threads: {0}")]
    Threads(String),
}
