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
    expect(BishopPair, &["Bc1 Bf1 v: bonus", "Bc1 Be3 v:", "Bc1 Nb1 v Bc8:"]);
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
