//! Replays Janggi for the `janggi` benchmark, which builds this with today's crates and with the
//! release's.

mod timing;

use steinitz_janggi::{Evaluator, Janggi, Position, classic, material, parametric, standard};

fn replay(mut eval: impl Evaluator<Position>, positions: &[Position]) {
    timing::replay(positions, |position| eval.evaluate(position).centipawns());
}

fn main() {
    let (positions, stack, path) = timing::arguments();
    let path =
        Janggi::paths().find(|&it| material().with_path(it).path() == path).unwrap_or_default();
    match stack.as_str() {
        "standard" => replay(standard().with_path(path), &positions),
        "classic" => replay(classic().with_path(path), &positions),
        "parametric" => replay(parametric().with_path(path), &positions),
        _ => panic!("no stack is called {stack}"),
    }
}
