//! One game's stack under one rule set.

use std::sync::{Mutex, MutexGuard, PoisonError};

use pyo3::prelude::*;
use steinitz_core::{Model, Perspective, Weights};
use steinitz_data::Readable;
use steinitz_report::{Detail, Picture, Verdict, json, table};

use crate::{
    bad,
    boards::{FromBoard, Given},
    warn, warn_above,
};

/// A game with its ready stacks.
pub(crate) trait Playable: Readable + FromBoard {
    const STACKS: &[&str];
    const BY_NAME: fn(&str) -> Option<Box<dyn Model<Self>>>;
}

impl Playable for steinitz::Position {
    const STACKS: &[&str] = steinitz::STACKS;
    const BY_NAME: fn(&str) -> Option<Box<dyn Model<Self>>> = steinitz::by_name;
}

impl Playable for steinitz_janggi::Position {
    const STACKS: &[&str] = steinitz_janggi::STACKS;
    const BY_NAME: fn(&str) -> Option<Box<dyn Model<Self>>> = steinitz_janggi::by_name;
}

pub(crate) struct Engine<G: Playable> {
    pub(crate) model: Box<dyn Model<G>>,
    pub(crate) rules: G::Rules,
    /// A score needs caches of its own. Each call borrows a copy, so that no call waits for another.
    idle: Mutex<Vec<Box<dyn Model<G>>>>,
}

impl<G: Playable> Engine<G> {
    /// The ready stack of this name, with the weights of a named `file` if there is one.
    pub(crate) fn new(
        name: &str,
        rules: Option<&str>,
        file: Option<(Python<'_>, &str, &Weights)>,
    ) -> PyResult<Self> {
        let source = file.map(|(_, source, _)| format!("{source}: ")).unwrap_or_default();
        let mut model = G::BY_NAME(name).ok_or_else(|| {
            let known = G::STACKS.join(", ");
            bad(format_args!("{source}{} has no stack `{name}`; it has {known}", G::NAME))
        })?;
        let rules = rules.map_or(Ok(G::Rules::default()), |name| {
            name.parse().map_err(|_| {
                let known = Vec::from_iter(G::RULES.iter().map(ToString::to_string)).join(", ");
                bad(format_args!("{} has no rule set `{name}`; it has {known}", G::NAME))
            })
        })?;
        if let Some((py, _, weights)) = file {
            let warnings = model.set_weights(weights);
            for warning in warnings.map_err(|error| bad(format_args!("{source}{error}")))? {
                warn(py, format_args!("{source}{warning}"))?;
            }
        }
        Ok(Self { model, rules, idle: Mutex::default() })
    }

    pub(crate) fn names(&self) -> (&'static str, &'static str, String) {
        (G::NAME, self.model.layout().stack(), self.rules.to_string())
    }

    fn idle(&self) -> MutexGuard<'_, Vec<Box<dyn Model<G>>>> {
        self.idle.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Lends `work` a copy of the stack.
    pub(crate) fn lend<T>(&self, work: impl FnOnce(&mut dyn Model<G>) -> T) -> T {
        let spare = self.idle().pop();
        let mut model = spare.unwrap_or_else(|| self.model.clone());
        let done = work(&mut *model);
        self.idle().push(model);
        done
    }

    /// `frames` of the package's Python code lie between this and its caller.
    fn position(&self, board: &Bound<'_, PyAny>, frames: i32) -> PyResult<G> {
        let (position, repairs) = Given::<G>::of(board)?.read(self.rules).map_err(bad)?;
        repairs.iter().try_for_each(|repair| warn_above(board.py(), repair, frames))?;
        Ok(position)
    }

    pub(crate) fn evaluate(&self, board: &Bound<'_, PyAny>, view: Perspective) -> PyResult<i32> {
        let position = self.position(board, 0)?;
        let side = view.maximizer(position.side_to_move());
        Ok(self.lend(|model| model.evaluate_for(&position, side)).centipawns())
    }

    pub(crate) fn explain(&self, board: &Bound<'_, PyAny>) -> PyResult<String> {
        let position = self.position(board, 1)?;
        let explanation = self.model.explain(&position);
        let mut value = json::explanation(&position, &explanation);
        value["text"] = table::<G>(&explanation, Detail::Terms).trim_end().into();
        Ok(value.to_string())
    }

    pub(crate) fn assess(&self, board: &Bound<'_, PyAny>) -> PyResult<String> {
        let position = self.position(board, 1)?;
        let assessment = self.model.assess(&position);
        Ok(json::assessment_in_full(&Verdict::new(&position, &assessment)).to_string())
    }

    pub(crate) fn draw(
        &self,
        board: &Bound<'_, PyAny>,
        of_terms: bool,
        as_page: bool,
    ) -> PyResult<String> {
        let position = self.position(board, 1)?;
        if of_terms {
            let explanation = self.model.explain(&position);
            let picture = Picture::new(self.model.layout().stack(), &position, &explanation);
            return Ok(if as_page { picture.to_html() } else { picture.to_svg() });
        }
        let assessment = self.model.assess(&position);
        let verdict = Verdict::new(&position, &assessment);
        Ok(if as_page { verdict.to_html() } else { verdict.to_svg() })
    }
}
