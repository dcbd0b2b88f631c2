//! A linear stack is tuned from stored traces. That must change nothing but the speed.

use steinitz_core::{Number, Stack, Step, Steps, Tape, Tapered, weights};
use steinitz_tune::{Tuned, Tuner};

use crate::stack::{Material, Men, Pawns, Plain, options, played, positions};

weights! {
    /// Linear: it halves the score where White has no queen, and zeroes it without a rook either.
    struct Damper as "damper" {}

    /// Changes no score, but nothing can know that without the weights.
    struct FarLimit as "far_limit" {}

    struct Handicap as "handicap" {}
}

impl Step for Damper {
    type Facts = Men;

    fn apply<R: Tapered>(&self, men: &Men, total: R::Number, r: &mut R) -> R::Number {
        match men.0[0][3..5] {
            [0, 0] => r.constant(0),
            [_, 0] => total / 2,
            _ => total,
        }
    }
}

impl Step for FarLimit {
    type Facts = ();

    fn apply<R: Tapered>(&self, _: &(), total: R::Number, _: &mut R) -> R::Number {
        total.at_most(19_000)
    }
}

impl Step for Handicap {
    type Facts = ();

    fn apply<R: Tapered>(&self, _: &(), total: R::Number, _: &mut R) -> R::Number {
        total + 75
    }
}

fn stack<S: Steps<Men>>(steps: S) -> Stack<Plain, (Material, Pawns), S> {
    Stack::new("linear", (Material, Pawns), steps)
}

#[test]
fn only_plain_sums_count_as_linear() {
    fn linear_share<S: Steps<Men>>(steps: S) -> f64 {
        let (stack, mut tape) = (stack(steps), Tape::new());
        let weights: Vec<_> = stack.values().iter().map(|pair| pair.map(f64::from)).collect();
        let is_linear = |position: &_| {
            let score = stack.trace(position, &weights, &mut tape);
            let Some(([mg, eg], uses)) = tape.linear() else { return 0.0 };
            let value =
                |(i, n): (usize, i32)| (weights[i][0] * mg + weights[i][1] * eg) * f64::from(n);
            assert!((uses.map(value).sum::<f64>() - score).abs() < 1e-9);
            1.0
        };
        positions(500, 1).iter().map(is_linear).sum::<f64>() / 500.0
    }
    assert_eq!([linear_share(()), linear_share(Damper)], [1.0; 2]);
    assert_eq!([linear_share(FarLimit), linear_share(Handicap)], [0.0; 2]);
    assert_eq!(linear_share(steinitz_core::Distortion), 0.0);
}

#[test]
fn stored_traces_give_the_same_tune_as_positions() {
    fn tune<S: Steps<Men>>(steps: S, threads: usize) -> Tuned {
        // Whole groups of 64 in each batch, since traces are reordered within those.
        let options =
            options(|o| (o.epochs, o.batch_size, o.threads) = (Some(8), Some(4096), threads));
        Tuner::new(played(20_000, 2, 1.0)).tune(&mut stack(steps), &options).unwrap()
    }
    let (stored, afresh) = (tune(Damper, 1), tune((Damper, FarLimit), 1));
    assert_ne!(stored.weights, stored.start);
    assert_eq!(stored.weights, afresh.weights);
    for (ours, theirs) in stored.history.iter().zip(&afresh.history) {
        assert!((ours.training - theirs.training).abs() < 1e-7, "{ours:?} {theirs:?}");
    }
    assert!((stored.calibration.mse(1.0) - afresh.calibration.mse(1.0)).abs() < 1e-5);
    assert!(stored.rare.iter().map(ToString::to_string).eq(["pawns.rank[0]", "pawns.rank[7]"]));
    assert_eq!(tune(Damper, 3).history, stored.history);
}
