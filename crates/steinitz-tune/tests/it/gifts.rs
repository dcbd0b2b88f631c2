//! A price on gifts keeps a pawn worth something where the labels would have it otherwise.

use steinitz_core::{Color, Evaluator, Reading, Stack, Term, weights};
use steinitz_tune::{Dataset, Tuner};

use crate::stack::{Men, Plain, options, positions};

weights! {
    struct Pawns as "pawns" {
        INNER = (100, 100), stride(4);
        ON_EDGE = (-40, -40), stride(4);
    }
}

impl Term for Pawns {
    type Facts = Men;

    fn read(&self, men: &Men, us: Color, r: &mut impl Reading) {
        let (pawns, edges) = (men.0[us.index()][0], 0x8181_8181_8181_8181);
        r.on(Self::INNER, pawns & !edges);
        r.on(Self::ON_EDGE, pawns & edges);
    }
}

/// The two values, as the mean of their halves, after a tune on the starting weights' own scores.
fn tuned(gifts: f64) -> [i32; 2] {
    let mut stack: Stack<Plain, _> = Stack::new("pawns", Pawns, ());
    let mut data = Dataset::new();
    for position in positions(4000, 1) {
        data.push(&position, Some(stack.evaluate_for(&position, Color::White)), None);
    }
    let options = options(|options| (options.gifts, options.epochs) = (gifts, Some(100)));
    Tuner::holding_out(data, 0.0).tune(&mut stack, &options).unwrap();
    [0, 1].map(|weight| stack.values()[weight].iter().sum::<i32>() / 2)
}

#[test]
fn only_a_pawn_that_would_cost_its_owner_gains() {
    assert!(tuned(0.0)[1] < -35);
    let [inner, on_edge] = tuned(20.0);
    assert!((0..=30).contains(&on_edge) && (inner - 100).abs() <= 15, "{inner} and {on_edge}");
}
