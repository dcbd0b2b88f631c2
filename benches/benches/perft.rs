//! Perft against cozy-chess. Both copy the board to move, and count the last ply in bulk.
#![allow(missing_docs)]

use std::hint::black_box;

use cozy_chess::Board;
use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use steinitz_board::{Game, Position};

const CASES: [(&str, &str, u32); 4] = [
    ("start", "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1", 5),
    ("kiwipete", "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1", 4),
    ("ending", "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1", 5),
    ("chess960", "nrkb1qrn/pp1b1ppp/2pp4/4p3/3P4/1N3P2/PPP1P1PP/1RKBBQRN w GBgb - 2 5", 4),
];

fn cozy_perft(board: &Board, depth: u32) -> u64 {
    let mut nodes = 0;
    if depth == 1 {
        board.generate_moves(|moves| {
            nodes += moves.len() as u64;
            false
        });
    } else {
        board.generate_moves(|moves| {
            for mv in moves {
                let mut next = board.clone();
                next.play_unchecked(mv);
                nodes += cozy_perft(&next, depth - 1);
            }
            false
        });
    }
    nodes
}

fn perft(criterion: &mut Criterion) {
    for (name, fen, depth) in CASES {
        let (ours, theirs): (Position, Board) = (fen.parse().unwrap(), fen.parse().unwrap());
        let nodes = ours.perft(depth);
        assert_eq!(nodes, cozy_perft(&theirs, depth));
        let mut group = criterion.benchmark_group(format!("perft/{name}"));
        group.throughput(Throughput::Elements(nodes)).sample_size(20);
        group.bench_function("steinitz", |b| b.iter(|| black_box(&ours).perft(depth)));
        group.bench_function("cozy-chess", |b| b.iter(|| cozy_perft(black_box(&theirs), depth)));
        group.finish();
    }
}

criterion_group!(benches, perft);
criterion_main!(benches);
