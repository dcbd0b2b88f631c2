use proptest::{collection::vec, prelude::*};
use steinitz_core::{Evaluator, Stack, WeightsWarning};
use steinitz_facts::Chess;
use steinitz_pieces::{GeneratedSquares, PawnSquares, PieceSquares};

use crate::support::*;

#[test]
fn pawn_squares() {
    expect(
        PawnSquares,
        &["a2 e4 v d5: pawn[1][0] pawn[3][3] @ a2 e4", "b7 g7 v: pawn[6][1]*2 @ b7 g7", "Nd4 v:"],
    );
}

#[test]
fn piece_squares() {
    expect(
        PieceSquares,
        &[
            "Kg1 e4 v Qd8: king[0][1] @ g1",
            "Nc3 Nf3 v: knight[2][2]*2 king[0][3] @ c3 e1 f3",
            "Bg2 Ra7 Qd4 v: bishop[1][1] rook[6][0] queen[3][3] king[0][3] @ a7 d4 e1 g2",
        ],
    );
}

#[test]
fn generated_squares() {
    expect(
        GeneratedSquares,
        &[
            "Kb4 v: slopes[5][1]*2 @ b4",
            "Kb4 Nh1 v: slopes[1][0]*-1 slopes[1][1]*-1 slopes[1][2]*-3 slopes[1][3] slopes[5][1]*2 @ b4 h1",
            "Kb4 e7 v Ka8: slopes[0][0]*2 slopes[0][2]*3 slopes[5][1]*2 @ b4 e7",
        ],
    );
}

fn generated() -> Stack<Chess, GeneratedSquares> {
    Stack::new("tables", GeneratedSquares, ())
}

fn full() -> Stack<Chess, (PawnSquares, PieceSquares)> {
    Stack::new("tables", Default::default(), ())
}

proptest! {
    #![proptest_config(seeded(50))]

    #[test]
    fn generated_tables_load_into_the_full_ones_with_the_same_scores(
        slopes in vec([-200..=200, -200..=200], 24),
        positions in vec(positions(), 8),
    ) {
        let (mut generated, mut full) = (generated(), full());
        for position in &positions {
            prop_assert_eq!(generated.evaluate(position), full.evaluate(position));
        }
        let weights = generated.layout().weights(&slopes);
        generated.set_weights(&weights).unwrap();
        let warnings = full.set_weights(&weights).unwrap();
        prop_assert_eq!(warnings, [WeightsWarning::Migrated("generated_squares".into())]);
        for position in &positions {
            prop_assert_eq!(generated.evaluate(position), full.evaluate(position));
        }
    }
}

#[test]
fn slopes_of_the_wrong_shape_or_size_are_refused() {
    for (shape, slope) in [([4, 6], 0), ([6, 4], i32::MAX)] {
        let mut weights = generated().weights();
        weights.set("generated_squares.slopes", &shape, &[[slope; 2]; 24]);
        let error = full().set_weights(&weights).unwrap_err();
        assert!(error.cause().contains("generated_squares"), "{error}");
    }
}
