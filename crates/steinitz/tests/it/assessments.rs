//! What holds of every assessment.

use proptest::{collection::vec, prelude::*};
use steinitz::{Assessment, Theme, prelude::*};

use crate::{extremes, stack, support::*, variants, white};

fn scores(assessment: &Assessment) -> Vec<i32> {
    assessment.themes.iter().map(|finding| finding.score).collect()
}

fn standing(men: &str, square: steinitz::Square) -> i32 {
    let assessment = stack("standard").assess(&position(men));
    assessment.men.iter().find(|man| usize::from(man.square) == square.index()).unwrap().score
}

proptest! {
    #![proptest_config(seeded(8))]

    #[test]
    fn nine_themes_add_up_to_the_score(positions in vec(positions(), 60), seed: u64) {
        for mut eval in variants(seed) {
            for position in positions.iter().chain(&extremes()) {
                let assessment = eval.assess(position);
                let themes = Vec::from_iter(assessment.themes.iter().map(|finding| finding.theme));
                prop_assert_eq!(&themes[..], &Theme::ALL[..9]);
                prop_assert_eq!(scores(&assessment).iter().sum::<i32>(), white(&mut eval, position), "{}", position);
                prop_assert!(assessment.themes.iter().all(|finding| finding.reasons.len() <= 3));
                prop_assert!((assessment.wdl.iter().sum::<f64>() - 1.0).abs() < 1e-9);
                let men = squares().filter(|&square| position.letter_on(square as u8).is_some());
                prop_assert!(men.map(|square| square as u8).eq(assessment.men.iter().map(|man| man.square)));
            }
        }
    }

    #[test]
    fn a_color_flip_turns_an_assessment_round(positions in vec(positions(), 60), seed: u64) {
        for eval in variants(seed) {
            for position in &positions {
                let [ours, theirs] = [*position, position.color_flipped()].map(|at| eval.assess(&at));
                let negated = Vec::from_iter(scores(&theirs).iter().map(|score| -score));
                prop_assert_eq!(scores(&ours), negated, "{:?}: {}", eval, position);
                prop_assert_eq!((ours.wdl[0], ours.wdl[2]), (theirs.wdl[2], theirs.wdl[0]));
                for man in &ours.men {
                    let image = theirs.men.iter().find(|image| image.square == man.square ^ 56);
                    prop_assert_eq!(image.map(|image| image.score), Some(man.score), "{}", position);
                }
            }
        }
    }

    #[test]
    fn winning_chances_always_say_why(positions in vec(positions(), 100)) {
        let eval = stack("standard");
        for position in &positions {
            let assessment = eval.assess(position);
            let chances = assessment.theme(Theme::WinningChances).unwrap();
            prop_assert!(chances.score.abs() <= 2 || !chances.reasons.is_empty(), "{}", position);
        }
    }
}

#[test]
fn an_ordinary_opening_has_nothing_special_and_no_man_stands_out() {
    let opening = position("r1bq1rk1/pp2bppp/2n1pn2/3p4/2PP4/2N2N2/PP2BPPP/R1BQ1RK1 w - - 0 9");
    let assessment = stack("standard").assess(&opening);
    assert_eq!(assessment.theme(Theme::WinningChances).unwrap().score, 0);
    assert!(assessment.men.iter().all(|man| man.score.abs() < 60), "{:?}", assessment.men);
}

#[test]
fn without_pawns_nothing_comes_under_their_themes() {
    for name in steinitz::STACKS {
        let eval = stack(name);
        for ours in ["Ka1", "Kb3", "Kg1", "Kd2", "Kh4"] {
            for theirs in ["Kg8", "Ke6", "Ka8 Bh8", "Kc7 Qb8"] {
                let board = position(&format!("{ours} Rf2 Nc1 v {theirs} Re8"));
                let assessment = eval.assess(&board);
                for theme in [Theme::PawnStructure, Theme::PassedPawns] {
                    assert_eq!(assessment.theme(theme).unwrap().score, 0, "{name}: {board}");
                }
            }
        }
    }
}

#[test]
fn a_knight_stands_well_on_an_outpost_and_badly_in_a_corner_for_either_side() {
    use steinitz::Square::{A1, A8, D4, D5};
    let with =
        |white, black| format!("Kg1 Rf1 Qd1 e4 f2 g2 h2 {white} v Kg8 Rf8 Qd8 e5 f7 g7 h7 {black}");
    assert!(standing(&with("Nd5", "Na8"), D5) > 20 && standing(&with("Nd5", "Na8"), A8) < -20);
    assert!(standing(&with("Na1", "Nd4"), D4) > 20 && standing(&with("Na1", "Nd4"), A1) < -20);
}

#[test]
fn the_odds_follow_the_score_and_the_material() {
    let wdl = |men: &str| stack("standard").assess(&position(men)).wdl;
    assert_eq!(wdl("Ke1 Nb1 v Ke8"), [0.0, 1.0, 0.0]);
    assert!(wdl("Ke1 Qd1 v Ke8")[0] > 0.999);
    let (start, ending) =
        (stack("standard").assess(&Default::default()).wdl, wdl("Kg1 Rd1 g2 v Kg8 Re8 g7"));
    assert!(start[0] > start[2] && start[1] > 0.4 && ending[1] > start[1], "{start:?} {ending:?}");
    let pawn_up = position("rnbqkbnr/ppppp1pp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1");
    assert!(stack("standard").assess(&pawn_up).wdl[0] > start[0] + 0.1);
}
