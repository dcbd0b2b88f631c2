//! The cost of a gradient beside that of an evaluation, and of a tuner's epoch.
#![allow(missing_docs, reason = "criterion's macros define undocumented functions")]

use std::{hint::black_box, time::Instant};

use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use steinitz::{Color, Game, Model, Position, Reading, Score, Tape, Term, facts::Pawns, weights};
use steinitz_tune::{Dataset, Options, Tuner};

/// Positions one and two half-moves on from real ones, far too many for the processor to learn.
fn positions(count: usize) -> Vec<Position> {
    let fens = include_str!("../../examples/data/train.txt").lines();
    let roots = fens.filter_map(|line| line.split(" | ").next()?.parse().ok());
    let children =
        |parent: Position| parent.legal_moves().into_iter().map(move |mv| parent.after(mv));
    let mut positions: Vec<_> = roots.flat_map(children).flat_map(children).collect();
    positions.sort_by_cached_key(Game::key);
    positions.truncate(count);
    positions
}

fn gradient(c: &mut Criterion) {
    let positions: Vec<_> = positions(50_000).iter().map(Game::pack).collect();
    let mut group = c.benchmark_group("gradient");
    group.throughput(Throughput::Elements(positions.len() as u64)).sample_size(10);
    for name in ["fast", "standard"] {
        let mut stack = steinitz::by_name(name).unwrap();
        let weights: Vec<_> = stack.values().iter().map(|pair| pair.map(f64::from)).collect();
        let (mut tape, mut sum) = (Tape::new(), weights.clone());
        group.bench_function(format!("{name}/evaluate"), |b| {
            b.iter(|| positions.iter().for_each(|p| _ = black_box(stack.evaluate_packed(p))));
        });
        group.bench_function(format!("{name}/differentiate"), |b| {
            b.iter(|| {
                for position in &positions {
                    let score = stack.trace(position, &weights, &mut tape);
                    tape.add_gradient(score, &mut sum);
                }
            });
        });
    }
}

weights! {
    /// A million weights, of which the positions use nine.
    struct Vast as "vast" {
        PAWNS[1_000_000] = (0, 0);
    }
}

impl Term for Vast {
    type Facts = Pawns;

    fn read(&self, pawns: &Pawns, us: Color, r: &mut impl Reading) {
        r.times(Self::PAWNS.at(pawns.of(us).count() as usize), 1);
    }
}

fn epoch(c: &mut Criterion) {
    let mut data = Dataset::new();
    for position in positions(500_000) {
        let score = Score::new((position.key() % 400) as i32 - 200);
        data.push(&position, Some(score), None);
    }
    let mut group = c.benchmark_group("epoch");
    group.throughput(Throughput::Elements(data.len() as u64)).sample_size(10);
    let tuner = Tuner::holding_out(data, 0.0);
    let stack = |name| -> Box<dyn Model<Position>> {
        steinitz::by_name(name).unwrap_or_else(|| Box::new(steinitz::standard().with(Vast)))
    };
    for (name, threads) in [("fast", 1), ("fast", 2), ("standard", 1), ("standard", 2), ("vast", 1)]
    {
        let stack = stack(name);
        group.bench_function(format!("{name}/{threads}"), |b| {
            b.iter_custom(|epochs| {
                let mut options = Options::default();
                (options.epochs, options.threads) = (Some(epochs as u32), threads);
                let mut run = tuner.clone().start(&*stack, &options).unwrap();
                let began = Instant::now();
                while run.advance() {}
                began.elapsed()
            });
        });
    }
}

criterion_group!(benches, gradient, epoch);
criterion_main!(benches);
