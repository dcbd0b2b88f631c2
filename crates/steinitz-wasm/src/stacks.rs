//! The ready stacks, behind less than `dyn Model`, which would bring the tuner's readings along.

use std::fmt::Debug;

use steinitz_core::{
    Assessment, Color, Evaluator, Explanation, Reads, Stack, Steps, Terms, Weights, WeightsError,
    WeightsWarning,
};
use steinitz_data::Readable;

/// All that the module asks of a stack.
pub(crate) trait Judge<G>: Debug {
    fn name(&self) -> &'static str;
    fn set_weights(&mut self, weights: &Weights) -> Result<Vec<WeightsWarning>, WeightsError>;
    fn score(&mut self, position: &G, side: Color) -> i32;
    fn explain(&self, position: &G) -> Explanation;
    fn assess(&self, position: &G) -> Assessment;
}

impl<G, D: Reads<G>, T: Terms<D::Facts>, S: Steps<D::Facts>> Judge<G> for Stack<D, T, S> {
    fn name(&self) -> &'static str {
        self.layout().stack()
    }

    fn set_weights(&mut self, weights: &Weights) -> Result<Vec<WeightsWarning>, WeightsError> {
        self.set_weights(weights)
    }

    fn score(&mut self, position: &G, side: Color) -> i32 {
        self.evaluate_for(position, side).centipawns()
    }

    fn explain(&self, position: &G) -> Explanation {
        self.explain(position)
    }

    fn assess(&self, position: &G) -> Assessment {
        self.assess(position)
    }
}

/// A game with its ready stacks.
pub(crate) trait Playable: Readable {
    const STACKS: &[&str];

    fn by_name(name: &str) -> Option<Box<dyn Judge<Self>>>;
}

macro_rules! playable {
    ($facade:ident: $($stack:ident),*) => {
        impl Playable for $facade::Position {
            const STACKS: &[&str] = &[$(stringify!($stack)),*];

            fn by_name(name: &str) -> Option<Box<dyn Judge<Self>>> {
                match name {
                    $(stringify!($stack) => Some(Box::new($facade::$stack())),)*
                    _ => None,
                }
            }
        }
    };
}

playable!(steinitz: standard, fast, classic, material);
playable!(steinitz_janggi: standard, parametric, classic, material);
