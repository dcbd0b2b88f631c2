//! Names for the types of extended stacks.

use crate::{Sealed, Stack};

/// The type of a stack `Base` after [`with`](Stack::with) has added the terms `T`.
pub type With<Base, T> =
    Stack<<Base as Parts>::Domain, (<Base as Parts>::Terms, T), <Base as Parts>::Steps>;

/// The type of a stack `Base` after [`then`](Stack::then) has added the steps `S`. It nests with
/// [`With`], in the order of the calls.
pub type Then<Base, S> =
    Stack<<Base as Parts>::Domain, <Base as Parts>::Terms, (<Base as Parts>::Steps, S)>;

/// A stack's three type parameters.
pub trait Parts {
    type Domain;
    type Terms;
    type Steps;
}

impl<D, T, S> Parts for Stack<D, T, S> {
    type Domain = D;
    type Terms = T;
    type Steps = S;
}

impl<D, T, S> Sealed for Stack<D, T, S> {}
