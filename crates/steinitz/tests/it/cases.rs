use steinitz::{Score, prelude::*};

use crate::{extremes, rows, support::position, variants};

#[test]
fn extreme_positions_stay_below_the_mate_range() {
    for mut eval in variants(1) {
        for position in extremes() {
            let score = eval.evaluate(&position);
            assert!((Score::MIN..=Score::MAX).contains(&score));
            assert_eq!(eval.evaluate(&position.color_flipped()), score, "{eval:?}: {position}");
            let for_white = score.for_side(position.side_to_move());
            assert_eq!(eval.explain(&position).score, for_white, "{eval:?}: {position}");
        }
    }
}

#[test]
fn an_overwhelming_lead_keeps_its_sign() {
    let mut count = crate::stack("material");
    for mut eval in crate::stacks() {
        for position in extremes().iter().filter(|position| !position.is_insufficient_material()) {
            let (lead, score) = (count.evaluate(position), eval.evaluate(position));
            if lead.centipawns().abs() > 2000 {
                assert!(
                    score.centipawns() * lead.centipawns().signum() > 900,
                    "{eval:?}: {position}"
                );
            }
        }
    }
}

#[test]
fn color_flipped_pairs_score_the_same_for_the_side_to_move() {
    for mut eval in variants(2) {
        for row in rows(include_str!("../cases/symmetry.tsv")) {
            let [first, second] = [row[0], row[1]].map(|fen| eval.evaluate(&position(fen)));
            assert_eq!(first, second, "{eval:?}: {}", row[2]);
        }
    }
}

#[test]
fn the_second_of_a_pair_scores_as_with_an_empty_cache() {
    for eval in variants(3) {
        for row in rows(include_str!("../cases/cache-pairs.tsv")) {
            let (mut used, second) = (eval.clone(), position(row[1]));
            if row[0] != "-" {
                used.evaluate(&position(row[0]));
            }
            let score = used.evaluate(&second);
            assert_eq!(score, eval.clone().evaluate(&second), "{eval:?}: {}", row[2]);
            // An explanation uses no cache at all.
            assert_eq!(score.for_side(second.side_to_move()), eval.explain(&second).score);
        }
    }
}

#[test]
fn a_queen_more_leads_on_any_board() {
    use proptest::{
        strategy::{Strategy, ValueTree},
        test_runner::TestRunner,
    };

    let (mut eval, mut count) = (crate::stack("standard"), crate::stack("material"));
    let (wild, mut runner) =
        (crate::support::scattered(30), TestRunner::new(crate::support::seeded(1)));
    let boards = (0..3000).map(|_| wild.new_tree(&mut runner).unwrap().current());
    let many_queens = position("5r2/1K2Q1r1/2Q4Q/rB6/3rrr1Q/Q1Qr2rQ/1Q6/Q1rk3r b - - 0 1");
    let mut leads = 0;
    for board in boards
        .chain([many_queens])
        .filter(|board| board.setup().sides.iter().all(|men| men.count() > 3))
    {
        let lead = count.evaluate(&board).centipawns();
        if lead.abs() >= 900 {
            leads += 1;
            assert!(eval.evaluate(&board).centipawns() * lead.signum() > 0, "{board}");
        }
    }
    assert!(leads > 500, "{leads}");
}
