//! Each stack's cost in walk units, on a cozy-chess board.
//!
//! The walk visits each root and every position one and two plies on that is not in check. One unit
//! is its time per position with no evaluation. `--check` skips the timing, and only shows that
//! every processor path gives the same scores in an optimised build.

use std::{env, hint::black_box, time::Instant};

use cozy_chess::Board;
use steinitz::{Chess, Evaluator, Facts, Stack, Steps, Terms};

const RUNS: usize = 9;
/// Each batch of roots keeps its own best time, so that a disturbance spoils little.
const BATCH: usize = 20;

/// The number of positions, and a hash of their scores.
#[inline(never)]
fn walk(roots: &[Board], evaluate: &mut impl FnMut(&Board) -> i32) -> (u64, u64) {
    let (mut positions, mut hash) = (0, 0u64);
    let mut visit = |board: &Board| {
        if board.checkers().is_empty() {
            positions += 1;
            hash = hash.rotate_left(1).wrapping_add(evaluate(board) as u64);
        }
    };
    for root in roots {
        visit(root);
        for_each_child(root, |child| {
            visit(child);
            for_each_child(child, &mut visit);
        });
    }
    (positions, hash)
}

#[inline(always)]
fn for_each_child(board: &Board, mut visit: impl FnMut(&Board)) {
    board.generate_moves(|moves| {
        for mv in moves {
            let mut child = board.clone();
            child.play_unchecked(mv);
            visit(&child);
        }
        false
    });
}

fn improve(best: &mut [f64], roots: &[Board], evaluate: &mut impl FnMut(&Board) -> i32) {
    for (best, batch) in best.iter_mut().zip(roots.chunks(BATCH)) {
        let start = Instant::now();
        black_box(walk(batch, evaluate));
        *best = best.min(start.elapsed().as_secs_f64());
    }
}

fn measure<T: Terms<Facts>, S: Steps<Facts>>(stack: Stack<Chess, T, S>, roots: &[Board]) {
    let (name, mut first) = (stack.layout().stack(), None);
    for path in Chess::paths() {
        let mut stack = stack.clone().with_path(path);
        let path = stack.path();
        let mut evaluate = |board: &Board| stack.evaluate(board).centipawns();
        let (positions, hash) = walk(roots, &mut evaluate);
        assert_eq!(hash, *first.get_or_insert(hash), "{name} differs on the {path} path");
        if env::args().any(|argument| argument == "--check") {
            println!("{name:9} {path:12} agrees on {positions} positions");
            continue;
        }
        let [mut without, mut with] = [(); 2].map(|()| vec![f64::MAX; roots.len().div_ceil(BATCH)]);
        for _ in 0..RUNS {
            improve(&mut without, roots, &mut |board| black_box((board, 0)).1);
            improve(&mut with, roots, &mut evaluate);
        }
        let nanoseconds = |times: Vec<f64>| times.iter().sum::<f64>() * 1e9 / positions as f64;
        let unit = nanoseconds(without);
        let cost = nanoseconds(with) - unit;
        println!(
            "{name:9} {path:12} {:5.2} units: {cost:5.1} ns, at {unit:.1} ns each",
            cost / unit
        );
    }
}

fn main() {
    let roots: Vec<Board> = steinitz_benches::roots()
        .iter()
        .map(|fen| fen.parse().unwrap_or_else(|error| panic!("{fen}: {error}")))
        .collect();
    if !cfg!(target_feature = "bmi2") {
        println!(
            "This build's walk has no PEXT; for the usual unit, build for x86-64-v3 or native."
        );
    }
    measure(steinitz::standard(), &roots);
    measure(steinitz::classic(), &roots);
    measure(steinitz::fast(), &roots);
}
