//! Stacks of a user's own: the names of their types, and their check.

use crate::{Faults, Model, Position, Then, With, stacks::*};

/// The type of `standard().with(terms)`.
pub type StandardWith<T> = With<Standard, T>;
/// The type of `standard().then(steps)`.
pub type StandardThen<S> = Then<Standard, S>;

/// The type of `fast().with(terms)`.
pub type FastWith<T> = With<Fast, T>;
/// The type of `fast().then(steps)`.
pub type FastThen<S> = Then<Fast, S>;

/// The type of `classic().with(terms)`.
pub type ClassicWith<T> = With<Classic, T>;
/// The type of `classic().then(steps)`.
pub type ClassicThen<S> = Then<Classic, S>;

/// The type of `material().with(terms)`.
pub type MaterialCountWith<T> = With<MaterialCount, T>;
/// The type of `material().then(steps)`.
pub type MaterialCountThen<S> = Then<MaterialCount, S>;

/// Checks every term and step of a stack, for your tests. See [`check_with`](crate::check_with)
/// for what it finds, and for a term so rare that random games do not reach it.
///
/// ```
/// use steinitz::terms::{DangerCurve, KingAttackers};
///
/// let unread = steinitz::material().with(KingAttackers);
/// let faults = steinitz::check(&unread).unwrap_err();
/// assert!(faults[0].to_string().starts_with("`king_attackers` feeds the danger gauge"));
///
/// steinitz::check(&unread.then(DangerCurve)).unwrap();
/// ```
///
/// # Errors
/// A [`Fault`](crate::Fault) for each term and cause.
// Inline, so that only those who call it compile it.
#[inline]
pub fn check(stack: &dyn Model<Position>) -> Result<(), Faults> {
    crate::check_with(stack, &[])
}
