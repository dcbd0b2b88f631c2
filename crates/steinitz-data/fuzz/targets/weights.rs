//! Weight files: reading, writing, and loading into a stack.
#![no_main]

use steinitz_board::Position;
use steinitz_core::{Distortion, Evaluator, Stack, Weights};
use steinitz_facts::Chess;
use steinitz_material::{PieceValues, Trading};
use steinitz_pawns::Passed;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(weights) = Weights::from_toml(&String::from_utf8_lossy(bytes)) else { return };
    let written = weights.to_toml();
    assert_eq!(Weights::from_toml(&written).unwrap().to_toml(), written);
    weights.to_rust("steinitz");
    weights.to_c();

    // Whatever loads must not overflow, even with nine queens.
    let mut stack = Stack::<Chess, _, _>::new("fuzz", (PieceValues, Trading, Passed), Distortion);
    if stack.set_weights(&weights).is_ok() {
        for fen in
            ["k7/pp6/8/8/8/8/1QQQQQQQ/RRBBNNQK b - - 0 1", "8/PPPP1PPP/4k3/8/8/8/8/K7 w - - 0 1"]
        {
            let position: Position = fen.parse().unwrap();
            let score = stack.evaluate_for(&position, steinitz_core::Color::White);
            assert_eq!(stack.explain(&position).score, score);
        }
    }
});
