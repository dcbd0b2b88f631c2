use proptest::{collection::vec, prelude::*};
use steinitz::{Bitboard, Chess, Color, Position, prelude::*};

use crate::{Eval, resized, shaken, stacks, support::*, variants, white};

fn edited(position: &Position, edit: impl Fn(&mut steinitz::Setup)) -> Position {
    let mut setup = *position.setup();
    edit(&mut setup);
    Position::try_from(setup).unwrap()
}

fn on_path(path: Chess) -> [Eval; 4] {
    [
        Box::new(steinitz::standard().with_path(path)),
        Box::new(steinitz::fast().with_path(path)),
        Box::new(steinitz::classic().with_path(path)),
        Box::new(steinitz::material().with_path(path)),
    ]
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn a_color_flip_negates_the_score(positions in vec(positions(), 100), seed: u64) {
        for mut eval in variants(seed) {
            for position in &positions {
                let flipped = white(&mut eval, &position.color_flipped());
                prop_assert_eq!(flipped, -white(&mut eval, position), "{:?}: {}", eval, position);
                prop_assert_eq!(eval.evaluate_for(position, Color::Black).centipawns(), flipped);
            }
        }
    }

    #[test]
    fn a_mirror_keeps_the_score_where_nobody_may_castle(
        positions in vec(positions(), 100),
        seed: u64,
    ) {
        for mut eval in variants(seed) {
            for position in &positions {
                let position = edited(position, |setup| setup.castling_rooks = Bitboard::EMPTY);
                let mirrored = eval.evaluate(&position.mirrored());
                prop_assert_eq!(mirrored, eval.evaluate(&position), "{:?}: {}", eval, position);
            }
        }
    }

    /// Positions one move apart share most of their keys, so they find each other's entries.
    #[test]
    fn caches_of_any_size_never_change_a_score(
        roots in vec(positions(), 3),
        bytes in prop_oneof![0..1000usize, 0..100_000usize],
        seed: u64,
    ) {
        for eval in variants(seed) {
            let (mut used, mut empty) = (resized(eval.clone(), bytes), resized(eval, 0));
            for root in &roots {
                for position in root.legal_moves().into_iter().map(|mv| root.after(mv)) {
                    empty.clear_caches();
                    used.prefetch(&position);
                    prop_assert_eq!(used.evaluate(&position), empty.evaluate(&position));
                }
            }
        }
    }

    #[test]
    fn new_weights_take_effect_in_cached_terms_too(position in positions(), seed: u64) {
        for fresh in stacks() {
            let mut used = fresh.clone();
            used.evaluate(&position);
            let mut fresh = shaken(fresh, &mut fastrand::Rng::with_seed(seed));
            used.set_weights(&fresh.weights()).unwrap();
            prop_assert_eq!(used.evaluate(&position), fresh.evaluate(&position));
        }
    }

    #[test]
    fn with_clock_scaling_off_the_clock_does_not_matter(positions in vec(positions(), 20), seed: u64) {
        for mut scaled in variants(seed) {
            let mut unscaled = scaled.clone();
            unscaled.set_clock_scaling(false);
            for position in &positions {
                let at_zero = scaled.evaluate(&edited(position, |setup| setup.halfmove_clock = 0));
                prop_assert_eq!(unscaled.evaluate(position), at_zero);
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(4))]

    #[test]
    fn every_processor_path_gives_the_same_scores(positions in vec(positions(), 500), seed: u64) {
        let score_on = |path| {
            on_path(path).map(|eval| {
                let mut eval = shaken(eval, &mut fastrand::Rng::with_seed(seed));
                positions.iter().map(|position| eval.evaluate(position)).collect::<Vec<_>>()
            })
        };
        let mut scores = Chess::paths().map(score_on);
        let portable = scores.next().unwrap();
        prop_assert!(scores.all(|faster| faster == portable));
    }

    #[test]
    fn nothing_allocates_while_evaluating(positions in vec(positions(), 100)) {
        for mut eval in Chess::paths().flat_map(on_path) {
            let used = allocation_counter::measure(|| {
                for position in positions.iter().chain(&positions) {
                    eval.prefetch(position);
                    std::hint::black_box(eval.evaluate(position));
                }
            });
            prop_assert_eq!(used.count_total, 0, "{:?}", eval);
        }
    }
}

#[test]
fn an_evaluator_takes_at_most_2_mib_and_can_be_made_much_smaller() {
    for name in steinitz::STACKS {
        let bytes = |build: &dyn Fn() -> Eval| {
            let mut kept = None;
            allocation_counter::measure(|| kept = Some(build())).bytes_current
        };
        let usual = bytes(&|| steinitz::by_name(name).unwrap());
        let least = bytes(&|| resized(steinitz::by_name(name).unwrap(), 0));
        assert!(0 < least && least <= 800 << 10 && usual <= 2 << 20, "{name}: {least} and {usual}");
    }
}
