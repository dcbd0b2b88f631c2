//! What a tune's user should hear of, though it ran to its end.

use std::fmt;

use steinitz_core::{Fault, Layout};

use crate::{Error, Losses};

/// Something amiss in a finished tune. It displays as a sentence.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Warning {
    /// A term fails the stack's check, or no training position uses it.
    Fault(Fault),
    /// No epoch did better in validation than the starting weights, so those were kept.
    StartKept,
    /// The last epoch's weights were kept, as the options ask, though they do not beat the start.
    NoGain,
    /// The readings, which agreed at the start, differ under the tuned weights.
    Disagreement(Error),
}

impl Warning {
    /// `losses` are those of the weights that were kept.
    pub(crate) fn of_progress(history: &[Losses], kept: usize, losses: Losses) -> Option<Self> {
        let judged = |losses: Losses| losses.validation.unwrap_or(losses.training);
        match history {
            [_] => None,
            _ if kept == 0 => Some(Self::StartKept),
            _ => (judged(losses) >= judged(history[0])).then_some(Self::NoGain),
        }
    }
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Fault(fault) => fault.fmt(f),
            Self::StartKept => {
                f.write_str("no epoch beat the starting weights in validation, so they are kept")
            }
            Self::NoGain => f.write_str("the tuned weights do not beat the starting weights"),
            Self::Disagreement(error) => write!(f, "under the tuned weights, {error}"),
        }
    }
}

/// The terms that were to be tuned, that no position uses, and that have no `known` fault.
pub(crate) fn idle_terms(
    layout: &Layout,
    uses: &[u64],
    moves: impl Fn(usize) -> bool,
    known: &[Fault],
) -> Vec<Fault> {
    let terms = layout.fields().chunk_by(|a, b| a.term() == b.term());
    let idle = terms.filter(|fields| {
        let indices = || fields.iter().flat_map(|field| field.indices());
        indices().any(&moves)
            && indices().all(|index| uses[index] == 0)
            && known.iter().all(|fault| fault.term != fields[0].term())
    });
    idle.map(|fields| Fault::never_fires(fields[0].term())).collect()
}
