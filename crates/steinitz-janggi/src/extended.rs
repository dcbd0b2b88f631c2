//! Stacks of a user's own: the names of their types, and their check.

use crate::{Faults, Model, Position, Then, With, stacks::*};

/// The type of `standard().with(terms)`.
pub type StandardWith<T> = With<Standard, T>;
/// The type of `standard().then(steps)`.
pub type StandardThen<S> = Then<Standard, S>;

/// The type of `parametric().with(terms)`.
pub type ParametricWith<T> = With<Parametric, T>;
/// The type of `parametric().then(steps)`.
pub type ParametricThen<S> = Then<Parametric, S>;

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
/// use steinitz_janggi::terms::Tempo;
///
/// steinitz_janggi::check(&steinitz_janggi::material().with(Tempo)).unwrap();
/// ```
///
/// # Errors
/// A [`Fault`](crate::Fault) for each term and cause.
// Inline, so that only those who call it compile it.
#[inline]
pub fn check(stack: &dyn Model<Position>) -> Result<(), Faults> {
    crate::check_with(stack, &[])
}
