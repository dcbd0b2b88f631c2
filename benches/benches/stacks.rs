//! Each ready stack on each processor path, and what its caches and its other readings cost.
#![allow(missing_docs)]

use std::hint::black_box;

use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use steinitz::{Chess, Evaluator, Facts, Position, Stack, Steps, Tape, Terms};

fn total(eval: &mut impl Evaluator<Position>, positions: &[Position]) -> i32 {
    positions.iter().map(|position| eval.evaluate(black_box(position)).centipawns()).sum()
}

fn measure<T: Terms<Facts>, S: Steps<Facts>>(criterion: &mut Criterion, stack: Stack<Chess, T, S>) {
    let positions = steinitz_benches::positions();
    let mut group = criterion.benchmark_group(format!("stack/{}", stack.layout().stack()));
    group.throughput(Throughput::Elements(positions.len() as u64)).sample_size(30);

    // The tables remember the previous round, so this is the cost when nearly every probe hits.
    for path in Chess::paths() {
        let mut eval = stack.clone().with_path(path);
        group.bench_function(eval.path(), |b| b.iter(|| total(&mut eval, &positions)));
    }

    if !stack.caches().is_empty() {
        let mut eval = stack.clone();
        for cache in eval.caches() {
            eval.set_cache_size(cache.name, 0).expect("the stack has just named it");
        }
        group.bench_function("smallest caches", |b| b.iter(|| total(&mut eval, &positions)));
    }

    let weights: Vec<_> = stack.values().iter().map(|pair| pair.map(f64::from)).collect();
    let (mut tape, mut gradient) = (Tape::new(), vec![[0.0; 2]; weights.len()]);
    group.bench_function("gradient", |b| {
        b.iter(|| {
            for position in &positions {
                black_box(stack.trace(position, &weights, &mut tape));
                tape.add_gradient(1.0, black_box(&mut gradient));
            }
        });
    });

    let mut endless = positions.iter().cycle();
    group.throughput(Throughput::Elements(1));
    group.bench_function("explain", |b| b.iter(|| endless.next().map(|at| stack.explain(at))));
    group.finish();
}

fn stacks(criterion: &mut Criterion) {
    measure(criterion, steinitz::material());
    measure(criterion, steinitz::fast());
    measure(criterion, steinitz::classic());
    measure(criterion, steinitz::standard());
}

criterion_group!(benches, stacks);
criterion_main!(benches);
