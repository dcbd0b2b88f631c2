//! Each term alone and uncached, with the facts that it needs.
//!
//! Terms in a stack share those facts, so these times add up to more than the stack's. `nothing` is
//! the cost of the call.
#![allow(missing_docs)]

use std::hint::black_box;

use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use steinitz::{
    Chess, Each, EachApart, Evaluator, Stack, facts::Officer, framework::Weighted, terms::*,
};

fn terms(criterion: &mut Criterion) {
    let positions = steinitz_benches::positions();
    let mut group = criterion.benchmark_group("term");
    group.throughput(Throughput::Elements(positions.len() as u64)).sample_size(20);
    group.warm_up_time(std::time::Duration::from_millis(200));
    group.measurement_time(std::time::Duration::from_secs(1));

    macro_rules! measure {
        ($name:expr, $terms:expr, $steps:expr) => {
            let mut eval = Stack::<Chess, _, _>::new("alone", $terms, $steps);
            group.bench_function($name, |b| {
                b.iter(|| {
                    for position in &positions {
                        black_box(eval.evaluate(position));
                    }
                });
            });
        };
    }
    macro_rules! alone {
        ($steps:expr; $($term:ident)*) => { $(measure!($term::NAME, $term, $steps);)* };
    }
    macro_rules! after_material {
        ($($step:ident)*) => {
            $(measure!(format!("material and {}", $step::NAME), PieceValues, $step);)*
        };
    }

    measure!("nothing", (), ());
    alone!((); PieceValues Trading BishopPair Imbalance Tempo);
    alone!((); Doubled Isolated Backward Passed Chain Phalanx Candidates Formation PawnPairs);
    alone!((); PasserKings PasserPath Shelter Holes KingOpenFiles KingAttack BackRank);
    alone!((); Castled CastlingRights GeneratedSquares PawnSquares PieceSquares Center Space);
    alone!((); NonCaptures Attacking Protecting Threats Outposts PawnsAndPieces);
    alone!((); RookOpenFile RookFiles RookSeventh TrappedRook);
    measure!(Posts::NAME, Each::<Officer, _>::new(Posts), ());
    measure!(Mobility::NAME, Each::<Officer, _>::new(Mobility), ());
    alone!((); Targets PasserAdvance PawnsByKings);
    measure!(PostsAndMobility::NAME, Each::<Officer, _>::new(PostsAndMobility), ());
    measure!(PiecesAndFiles::NAME, EachApart::new(PiecesAndFiles), ());
    measure!(PiecesAndKings::NAME, EachApart::new(PiecesAndKings), DangerCurve);
    // What feeds a gauge is compiled away unless a step reads it, and has a lead to scale.
    alone!(DangerCurve; Ramparts KingAndPieces KingAttackers Checks KingPressure);
    alone!((DangerCurve, Scaling); KingAndPawns BadBishop PassersAndPieces);
    measure!(MaterialChances::NAME, (Tempo, MaterialChances), Scaling);
    measure!(PawnChances::NAME, (Tempo, PawnChances), Scaling);
    after_material!(ByMaterial Distortion FiftyMoves Endgames KnownEndings KnownDraws);
    group.finish();
}

criterion_group!(benches, terms);
criterion_main!(benches);
