use proptest::prelude::*;
use steinitz_core::*;

use crate::toy::*;

fn outline(parts: &[Part]) -> String {
    let line = |part: &Part| match &part.parts[..] {
        [] => format!("{} {}", part.name, part.score),
        parts => format!("{} {} ({})", part.name, part.score, outline(parts)),
    };
    parts.iter().map(line).collect::<Vec<_>>().join(", ")
}

#[test]
fn terms_weights_groups_and_steps_are_parts_in_the_stacks_order() {
    let stack = stack((Corners, Transformed::new("half", Count, Damp), Harmony)).then(Fade);
    let explanation = stack.explain(&Board { clock: 100, ..board(0b11 << 31 | 1, 1 << 40) });
    assert_eq!(
        outline(&explanation.parts),
        "corners 37 (held 30, first_move 7), half 100 (count 200, damp -100), harmony 18, fade -78"
    );
    assert_eq!((explanation.score, explanation.phase), (Score::new(77), 1.0));
    assert_eq!(explanation.find("damp").map(|part| part.sides), Some(None));
    assert_eq!(explanation.find("nothing"), None);
}

#[test]
fn a_part_has_each_sides_sums_and_each_squares_share() {
    let explanation = stack(Count).explain(&Board { phase: 8, ..board(0b110, 0b1) });
    let count = &explanation.parts[0];
    assert_eq!(count.sides, Some([[200, 120], [100, 60]]));
    assert_eq!(count.squares(), [0, 1, 2]);
    let marks = count.marks().into_iter().map(|mark| (mark.square, mark.side, mark.centipawns));
    assert_eq!(
        marks.collect::<Vec<_>>(),
        [(1, Color::White, 80.0), (2, Color::White, 80.0), (0, Color::Black, -80.0)]
    );
}

#[test]
fn an_explanation_prints_as_an_indented_list() {
    let stack = stack((Corners, Transformed::new("half", Count, Damp))).then(Fade);
    let lines = [
        "corners                      +7",
        "  first_move                 +7",
        "half                        -50",
        "  count                    -100",
        "  damp                      +50",
        "total for White             -43",
    ];
    assert_eq!(stack.explain(&board(0, 2)).to_string(), lines.join("\n"));
}

#[test]
fn a_silent_term_is_listed_with_zero() {
    assert_eq!(outline(&stack(Count).explain(&board(0, 0)).parts), "count 0");
}

#[test]
fn what_feeds_a_gauge_shows_in_the_step_that_reads_it() {
    let explanation = stack(Pressure).then((DangerCurve, Scaling)).explain(&board(0x0f00, 0));
    assert_eq!(outline(&explanation.parts), "king_danger 64 (pressure 64), scaling 0");
    assert_eq!(explanation.parts[0].squares(), [8, 9, 10, 11]);
}

#[test]
fn the_bound_on_scores_is_a_part_of_its_own() {
    let explanation = stack(Each::<Stone, _>::new(Rows)).explain(&board(0x1f00, 0));
    assert_eq!(outline(&explanation.parts), "rows 22500, score_limit -2500");
}

fn adds_up(score: i32, parts: &[Part]) -> bool {
    (parts.is_empty() || parts.iter().map(|part| part.score).sum::<i32>() == score)
        && parts.iter().all(|part| adds_up(part.score, &part.parts))
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn parts_add_up_to_the_score(board in boards()) {
        let mut stack = everything();
        let explanation = stack.explain(&board);
        prop_assert_eq!(explanation.score.centipawns(), white(&mut stack, board));
        prop_assert!(adds_up(explanation.score.centipawns(), &explanation.parts));
    }
}
