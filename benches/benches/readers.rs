//! What tolerance costs: each reader beside the strict FEN parser, on the same positions.
#![allow(missing_docs)]

use std::{hint::black_box, io::Cursor};

use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use steinitz_board::{Position, Rules};
use steinitz_data::{Input, LabelOptions, Readable, SampleReader, read_fen};

const LABELLED: &str = include_str!("../../examples/data/train.txt");
const GAMES: &[u8] = include_bytes!("../../examples/data/games.pgn");

fn positions(criterion: &mut Criterion) {
    // Long enough that working out the dialect does not count.
    let text = LABELLED.repeat(25);
    let fens: Vec<_> = text.lines().filter_map(|line| line.split(" | ").next()).collect();
    let mut options = LabelOptions::default();
    options.threads = 1;
    let labelled = || {
        let input = Input::new("train", Cursor::new(text.clone())).unwrap();
        SampleReader::<Position>::new(input, Rules::Chess, &options).unwrap().flatten().count()
    };
    assert_eq!(labelled(), fens.len());

    let mut group = criterion.benchmark_group("read");
    group.throughput(Throughput::Elements(fens.len() as u64)).sample_size(10);
    group.bench_function("strict FEN", |b| {
        b.iter(|| fens.iter().flat_map(|fen| black_box(fen.parse::<Position>())).count())
    });
    group.bench_function("pasted FEN", |b| {
        b.iter(|| {
            fens.iter().flat_map(|fen| black_box(read_fen::<Position>(fen, Rules::Chess))).count()
        })
    });
    group.bench_function("labelled line", |b| b.iter(labelled));
    let replay = || Position::read_records(black_box(GAMES), Rules::Chess);
    let plies = replay().into_iter().map(|game| game.unwrap().positions.len() as u64 - 1).sum();
    group.throughput(Throughput::Elements(plies));
    group.bench_function("PGN move", |b| b.iter(replay));
    group.finish();
}

criterion_group!(benches, positions);
criterion_main!(benches);
