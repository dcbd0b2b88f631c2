//! The native half of the Python package. `python/steinitz` gives it its public face.

mod batch;
mod boards;
mod engine;
mod scorer;
mod tuning;

use std::{ffi::CString, fmt::Display, io::Write, path::PathBuf};

use pyo3::{
    exceptions::{PyOSError, PyUserWarning, PyValueError},
    prelude::*,
    types::PyByteArray,
};
use steinitz_core::{Game, Perspective, Weights};
use steinitz_data::{Input, Output};

use crate::{batch::Reading, engine::Engine};

/// A stack of either game. It never changes, so threads may share it.
#[pyclass(frozen, module = "steinitz._native")]
struct Stack(Either);

enum Either {
    Chess(Engine<steinitz::Position>),
    Janggi(Engine<steinitz_janggi::Position>),
}

/// Does the same with either game's engine.
macro_rules! either {
    ($stack:expr, $engine:ident => $work:expr) => {
        match &$stack.0 {
            Either::Chess($engine) => $work,
            Either::Janggi($engine) => $work,
        }
    };
}

impl Stack {
    fn evaluate(&self, board: &Bound<'_, PyAny>, perspective: &str) -> PyResult<i32> {
        either!(self, engine => engine.evaluate(board, view(perspective)?))
    }
}

#[pymethods]
impl Stack {
    #[new]
    fn new(game: &str, name: &str, rules: Option<&str>) -> PyResult<Self> {
        Ok(Self(match &*game.to_lowercase() {
            steinitz::Position::NAME => Either::Chess(Engine::new(name, rules, None)?),
            steinitz_janggi::Position::NAME => Either::Janggi(Engine::new(name, rules, None)?),
            _ => {
                return Err(bad(format_args!("there is no game `{game}`; choose chess or janggi")));
            }
        }))
    }

    /// The stack that a weight file's text names, with those weights.
    #[staticmethod]
    fn from_toml(py: Python<'_>, text: &str, source: &str, rules: Option<&str>) -> PyResult<Self> {
        let weights = Weights::from_toml(text).map_err(|e| bad(format_args!("{source}: {e}")))?;
        let (name, file) = (weights.stack(), Some((py, source, &weights)));
        Ok(Self(match weights.game() {
            steinitz_janggi::Position::NAME => Either::Janggi(Engine::new(name, rules, file)?),
            _ => Either::Chess(Engine::new(name, rules, file)?),
        }))
    }

    #[staticmethod]
    fn load(py: Python<'_>, path: PathBuf, rules: Option<&str>) -> PyResult<Self> {
        let text = py.detach(|| Input::open(&path)?.into_string()).map_err(file_error)?;
        Self::from_toml(py, &text, &path.display().to_string(), rules)
    }

    fn to_toml(&self) -> String {
        either!(self, engine => engine.model.weights().to_toml())
    }

    fn save(&self, path: PathBuf) -> PyResult<()> {
        let mut output = Output::create(path, &[""; 0]).map_err(file_error)?;
        output.write_all(self.to_toml().as_bytes())?;
        output.finish().map_err(file_error)
    }

    /// The names of the game, the stack and the rules.
    fn names(&self) -> (&'static str, &'static str, String) {
        either!(self, engine => engine.names())
    }

    fn explain(&self, board: &Bound<'_, PyAny>) -> PyResult<String> {
        either!(self, engine => engine.explain(board))
    }

    fn assess(&self, board: &Bound<'_, PyAny>) -> PyResult<String> {
        either!(self, engine => engine.assess(board))
    }

    fn draw(&self, board: &Bound<'_, PyAny>, of_terms: bool, as_page: bool) -> PyResult<String> {
        either!(self, engine => engine.draw(board, of_terms, as_page))
    }

    /// The names of the columns, and the rows as native 32-bit integers.
    fn many<'py>(
        &self,
        boards: &Bound<'py, PyAny>,
        reading: &str,
        perspective: &str,
        threads: usize,
    ) -> PyResult<(Vec<String>, Bound<'py, PyByteArray>)> {
        let (reading, view) = (Reading::named(reading)?, view(perspective)?);
        either!(self, engine => batch::table(engine, boards, reading, view, threads))
    }

    /// The tuned weight file's text, and a summary in JSON.
    fn tune(&self, py: Python<'_>, request: tuning::Request<'_>) -> PyResult<(String, String)> {
        either!(self, engine => tuning::tune(py, engine, request))
    }
}

fn view(name: &str) -> PyResult<Perspective> {
    match name {
        "side" => Ok(Perspective::SideToMove),
        "white" | "cho" => Ok(Perspective::White),
        "black" | "han" => Ok(Perspective::Black),
        _ => Err(bad(format_args!("the perspective is side, white or black, and not `{name}`"))),
    }
}

/// The error for bad input.
fn bad(cause: impl Display) -> PyErr {
    PyValueError::new_err(cause.to_string())
}

/// What the system refuses is an `OSError`, and what a file holds a `ValueError`.
fn file_error(error: steinitz_data::Error) -> PyErr {
    use steinitz_data::Error::{Read, Write};
    match &error {
        Read { cause, .. } | Write { cause, .. } if cause.raw_os_error().is_some() => {
            std::io::Error::new(cause.kind(), error.to_string()).into()
        }
        Write { .. } => PyOSError::new_err(error.to_string()),
        _ => bad(error),
    }
}

/// Warns at the line that called the package's Python code.
fn warn(py: Python<'_>, text: impl Display) -> PyResult<()> {
    warn_above(py, text, 1)
}

/// Warns above so many frames of the package's own.
fn warn_above(py: Python<'_>, text: impl Display, frames: i32) -> PyResult<()> {
    let text = CString::new(text.to_string().replace('\0', " "))?;
    PyErr::warn(py, &py.get_type::<PyUserWarning>(), &text, frames + 1)
}

#[pymodule]
fn _native(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add("VERSION", env!("CARGO_PKG_VERSION"))?;
    module.add_class::<scorer::Scorer>()?;
    module.add_class::<Stack>()
}
