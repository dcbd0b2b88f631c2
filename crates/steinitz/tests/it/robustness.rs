//! Tests are built with overflow checks, so a sum that wraps by accident panics here.

use fastrand::Rng;
use proptest::{collection::vec, prelude::*};
use steinitz::{
    Bitboard, Chess, Color, Facts, Score, Setup, Stack, Steps, Tape, Terms, prelude::*,
};

use crate::{extremes, stacks, support::*, white};

/// Any bits at all: no king or several, pawns on back ranks, men on top of each other.
fn corrupt_boards() -> impl Strategy<Value = Setup> {
    let bits = || {
        let sparse = any::<[u64; 4]>().prop_map(|[a, b, c, d]| a & b & c & d);
        prop_oneof![Just(0), Just(!0), any::<u64>(), sparse].prop_map(Bitboard)
    };
    let changes = prop_oneof![vec((0..9usize, bits()), 1..3), vec((0..9usize, bits()), 20)];
    (scattered(20), changes, any::<u16>()).prop_map(|(position, changes, clock)| {
        let mut setup = *position.setup();
        setup.halfmove_clock = clock;
        for (index, bits) in changes {
            let boards = setup.pieces.iter_mut().chain(&mut setup.sides);
            *boards.chain([&mut setup.castling_rooks]).nth(index).unwrap() = bits;
        }
        setup
    })
}

fn survives<T: Terms<Facts>, S: Steps<Facts>>(mut eval: Stack<Chess, T, S>, boards: &[Setup]) {
    for (number, board) in boards.iter().enumerate() {
        for path in Chess::paths() {
            eval = eval.with_path(path);
            eval.prefetch(board);
            assert_eq!(
                eval.evaluate_for(board, Color::White),
                -eval.evaluate_for(board, Color::Black)
            );
        }
        if number % 4 == 0 {
            let explanation = eval.explain(board);
            let sum: i64 = explanation.parts.iter().map(|part| i64::from(part.score)).sum();
            assert_eq!(sum, explanation.score.centipawns().into());
        }
    }
}

proptest! {
    #![proptest_config(seeded(8))]

    #[test]
    fn corrupt_boards_get_some_score(boards in vec(corrupt_boards(), 200)) {
        survives(steinitz::material(), &boards);
        survives(steinitz::classic(), &boards);
        survives(steinitz::fast(), &boards);
        survives(steinitz::standard(), &boards);
    }
}

/// The floats cannot overflow, so they show whether the integers have.
#[test]
fn weights_at_the_ends_of_their_ranges_overflow_nothing() {
    let (mut rng, mut tape, positions) = (Rng::with_seed(4), Tape::new(), extremes());
    for mut eval in stacks() {
        for chance_of_highest in [0.0, 1.0, 0.5, 0.5, 0.5, 0.5] {
            let mut values = eval.values();
            for field in eval.layout().fields() {
                let (lowest, highest) = field.range().into_inner();
                let end = || if rng.f64() < chance_of_highest { highest } else { lowest };
                values[field.indices()].as_flattened_mut().fill_with(end);
            }
            eval.set_weights(&eval.layout().weights(&values)).unwrap();
            let weights: Vec<_> = values.iter().map(|pair| pair.map(f64::from)).collect();
            for position in &positions {
                let score = white(&mut eval, position);
                assert_eq!(white(&mut eval, &position.color_flipped()), -score);
                assert_eq!(eval.explain(position).score, Score::new(score));
                let float = eval.trace(&position.pack(), &weights, &mut tape);
                let gap = (float - f64::from(score)).abs();
                assert!(
                    gap < 50.0 + 0.05 * float.abs(),
                    "{eval:?}: {float} and {score}, {position}"
                );
            }
        }
    }
}
