//! The ready stacks as a user gets them. Tests of the shipped weights state facts of chess, so
//! that they outlast a new tune.

mod assessments;
mod cases;
mod check;
#[cfg(feature = "toml")]
mod contract;
mod endings;
mod incentives;
mod known_endings;
mod own_stack;
mod properties;
mod readings;
mod robustness;
mod sentences;
#[path = "../../../steinitz-facts/tests/support/mod.rs"]
mod support;
mod textbook;

use std::sync::LazyLock;

use fastrand::Rng;
use steinitz::{Color, Evaluator, Model, Position};

type Eval = Box<dyn Model<Position>>;

/// Every ready stack. Its caches are small, which makes it quick to copy and to clear.
fn stacks() -> Vec<Eval> {
    static STACKS: LazyLock<Vec<Eval>> = LazyLock::new(|| {
        steinitz::STACKS
            .iter()
            .map(|name| resized(steinitz::by_name(name).unwrap(), 4096))
            .collect()
    });
    STACKS.clone()
}

fn stack(name: &str) -> Eval {
    stacks().into_iter().find(|eval| eval.layout().stack() == name).unwrap()
}

fn resized(mut eval: Eval, bytes: usize) -> Eval {
    for cache in eval.caches() {
        eval.set_cache_size(cache.name, bytes).unwrap();
    }
    eval
}

/// Moves every weight at random, so that none hides a term by being zero or equal to another.
fn shaken(mut eval: Eval, rng: &mut Rng) -> Eval {
    let mut values = eval.values();
    for field in eval.layout().fields() {
        for value in values[field.indices()].as_flattened_mut() {
            let moved = *value + field.stride() * rng.i32(-10..=10);
            *value = moved.clamp(*field.range().start(), *field.range().end());
        }
    }
    eval.set_weights(&eval.layout().weights(&values)).unwrap();
    eval
}

/// Every stack with its shipped weights, and again with shaken ones.
fn variants(seed: u64) -> impl Iterator<Item = Eval> {
    let mut rng = Rng::with_seed(seed);
    stacks().into_iter().flat_map(move |eval| [eval.clone(), shaken(eval, &mut rng)])
}

fn white(eval: &mut Eval, position: &Position) -> i32 {
    eval.evaluate_for(position, Color::White).centipawns()
}

/// The rows of a table of cases.
fn rows(table: &str) -> Vec<Vec<&str>> {
    let rows: Vec<_> = table.lines().skip(1).map(|line| line.split('\t').collect()).collect();
    assert!(!rows.is_empty());
    rows
}

fn extremes() -> Vec<Position> {
    let table = include_str!("../../../steinitz-board/tests/cases/extreme.tsv");
    rows(table).iter().map(|row| support::position(row[0])).collect()
}
