//! What a check can find wrong.

use alloc::{string::String, vec::Vec};
use core::{fmt, ops::Deref};

use crate::Gauge;

/// A mistake in one term or step. It displays as a sentence with the cause and the cure.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Fault {
    /// The name of the term or step.
    pub term: &'static str,
    /// What is wrong with it.
    pub cause: Cause,
    /// A position that shows it, as a FEN.
    pub position: Option<String>,
}

/// What is wrong with a term or step.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Cause {
    /// It has neither `read` nor `read_both`.
    NoRead,
    /// It made no difference in any position.
    NeverFires,
    /// It feeds this gauge, which no step after it reads.
    UnreadGauge(Gauge),
    /// It gave a negative index to the table of this name.
    NegativeIndex(String),
    /// It treats the two colours differently.
    Asymmetric,
    /// It is cached, and depends on more than its key's words.
    BeyondKey,
    /// It says different things of the same position.
    KeepsState,
    /// Its integers and its floats are further apart than rounding explains.
    LosesPrecision,
    /// Its score differs from its explanation, for none of those reasons.
    Inconsistent,
    /// An [`Overlap`](crate::Overlap) of the table of this name does not hold.
    FalseOverlap(String),
}

impl Fault {
    /// A term that made no difference in any position.
    #[doc(hidden)]
    pub fn never_fires(term: &'static str) -> Self {
        Self { term, cause: Cause::NeverFires, position: None }
    }
}

impl fmt::Display for Fault {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "`{}` {}", self.term, self.cause)?;
        self.position.iter().try_for_each(|fen| write!(f, " (see {fen})"))
    }
}

impl core::error::Error for Fault {}

impl fmt::Display for Cause {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::NoRead => "never fires: its `impl Term` has neither `read` nor `read_both`",
            Self::NeverFires => {
                "never fires: in no position does it apply, or apply more to one side; mend its \
                 condition, or bring positions that meet it"
            }
            Self::UnreadGauge(gauge) => {
                let (gauge, step) = match gauge {
                    Gauge::Danger => ("danger", "DangerCurve"),
                    Gauge::Chances => ("chances", "Scaling"),
                };
                return write!(
                    f,
                    "feeds the {gauge} gauge, which no step after it reads; add a step that does, \
                     such as `{step}`"
                );
            }
            Self::NegativeIndex(table) => {
                return write!(
                    f,
                    "gives a negative index to `{table}`, which takes it for the last entry; add \
                     an offset, or use `max(0)`"
                );
            }
            Self::FalseOverlap(table) => {
                return write!(
                    f,
                    "claims an overlap for `{table}`, which does not apply as often as the plain \
                     weight; mend its classes, or take it out of `OVERLAPS`"
                );
            }
            Self::Asymmetric => {
                "breaks colour symmetry: it does not say the opposite once the sides are \
                 exchanged; take squares, ranks and directions from the side's own view"
            }
            Self::BeyondKey => {
                "scores differently cached and uncached: it uses more than its key's `words` hold, \
                 such as the squares of `Material::men`; take a wider key, or mend `from_words`"
            }
            Self::KeepsState => "says different things of the same position; it must keep no state",
            Self::LosesPrecision => {
                "makes the float and integer readings disagree beyond rounding; multiply before \
                 you divide, and keep products small"
            }
            Self::Inconsistent => "makes the score differ from its explanation",
        })
    }
}

/// All that a check found, in the stack's order. It displays a line for each, also from `unwrap`.
#[derive(Clone, PartialEq, Eq)]
pub struct Faults(pub(super) Vec<Fault>);

impl Deref for Faults {
    type Target = [Fault];

    fn deref(&self) -> &[Fault] {
        &self.0
    }
}

impl fmt::Display for Faults {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the stack fails its check:")?;
        self.iter().try_for_each(|fault| write!(f, "\n- {fault}"))
    }
}

impl fmt::Debug for Faults {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl core::error::Error for Faults {}
