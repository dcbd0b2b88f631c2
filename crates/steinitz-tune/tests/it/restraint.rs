//! Restraint picks, of the weights that fit, those whose parts cancel least.

use steinitz_core::{Color, Evaluator, Reading, Stack, Term, Theme, weights};
use steinitz_tune::{Dataset, Tuner};

use crate::stack::{Men, Plain, options, positions};

weights! {
    struct Count as "count" {
        PAWN = (400, 400), stride(4);
    }

    /// The same pawns under another theme, with no overlap declared.
    struct Again as "again" {
        PAWN = (-300, -300), stride(4);
    }
}

macro_rules! counts_pawns {
    ($($term:ident: $theme:ident),*) => {$(
        impl Term for $term {
            type Facts = Men;

            const THEME: Theme = Theme::$theme;

            fn read(&self, men: &Men, us: Color, r: &mut impl Reading) {
                r.on(Self::PAWN, men.0[us.index()][0]);
            }
        }
    )*};
}
counts_pawns!(Count: Material, Again: Space);

/// The two terms' values after a tune on the starting weights' own scores.
fn tuned(restraint: f64) -> [[i32; 2]; 2] {
    let mut stack: Stack<Plain, _> = Stack::new("twice", (Count, Again), ());
    let mut data = Dataset::new();
    for position in positions(4000, 1) {
        data.push(&position, Some(stack.evaluate_for(&position, Color::White)), None);
    }
    let options = options(|options| (options.restraint, options.epochs) = (restraint, Some(100)));
    Tuner::holding_out(data, 0.0).tune(&mut stack, &options).unwrap();
    stack.values().try_into().unwrap()
}

#[test]
fn parts_that_cancel_shrink_and_their_sum_stays() {
    assert!(tuned(0.0)[1].iter().all(|&value| value < -280));
    let [count, again] = tuned(1.0);
    for half in 0..2 {
        let sum = count[half] + again[half];
        assert!(again[half] > -15 && (sum - 100).abs() <= 5, "{count:?} and {again:?}");
    }
}
