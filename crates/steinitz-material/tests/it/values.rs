use steinitz_core::{Color, Evaluator, Stack};
use steinitz_facts::Chess;
use steinitz_material::*;

use crate::support::{expect, position};

#[test]
fn piece_values() {
    expect(
        PieceValues,
        &[
            "a2 b2 Nb1 Bc1 Ra1 Rh1 Qd1 v h7: pawn*2 knight bishop rook*2 queen @ a1 a2 b1 b2 c1 d1 h1",
            "v Qd8:",
        ],
    );
}

#[test]
fn bishop_pair() {
    expect(BishopPair, &["Bc1 Bf1 v: bonus @ c1 f1", "Bc1 Be3 v:", "Bc1 Nb1 v Bc8:"]);
}

fn trading(pieces_gone: [i32; 2], pawns_gone: [i32; 2], men: &str) -> i32 {
    let mut stack = Stack::<Chess, _>::new("trading", Trading, ());
    stack.set_weights(&stack.layout().weights(&[pieces_gone, pawns_gone])).unwrap();
    stack.evaluate_for(&position(men), Color::White).centipawns()
}

#[test]
fn trading_is_a_factor_on_the_lead() {
    // A lead of 300, with 19 units of phase and 6 pawns gone: 300 * (19 * 16 - 6 * 32) / 1024.
    assert_eq!(trading([16, 16], [-32, -32], "Ra1 Nb1 a2 b2 v Ra8 a7 b7"), 32);
    assert_eq!(trading([8, 24], [-32, -32], "Ra1 a2 b2 v Ra8 Nb8 a7 b7"), -32);
    assert_eq!(trading([16, 16], [-32, -32], "Nb1 a2 v Bc8 a7"), 0);
}

#[test]
fn the_side_ahead_trades_pieces_but_not_pawns_with_any_weights_in_range() {
    for pieces in [[4, 4], [4, 100], [100, 4]] {
        for pawns in [[-10, -10], [-10, -100], [-100, -10]] {
            let score = |men| trading(pieces, pawns, men);
            let before = score("Ra1 Bc1 Nb1 a2 b2 c2 v Ra8 Bc8 a7 b7 c7");
            assert!(score("Ra1 Nb1 a2 b2 c2 v Ra8 a7 b7 c7") > before);
            assert!(score("Ra1 Bc1 Nb1 a2 b2 v Ra8 Bc8 a7 b7") < before);
        }
    }
}

#[test]
fn imbalance() {
    expect(
        Imbalance,
        &[
            "a2 v Qd8:",
            "Nb1 Ng1 a2 v: with_pawns[0][1]*2 against_pawns[0][0]*2 together[0][0]",
            "Ra1 Nb1 v Bc8 Bf8 Qd8 a7: with_pawns[0][0] with_pawns[2][0] \
            against_pawns[0][1] against_pawns[2][1] together[2][0] against[2][1]*2",
            "Bc1 Bf1 v Nb8: with_pawns[1][0]*2 against_pawns[1][0]*2 together[1][1] \
            against[1][0]*2 bishop_pair[1]",
        ],
    );
}

#[test]
fn material_chances() {
    expect(
        MaterialChances,
        &[
            "Ra1 v Bc8: pawns[2][0] ending[7][2] queens[0][0] armies[2][1] ending_pawns[7][0] \
            lead[6] all_pawns[0][0]",
            "Ra1 a2 b2 v Ra8 a7: pawns[1][2] ending[2][3] queens[0][0] armies[2][2] \
            ending_pawns[2][2] lead[5] all_pawns[2][1]",
            "Bc1 a2 v Bc8: pawns[1][1] ending[1][3] opposite_bishops[0][1] queens[0][0] armies[1][1] \
            ending_pawns[1][1] lead[5] all_pawns[1][0]",
            "Bc1 Qd1 v Bf8 Qd8 a7: pawns[1][0] ending[6][1] queens[1][1] armies[5][5] \
            ending_pawns[6][0] lead[3] all_pawns[0][1]",
        ],
    );
}
