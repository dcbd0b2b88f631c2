use proptest::prelude::*;
use steinitz_core::*;

use crate::toy::*;

#[test]
fn danger_costs_its_square_whichever_side_feeds_it() {
    let mut stack = stack(Pressure).then(DangerCurve);
    assert_eq!(white(&mut stack, board(0b11, 0)), -200 * 200 / 1024);
    assert_eq!(white(&mut stack, board(0b1111, 0)), -400 * 400 / 1024);
    assert_eq!(white(&mut stack, board(0x0f00, 0)), 256 * 256 / 1024);
    assert_eq!(white(&mut stack, board(0x0f00, 0b1)), 356 * 356 / 1024);
    assert_eq!(white(&mut stack, Board { phase: 8, ..board(0x0f00, 0) }), 192 * 192 / 1024);
}

#[test]
fn danger_has_a_floor_and_a_ceiling() {
    let mut stack = stack(Pressure).then(DangerCurve);
    for (danger, score) in [(-4000, 0), (4000, -1500 * 1500 / 1024)] {
        set(&mut stack, "pressure.exposed", &[[danger; 2]]);
        assert_eq!(white(&mut stack, board(1, 0)), score);
    }
}

#[test]
fn a_gauge_that_no_step_reads_leaves_the_score_alone() {
    assert_eq!(white(&mut stack(Pressure), board(0x01_0101, 0)), 0);
}

#[test]
fn a_lead_is_scaled_by_the_chances_of_the_side_that_has_it() {
    let (passive, other) = (1 << 16, 1 << 40);
    let mut stack = stack((Count, Pressure)).then(Scaling);
    assert_eq!(white(&mut stack, board(passive | other, 0)), 150);
    assert_eq!(white(&mut stack, board(0, passive | other)), -150);
    assert_eq!(white(&mut stack, board(7 * other, passive)), 200);
    for (chances, score) in [(-4000, 4), (4000, 300)] {
        set(&mut stack, "pressure.passive", &[[chances; 2]]);
        assert_eq!(white(&mut stack, board(passive, 0)), score);
    }
}

#[test]
fn a_lead_counts_in_full_beyond_its_first_400() {
    let mut stack = stack((Count, Pressure)).then(Scaling);
    assert_eq!(white(&mut stack, board(0x1ff << 40 | 1 << 16, 0)), 300 + 600);
}

#[test]
fn a_choice_at_zero_is_the_mean_in_both_kinds_of_number() {
    weights! { struct Sign as "sign" {} }
    impl Step for Sign {
        type Facts = ();

        fn apply<R: Tapered>(&self, _: &(), total: R::Number, r: &mut R) -> R::Number {
            total.choose(r.constant(30), r.constant(-10))
        }
    }
    let mut stack = stack(Count).then(Sign);
    for (board, score) in [(board(1, 0), 30), (board(0, 1), -10), (board(1, 2), 10)] {
        assert_eq!(white(&mut stack, board), score);
        assert_eq!(stack.trace(&board, &[[1.0; 2]], &mut Tape::new()), score.into());
    }
}

#[test]
fn only_steps_that_read_the_clock_are_switched_off_and_in_every_reading() {
    let (mut stack, late) = (stack(Count).then((Fade, Damp)), Board { clock: 100, ..board(1, 0) });
    for (on, score) in [(true, 25), (false, 50), (true, 25)] {
        stack.set_clock_scaling(on);
        assert_eq!(white(&mut stack, late), score);
        assert_eq!(stack.explain(&late).score.centipawns(), score);
        assert_eq!(stack.trace(&late, &[[100.0; 2], [32.0; 2]], &mut Tape::new()), score.into());
    }
}

/// What a stack with these slopes makes of each total from -1000 to 1000.
fn distorted(slopes: [[i32; 2]; 2], phase: i32) -> Vec<i32> {
    weights! { struct Lead as "lead" { POINT = (1, 1); } }
    impl Term for Lead {
        type Facts = Board;

        fn read(&self, board: &Board, us: Color, r: &mut impl Reading) {
            r.times(Self::POINT, if us == Color::White { board.clock } else { 0 });
        }
    }
    let mut stack = stack(Lead).then(Distortion);
    set(&mut stack, "distortion.slope", &slopes);
    (-1000..=1000).map(|clock| white(&mut stack, Board { phase, clock, ..board(0, 0) })).collect()
}

#[test]
fn distortion_bends_at_150_and_500() {
    assert!(distorted([[256; 2]; 2], 5).into_iter().eq(-1000..=1000));
    let bent = distorted([[512, 256], [128, 256]], 16);
    assert_eq!([150, 200, 500, 600].map(|lead| bent[1000 + lead]), [150, 250, 850, 900]);
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn distortion_is_monotonic_and_odd(
        slopes in prop::array::uniform2([32..=1024, 32..=1024]),
        phase in 0..=16,
    ) {
        let bent = distorted(slopes, phase);
        prop_assert!(bent.is_sorted());
        prop_assert!(bent.iter().zip(bent.iter().rev()).all(|(a, b)| *a == -b));
    }
}
