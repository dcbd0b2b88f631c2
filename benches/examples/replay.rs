//! Replays a trace for the `trace` benchmark, which builds this with today's crates and with the
//! release's.
//!
//! `replay TRACE STACK PATH` prints the sum of the scores, and then the seconds that each batch of
//! positions took. PATH is a processor path, or `best`.

use std::{env, fs, time::Instant};

use steinitz::{Chess, Evaluator, Position};

/// As in `replay.c`.
const BATCH: usize = 2000;
const PASSES: usize = 3;

fn replay(mut eval: impl Evaluator<Position>, positions: &[Position]) {
    let (mut sum, mut best) = (0, vec![f64::MAX; positions.len().div_ceil(BATCH)]);
    for _ in 0..PASSES {
        for (best, batch) in best.iter_mut().zip(positions.chunks(BATCH)) {
            let start = Instant::now();
            sum += batch.iter().map(|it| i64::from(eval.evaluate(it).centipawns())).sum::<i64>();
            *best = best.min(start.elapsed().as_secs_f64());
        }
    }
    println!("{sum}");
    best.iter().for_each(|seconds| println!("{seconds}"));
}

fn main() {
    let [_, trace, stack, path] = &Vec::from_iter(env::args())[..] else {
        panic!("usage: replay TRACE STACK PATH")
    };
    let text = fs::read_to_string(trace).expect("a trace");
    let positions = Vec::from_iter(text.lines().map(|fen| fen.parse().expect("a FEN")));
    let is_meant = |&it: &Chess| steinitz::material().with_path(it).path() == path;
    let path = Chess::paths().find(is_meant).unwrap_or_default();
    match stack.as_str() {
        "standard" => replay(steinitz::standard().with_path(path), &positions),
        "classic" => replay(steinitz::classic().with_path(path), &positions),
        "fast" => replay(steinitz::fast().with_path(path), &positions),
        _ => panic!("no stack is called {stack}"),
    }
}
