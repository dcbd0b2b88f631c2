use proptest::prelude::*;
use steinitz_core::*;

use crate::toy::*;

#[test]
fn terms_add_up_and_are_tapered_toward_zero() {
    let mut stack = stack((Count, Corners));
    for (phase, ahead, behind) in [(16, 137, -123), (0, 77, -63), (3, 88, -74)] {
        assert_eq!(white(&mut stack, Board { phase, ..board(0b011, 0b100) }), ahead);
        assert_eq!(white(&mut stack, Board { phase, ..board(0b100, 0b011) }), behind);
    }
}

#[test]
fn evaluate_speaks_for_the_side_to_move_also_through_a_box() {
    let mut boxed: Box<dyn Evaluator<Board>> = Box::new(stack(Count));
    assert_eq!(boxed.evaluate(&board(1, 0)), Score::new(100));
    assert_eq!(boxed.evaluate(&Board { turn: Color::Black, ..board(1, 0) }), Score::new(-100));
    assert_eq!(boxed.evaluate_for(&board(1, 0), Color::Black), Score::new(-100));
}

#[test]
fn an_added_term_stands_inside_the_steps_and_an_added_step_after_them() {
    let halved = stack(Count).then(Damp);
    assert_eq!(white(&mut halved.clone(), board(1, 0)), 50);
    assert_eq!(white(&mut halved.clone().with(Corners), board(1, 0)), 137 / 2);
    // Distortion leaves 100 alone, but would double the last 50 of 200.
    let mut bent = halved.then(Distortion);
    set(&mut bent, "distortion.slope", &[[512, 512]; 2]);
    assert_eq!(white(&mut bent, board(0b11, 0)), 100);
}

#[test]
fn a_grown_stack_keeps_weights_defaults_cache_sizes_migrations_and_the_clock_switch() {
    let mut defaults = Weights::new("toy", "simple");
    defaults.set("damp.share", &[], &[[64, 64]]);
    let mut small = stack(Cached::<Stones, _>::new(Count))
        .then((Damp, Fade))
        .with_defaults(&defaults)
        .unwrap()
        .with_migration(Migration::retired("gone"));
    set(&mut small, "damp.share", &[[128, 128]]);
    small.set_cache_size("stones", 640).unwrap();
    small.set_clock_scaling(false);

    let (mut grown, late) = (small.with(Corners).then(Scaling), Board { clock: 50, ..board(1, 0) });
    assert_eq!(white(&mut grown, late), 2 * 137);
    assert_eq!(grown.caches()[0].bytes, 640);
    let mut old = Weights::new("toy", "simple");
    old.set("gone.bonus", &[], &[[1, 1]]);
    grown.set_weights(&old).unwrap();
    assert_eq!(white(&mut grown, late), 137);
}

#[test]
#[should_panic(expected = "two terms called `count`")]
fn a_name_can_be_used_once() {
    stack((Count, Corners)).with(Count);
}

#[test]
fn an_index_past_a_table_stands_for_its_last_entry() {
    let mut places = stack(Each::<Stone, _>::new(Places));
    assert_eq!(
        [0, 9, 16, 17, 62, 63].map(|n| white(&mut places, board(1 << n, 0))),
        [0, 11, 20, 21, 20, 21]
    );
    // The last starting value, 5000, is held within its range.
    let mut rows = stack(Each::<Stone, _>::new(Rows));
    assert_eq!([1, 4, 5, 40].map(|n| white(&mut rows, board(1 << n, 0))), [1000, 4000, 4500, 4500]);
}

#[test]
fn a_group_passes_through_its_own_step_and_leaves_the_other_terms_alone() {
    let mut stack = stack((Corners, Transformed::new("half", Count, Damp), Harmony));
    assert_eq!(white(&mut stack, board(0b111, 0)), 37 + 300 / 2 + 12 * 12 * 3 / 16);
}

#[test]
fn a_score_stops_at_the_bound() {
    let mut stack = stack(Each::<Stone, _>::new(Rows));
    assert_eq!(stack.evaluate(&board(!0, 0)), Score::MAX);
    assert_eq!(stack.evaluate(&board(0, !0)), Score::MIN);
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn terms_that_share_a_loop_score_as_they_do_apart(board in boards()) {
        let apart = (Each::<Stone, _>::new(Places), Each::<Stone, _>::new(Rows));
        let (mut apart, mut together) = (stack(apart), stack(Each::<Stone, _>::new((Places, Rows))));
        prop_assert_eq!(together.evaluate(&board), apart.evaluate(&board));
        prop_assert_eq!(together.explain(&board), apart.explain(&board));
    }

    #[test]
    fn exchanging_the_sides_negates_the_score(board in boards()) {
        let (mut stack, Stones([ours, theirs])) = (everything(), board.stones);
        let exchanged = Board { stones: Stones([theirs, ours]), ..board };
        prop_assert_eq!(white(&mut stack, exchanged), -white(&mut stack, board));
    }
}
