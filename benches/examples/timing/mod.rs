//! What the replays of both games share.
//!
//! `PROGRAM TRACE STACK PATH` prints the sum of the scores, and then the seconds that each batch of
//! positions took. PATH is a processor path, or `best`.

use std::{env, fs, str::FromStr, time::Instant};

/// As in `replay.c`.
const BATCH: usize = 2000;
const PASSES: usize = 3;

/// The trace's positions, the stack and the path.
pub(crate) fn arguments<P: FromStr>() -> (Vec<P>, String, String) {
    let [_, trace, stack, path] = &Vec::from_iter(env::args())[..] else {
        panic!("the arguments are TRACE STACK PATH")
    };
    let text = fs::read_to_string(trace).expect("a trace");
    let parse = |fen: &str| fen.parse().unwrap_or_else(|_| panic!("`{fen}` is no FEN"));
    (text.lines().map(parse).collect(), stack.clone(), path.clone())
}

pub(crate) fn replay<P>(positions: &[P], mut score: impl FnMut(&P) -> i32) {
    let (mut sum, mut best) = (0, vec![f64::MAX; positions.len().div_ceil(BATCH)]);
    for _ in 0..PASSES {
        for (best, batch) in best.iter_mut().zip(positions.chunks(BATCH)) {
            let start = Instant::now();
            sum += batch.iter().map(|it| i64::from(score(it))).sum::<i64>();
            *best = best.min(start.elapsed().as_secs_f64());
        }
    }
    println!("{sum}");
    best.iter().for_each(|seconds| println!("{seconds}"));
}
