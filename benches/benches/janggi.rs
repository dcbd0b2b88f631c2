//! What each Janggi stack costs, in chess walk units.
//!
//! A walk visits each root and every position one and two half-moves on. A stack's cost is the
//! Janggi walk with it less the walk without, for each position that is not in check. The unit is
//! cozy-chess's time for a position of the chess walk. `JANGGI_ROOTS` may name a file of FENs.

use std::{
    env,
    hint::black_box,
    path::Path,
    time::{Duration, Instant},
};

use cozy_chess::Board;
use steinitz_data::{ExtractOptions, Extractor, FenList, GameFiles, Input};
use steinitz_janggi::{Janggi, Position, Rules, Stack, Steps, Terms, prelude::*};

fn roots() -> Vec<Position> {
    if let Ok(path) = env::var("JANGGI_ROOTS") {
        let fens = FenList::new(Input::open(Path::new(&path)).unwrap(), Rules::Janggi);
        return fens.map(|fen| fen.unwrap().position).collect();
    }
    let games = concat!(env!("CARGO_MANIFEST_DIR"), "/../examples/data/games.gib");
    let files = GameFiles::find::<Position>(&[games]).unwrap();
    let games = Extractor::new(files, Rules::Janggi, &ExtractOptions::default());
    games.flat_map(|game| game.unwrap().unwrap().samples).map(|sample| sample.position).collect()
}

fn walk(position: &Position, depth: u32, visit: &mut impl FnMut(&Position)) -> u32 {
    let mut visited = u32::from(!position.in_check());
    if visited > 0 {
        visit(black_box(position));
    }
    if depth > 0 {
        for mv in position.legal_moves() {
            visited += walk(&position.after(mv), depth - 1, visit);
        }
    }
    visited
}

#[inline(always)]
fn each_child(board: &Board, mut visit: impl FnMut(&Board)) {
    board.generate_moves(|moves| {
        for mv in moves {
            let mut next = board.clone();
            next.play_unchecked(mv);
            visit(&next);
        }
        false
    });
}

fn chess_walk(root: &Board) -> u32 {
    let count = |board: &Board| u32::from(black_box(board).checkers().is_empty());
    let mut visited = count(root);
    each_child(root, |child| {
        visited += count(child);
        each_child(child, |grandchild| visited += count(grandchild));
    });
    visited
}

/// Nanoseconds for each position that `walk` visits from the roots.
fn time<T>(roots: &[T], walk: impl FnMut(&T) -> u32) -> f64 {
    let start = Instant::now();
    let visited: u32 = roots.iter().map(walk).sum();
    start.elapsed().as_secs_f64() * 1e9 / f64::from(visited)
}

fn report<T, S>(mut stack: Stack<Janggi, T, S>, roots: &[Position], chess: &[Board])
where
    T: Terms<steinitz_janggi::Facts>,
    S: Steps<steinitz_janggi::Facts>,
{
    // The three walks take turns, so that a busy spell does not fall on one of them alone.
    let (start, mut best) = (Instant::now(), [f64::MAX; 3]);
    while start.elapsed() < Duration::from_secs(2) {
        stack.clear_caches();
        let times = [
            time(chess, chess_walk),
            time(roots, |root| walk(root, 2, &mut |_| {})),
            time(roots, |root| walk(root, 2, &mut |at| _ = black_box(stack.evaluate(at)))),
        ];
        best = [0, 1, 2].map(|walk| best[walk].min(times[walk]));
    }
    let ([unit, bare, with], name, path) = (best, stack.layout().stack(), stack.path());
    let cost = with - bare;
    println!("{name:<12}{path:<10}{cost:7.1} ns{:7.2} walk units of {unit:.1} ns", cost / unit);
}

fn main() {
    let chess: Vec<Board> =
        steinitz_benches::roots().iter().map(|fen| fen.parse().unwrap()).collect();
    let roots = roots();
    report(steinitz_janggi::material(), &roots, &chess);
    report(steinitz_janggi::classic(), &roots, &chess);
    report(steinitz_janggi::parametric(), &roots, &chess);
    for path in Janggi::paths() {
        report(steinitz_janggi::standard().with_path(path), &roots, &chess);
    }
}
