use proptest::prelude::*;
use steinitz_core::{Evaluator, Score, Stack, Steps};
use steinitz_facts::{Chess, Facts};
use steinitz_material::{FiftyMoves, KnownDraws, PieceValues};

use crate::support::*;

/// Whether the step takes away a lead that the terms give, whoever has it.
fn is_drawn(position: &steinitz_board::Position) -> bool {
    let stack = counted(KnownDraws);
    let mut tape = steinitz_core::Tape::new();
    // Knights and bishops differ, so that one against the other has a score to lose.
    let weights = [100.0, 290.0, 315.0, 500.0, 900.0].map(|value| [value; 2]);
    stack.trace(position, &weights, &mut tape) == 0.0
}

pub(crate) fn counted<S: Steps<Facts>>(steps: S) -> Stack<Chess, PieceValues, S> {
    Stack::new("counted", PieceValues, steps)
}

#[test]
fn known_draws() {
    for (men, drawn) in [
        ("Nb1 v", true),
        ("Bc1 v", true),
        ("Nb1 Ng1 v", true),
        ("Nb1 v Bc8", true),
        ("Bc1 Be3 Bg5 v", true),
        ("Bc1 Be3 v Bf8", true),
        ("a2 v", false),
        ("Ra1 v", false),
        ("Bc1 Bf1 v", false),
        ("Bc1 Nb1 v", false),
        ("Nb1 Ng1 Nd4 v", false),
        ("Nb1 Ng1 v a7", false),
        ("Nb1 a2 v Bc8", false),
        ("Bc1 Be3 v Bc8", false),
        ("Bc1 Be3 v Nb8", false),
    ] {
        assert_eq!(is_drawn(&position(men)), drawn, "{men}");
        assert_eq!(is_drawn(&position(men).color_flipped()), drawn, "{men}, flipped");
    }
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn insufficient_material_is_always_a_known_draw(position in scattered(4)) {
        if position.is_insufficient_material() {
            prop_assert_eq!(counted(KnownDraws).evaluate(&position), Score::ZERO);
        }
    }
}

#[test]
fn a_lead_fades_as_the_clock_runs_unless_that_is_switched_off() {
    let mut stack = counted(FiftyMoves);
    let at = |clock| position(&format!("4k3/8/8/8/8/8/8/3QK3 w - - {clock} 200"));
    let scores = [0, 10, 20, 50, 100].map(|clock| stack.evaluate(&at(clock)).centipawns());
    assert_eq!(scores[0], 900);
    assert!(scores.is_sorted_by(|earlier, later| earlier > later) && scores[4] >= 0, "{scores:?}");
    assert_eq!(stack.evaluate(&at(300)).centipawns(), scores[4]);

    stack.set_clock_scaling(false);
    assert_eq!(stack.evaluate(&at(100)).centipawns(), 900);
    assert!(stack.explain(&at(100)).find("fifty_moves").is_none());
}

#[test]
fn the_fastest_fade_leaves_the_sign() {
    let mut stack = counted(FiftyMoves);
    let mut values = stack.values();
    for field in stack.layout().fields().iter().filter(|field| field.term() == "fifty_moves") {
        values[field.indices()].fill([*field.range().end(); 2]);
    }
    stack.set_weights(&stack.layout().weights(&values)).unwrap();
    let score = stack.evaluate(&position("4k3/8/8/8/8/8/8/3QK3 w - - 100 200"));
    assert!((0..100).contains(&score.centipawns()), "{score}");
}
