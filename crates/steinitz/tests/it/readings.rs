//! The score, the explanation and the gradient tell one story.

use fastrand::Rng;
use proptest::{collection::vec, prelude::*};
use steinitz::{
    Chess, Color, Each, Part, Stack, Tape, Transformed,
    facts::Officer,
    prelude::*,
    terms::{DangerCurve, KingAttackers, Mobility},
    weights,
};

use crate::{Eval, support::*, variants, white};

fn floats(eval: &Eval) -> Vec<[f64; 2]> {
    eval.values().iter().map(|pair| pair.map(f64::from)).collect()
}

/// Parts add up exactly, and each is within 1 of the blend of its own sums.
fn check_parts(score: i32, parts: &[Part], phase: f64) -> Result<(), TestCaseError> {
    prop_assert_eq!(parts.iter().map(|part| part.score).sum::<i32>(), score);
    for part in parts {
        let has_step = part.parts.iter().any(|part| part.sides.is_none());
        if let (Some([white, black]), false) = (part.sides, has_step) {
            let [middlegame, endgame] = [0, 1].map(|half| f64::from(white[half] - black[half]));
            let exact = middlegame * phase + endgame * (1.0 - phase);
            prop_assert!((exact - f64::from(part.score)).abs() <= 1.0 + 1e-9, "{:?}", part);
        }
        if !part.parts.is_empty() {
            check_parts(part.score, &part.parts, phase)?;
        }
    }
    Ok(())
}

weights! {
    struct Menace as "menace" {
        PIECE = (100, 100), attack;
    }
}

impl Term for Menace {
    type Facts = Officer;

    fn read(&self, officer: &Officer, _: Color, r: &mut impl Reading) {
        r.on(Self::PIECE, officer.square());
    }
}

proptest! {
    #![proptest_config(seeded(12))]

    /// The score reads some terms ahead of their turn, and the explanation none.
    #[test]
    fn a_step_among_the_terms_sees_no_later_gauge(positions in vec(positions(), 20)) {
        let early = Transformed::new("early", KingAttackers, DangerCurve);
        let later = (Each::<Officer, _>::new(Menace), Each::<Officer, _>::new(Mobility));
        let mut eval = Stack::<Chess, _, _>::new("order", (early, later), ());
        for position in &positions {
            prop_assert_eq!(eval.evaluate_for(position, Color::White), eval.explain(position).score);
        }
    }

    #[test]
    fn an_explanation_adds_up_to_the_score(positions in vec(positions(), 40), seed: u64) {
        for mut eval in variants(seed) {
            for position in &positions {
                let (explanation, score) = (eval.explain(position), white(&mut eval, position));
                prop_assert_eq!(explanation.score.centipawns(), score, "{:?}: {}", eval, position);
                check_parts(score, &explanation.parts, explanation.phase)?;
            }
        }
    }

    /// Each integer division loses up to 1, which the steps after it multiply.
    #[test]
    fn floats_stay_within_rounding_of_the_score(positions in vec(positions(), 100), seed: u64) {
        let mut tape = Tape::new();
        for mut eval in variants(seed) {
            let (weights, mut gaps) = (floats(&eval), 0.0);
            let (fixed, share) = if eval.layout().stack() == "standard" { (8.0, 0.02) } else { (4.0, 0.0) };
            for position in &positions {
                let score = white(&mut eval, position);
                prop_assert_eq!(eval.evaluate_packed(&position.pack()).centipawns(), score);
                let float = eval.trace(&position.pack(), &weights, &mut tape);
                let gap = (float - f64::from(score)).abs() / (fixed + share * float.abs());
                prop_assert!(gap <= 1.0, "{:?}: {} and {} for {}", eval, float, score, position);
                gaps += gap;
            }
            prop_assert!(gaps / 100.0 < 0.3, "{:?}: {}", eval, gaps);
        }
    }

    /// Each field moves in a random direction of its own, so no wrong derivative goes unseen.
    #[test]
    fn gradients_match_finite_differences(positions in vec(positions(), 8), seed: u64) {
        const STEP: f64 = 1e-5;
        let (mut tape, mut rng) = (Tape::new(), Rng::with_seed(seed));
        for eval in variants(seed) {
            // Whole numbers could put a position right on a corner of some curve.
            let mut weights = floats(&eval);
            weights.as_flattened_mut().iter_mut().for_each(|weight| *weight += rng.f64() - 0.5);
            let direction: Vec<_> = weights.iter().map(|_| [(); 2].map(|_| rng.f64() - 0.5)).collect();
            let mut moved = weights.clone();
            for position in &positions {
                let (packed, mut gradient) = (position.pack(), vec![[0.0; 2]; weights.len()]);
                eval.trace(&packed, &weights, &mut tape);
                tape.add_gradient(1.0, &mut gradient);
                for field in eval.layout().fields() {
                    let halves = || field.indices().flat_map(|index| [(index, 0), (index, 1)]);
                    let exact: f64 = halves().map(|(i, h)| gradient[i][h] * direction[i][h]).sum();
                    let [above, below, _] = [STEP, -STEP, 0.0].map(|step| {
                        halves().for_each(|(i, h)| moved[i][h] = weights[i][h] + step * direction[i][h]);
                        eval.trace(&packed, &moved, &mut tape)
                    });
                    let estimate = (above - below) / (2.0 * STEP);
                    prop_assert!(
                        (estimate - exact).abs() < 1e-4,
                        "{} in {}: {} and {}", field.name(), position, estimate, exact
                    );
                }
            }
        }
    }
}
