use proptest::{collection::vec, prelude::*};
use steinitz_core::*;

use crate::toy::*;

#[test]
fn a_linear_gradient_is_the_count_shared_by_the_phase_and_it_accumulates() {
    let (mut tape, mut gradient) = (Tape::new(), [[1.0; 2]; 3]);
    let board = Board { phase: 4, ..board(0b11110, 0b100000) };
    let score = stack((Count, Corners)).trace(&board, &[[8.0, 4.0], [5.0; 2], [0.5; 2]], &mut tape);
    assert_eq!(score, 15.5);
    tape.add_gradient(2.0, &mut gradient);
    assert_eq!(gradient, [[2.5, 5.5], [1.0, 1.0], [1.5, 2.5]]);
    assert!(tape.weights_used().eq([0, 0, 2]));
}

#[test]
fn a_tape_grows_for_a_long_trace_and_forgets_it_afterward() {
    weights! { struct Ticks as "ticks" { TICK = (1, 1); } }
    impl Term for Ticks {
        type Facts = Board;

        fn read(&self, board: &Board, us: Color, r: &mut impl Reading) {
            (0..board.clock * us.sign()).for_each(|_| r.times(Self::TICK, 1));
        }
    }
    let mut tape = Tape::new();
    for clock in [3, 256, 257, 5000, 3] {
        let mut gradient = [[0.0; 2]];
        stack(Ticks).trace(&Board { clock, ..board(0, 0) }, &[[1.0; 2]], &mut tape);
        tape.add_gradient(1.0, &mut gradient);
        assert_eq!(gradient, [[clock.into(), 0.0]]);
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn every_derivative_matches_a_finite_difference(
        board in boards(),
        factors in vec(0.5..1.5, everything().values().len() * 2),
    ) {
        let (stack, mut tape) = (everything(), Tape::new());
        let values = stack.values().into_iter().flatten().zip(factors);
        let mut flat: Vec<f64> = values.map(|(value, factor)| f64::from(value) * factor).collect();
        let mut gradient = vec![[0.0; 2]; flat.len() / 2];
        stack.trace(&board, flat.as_chunks().0, &mut tape);
        tape.add_gradient(1.0, &mut gradient);
        for (index, &exact) in gradient.as_flattened().iter().enumerate() {
            let middle = flat[index];
            let [above, below, _] = [1e-5, -1e-5, 0.0].map(|step| {
                flat[index] = middle + step;
                stack.trace(&board, flat.as_chunks().0, &mut tape)
            });
            let estimate = (above - below) / 2e-5;
            prop_assert!((estimate - exact).abs() < 1e-5, "{}: {} and {}", index, estimate, exact);
        }
    }

    #[test]
    fn floats_stay_within_rounding_of_the_integers(board in boards()) {
        let mut stack = everything();
        let weights: Vec<_> = stack.values().iter().map(|pair| pair.map(f64::from)).collect();
        let float = stack.trace(&board, &weights, &mut Tape::new());
        let gap = (float - f64::from(white(&mut stack, board))).abs();
        prop_assert!(gap < 8.0, "{} from {}", gap, float);
    }
}
