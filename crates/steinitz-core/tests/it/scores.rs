use steinitz_core::{Color::*, Perspective, Score};

#[test]
fn a_perspective_names_who_maximizes_and_negates_for_the_other() {
    // White is 300 ahead.
    for (to_move, for_mover) in [(White, 300), (Black, -300)] {
        for (perspective, maximizer, seen) in [
            (Perspective::White, White, 300),
            (Perspective::Black, Black, -300),
            (Perspective::SideToMove, to_move, for_mover),
        ] {
            assert_eq!(perspective.maximizer(to_move), maximizer);
            assert_eq!(perspective.minimizer(to_move), !maximizer);
            assert_eq!(perspective.view(Score::new(for_mover), to_move), Score::new(seen));
            assert_eq!(perspective.view(Score::new(seen), to_move), Score::new(for_mover));
        }
    }
}

#[test]
fn scores_stay_within_bounds_that_leave_room_for_mates() {
    assert_eq!([Score::new(i32::MAX), Score::new(i32::MIN)], [Score::MAX, Score::MIN]);
    assert_eq!(-Score::MIN, Score::MAX);
    assert_eq!(i32::from(i16::from(Score::MIN)), Score::MIN.centipawns());
    assert!(Score::MAX.centipawns() < 30_000);
}

#[test]
fn expected_results_follow_the_scale_and_convert_back() {
    for centipawns in -3000..=3000 {
        let score = Score::new(centipawns);
        let formula = 1.0 / (1.0 + 10f64.powf(-f64::from(centipawns) / 400.0));
        assert!((score.expected_result() - formula).abs() < 1e-12);
        assert_eq!(Score::from_expected_result(formula), score);
    }
}

#[test]
fn results_round_to_the_nearest_score_out_to_the_bounds() {
    // Losing scores, whose results keep all their digits.
    for centipawns in -20_000..0 {
        let result = |part: f64| 1.0 / (1.0 + 10f64.powf(-(f64::from(centipawns) + part) / 400.0));
        let score = Score::new(centipawns);
        assert!((score.expected_result() / result(0.0) - 1.0).abs() < 1e-13, "{score}");
        assert_eq!(Score::from_expected_result(result(0.499_999)), score);
        assert_eq!(Score::from_expected_result(result(0.500_001)), Score::new(centipawns + 1));
    }
}

#[test]
fn certain_and_senseless_results_have_scores() {
    for (result, score) in [
        (1.0, Score::MAX),
        (f64::INFINITY, Score::MAX),
        (0.0, Score::MIN),
        (-0.0, Score::MIN),
        (-1.0, Score::MIN),
        (f64::NAN, Score::ZERO),
    ] {
        assert_eq!(Score::from_expected_result(result), score, "{result}");
    }
}
