//! The base of Python's `Evaluator`, whose most frequent call so needs no frame of Python code.

use std::sync::{Mutex, MutexGuard, PoisonError};

use pyo3::{
    exceptions::PyAttributeError,
    prelude::*,
    types::{PyDict, PyTuple},
};

use crate::Stack;

/// Holds an evaluator's current stack.
#[pyclass(frozen, subclass, module = "steinitz._native")]
#[derive(Default)]
pub(crate) struct Scorer(Mutex<Option<Py<Stack>>>);

impl Scorer {
    fn held(&self) -> MutexGuard<'_, Option<Py<Stack>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[pymethods]
impl Scorer {
    #[new]
    #[pyo3(signature = (*_args, **_kwargs))]
    fn new(_args: &Bound<'_, PyTuple>, _kwargs: Option<&Bound<'_, PyDict>>) -> Self {
        Self::default()
    }

    #[getter(_stack)]
    fn stack(&self, py: Python<'_>) -> PyResult<Py<Stack>> {
        let stack = self.held().as_ref().map(|stack| stack.clone_ref(py));
        stack.ok_or_else(|| PyAttributeError::new_err("the evaluator's `__init__` was not called"))
    }

    #[setter(_stack)]
    fn set_stack(&self, stack: Py<Stack>) {
        *self.held() = Some(stack);
    }

    /// The score of a board or a FEN in centipawns, by default for the side to move.
    ///
    /// `perspective` may also be "white" or "black". A FEN that needs mending, such as one with a
    /// stale castling right, gives a warning.
    ///
    /// Raises:
    ///     ValueError: If `board` is no legal position of the game.
    #[pyo3(signature = (board, perspective = "side"))]
    fn evaluate(&self, board: &Bound<'_, PyAny>, perspective: &str) -> PyResult<i32> {
        self.stack(board.py())?.get().evaluate(board, perspective)
    }
}
