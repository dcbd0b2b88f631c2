//! Assessments of the toy game, against sums worked out by hand.

use proptest::prelude::*;
use steinitz_core::*;

use crate::toy::*;

weights! {
    struct Edge as "edge" {
        STONE = (40, 40);
        LAST = (8, 8), theme(Theme::Tempo);
    }

    /// Each stone on the third rank halves a lead, and one on the fourth wins a quarter back.
    struct Outlook as "outlook" {
        USUAL = (-256, -256), chances;
        STUCK = (-512, -512), chances;
        LOOSE = (256, 256), chances;
    }
}

impl Term for Edge {
    type Facts = Stones;

    const THEME: Theme = Theme::Space;
    const GLOSSARY: &[(&str, &str)] = &[("edge", "The first rank."), ("hedge", "Never said.")];

    fn read(&self, stones: &Stones, us: Color, r: &mut impl Reading) {
        r.on(Self::STONE, stones.0[us.index()] & 0xff);
        r.on(Self::LAST, stones.0[us.index()] & 0xff << 56);
    }

    fn tell(&self, _: &Stones, _: Color, words: &mut Words<'_>) {
        words.merit("$us holds $count square(s) of the edge").of(Self::STONE);
    }
}

impl Term for Outlook {
    type Facts = Stones;

    const THEME: Theme = Theme::WinningChances;

    fn read(&self, stones: &Stones, us: Color, r: &mut impl Reading) {
        r.times(Self::USUAL, 1);
        r.on(Self::STUCK, stones.0[us.index()] & 0xff_0000);
        r.on(Self::LOOSE, stones.0[us.index()] & 0xff00_0000);
    }

    fn tell(&self, _: &Stones, _: Color, words: &mut Words<'_>) {
        words.usual().of(Self::USUAL);
        words.fault("$us is stuck on $squares").of(Self::STUCK);
    }
}

fn outline(assessment: &Assessment) -> String {
    let finding = |finding: &Finding| {
        let reasons =
            finding.reasons.iter().map(|reason| format!(" ({} {})", reason.text, reason.score));
        format!("{} {}{}", finding.theme.name(), finding.score, String::from_iter(reasons))
    };
    let themes = assessment.themes.iter().filter(|finding| finding.score != 0);
    themes.map(finding).collect::<Vec<_>>().join(", ")
}

#[test]
fn a_term_without_words_comes_under_other_by_its_name() {
    let assessment = stack((Count, Edge)).assess(&board(0b11, 1 << 63));
    assert_eq!(
        outline(&assessment),
        "space 80 (White holds two squares of the edge 80), tempo -8, other 100 (The term count favours White 100)"
    );
    assert_eq!(assessment.theme(Theme::Other).unwrap().reasons[0].squares, [0, 1, 63]);
    assert_eq!(Vec::from_iter(assessment.glossary.iter().map(|entry| entry.word)), ["edge"]);
    assert_eq!(stack(Edge).assess(&board(1, 0)).themes.len(), 9);
}

#[test]
fn the_usual_scaling_is_folded_in_and_a_special_one_is_told() {
    let outline = |white| outline(&stack((Edge, Outlook)).then(Scaling).assess(&board(white, 0)));
    let usual = "space 60 (White holds two squares of the edge 60)";
    assert_eq!(outline(0b11), usual);
    // The lead falls from 60 to 20. A fall of a third is usual, and the rest is special.
    assert_eq!(
        outline(0b11 | 1 << 16),
        "space 40 (White holds two squares of the edge 40), \
         winning_chances -20 (White is stuck on a3 -20)"
    );
    // What has no words makes up for half of it, and then nothing is special.
    assert_eq!(
        outline(0b11 | 1 << 16 | 1 << 24),
        "space 40 (White holds two squares of the edge 40)"
    );
    assert_eq!(outline(0b11 | 1 << 24), "space 80 (White holds two squares of the edge 80)");
}

#[test]
fn a_level_score_still_has_its_themes_at_their_usual_scale() {
    let mut stack = stack((Count, Edge, Outlook)).then(Scaling);
    set(&mut stack, "count.stone", &[[40, 40]]);
    let assessment = stack.assess(&board(1, 0b11 << 8));
    assert_eq!(
        (assessment.score.centipawns(), assessment.theme(Theme::Space).unwrap().score),
        (0, 30)
    );
}

#[test]
fn a_gauge_is_shared_among_the_terms_that_fed_it() {
    weights! { struct Crowd as "crowd" { STONE = (60, 60), danger; } }
    impl Term for Crowd {
        type Facts = Stones;

        fn read(&self, stones: &Stones, us: Color, r: &mut impl Reading) {
            r.on(Self::STONE, stones.0[us.index()]);
        }
    }
    // White's danger is 200 + 120, which costs 100.
    let stack = stack((Pressure, Crowd)).then(DangerCurve);
    let danger = &stack.explain(&board(0b11, 0)).parts[0];
    let parts = Vec::from_iter(danger.parts.iter().map(|part| (&*part.name, part.score)));
    assert!(
        parts == [("pressure", -63), ("crowd", -37)]
            || parts == [("pressure", -62), ("crowd", -38)]
    );
    assert_eq!(
        outline(&stack.assess(&board(0b11, 0))),
        "other -100 (The term pressure favours Black -63) (The term crowd favours Black -38)"
    );
}

#[test]
fn the_text_leads_with_the_verdict_and_leaves_out_what_is_near_zero() {
    let text = stack(Edge).assess(&board(0b11, 1 << 63)).to_string();
    assert_eq!(
        text,
        "White is slightly better: +72 centipawns for White.\nWhite wins 60%, draw 0%, Black wins 40%.\n\n  \
         +80  Space\n         White holds two squares of the edge (+80)"
    );
}

#[test]
fn the_bound_on_scores_is_folded_in() {
    let assessment = stack((Each::<Stone, _>::new(Rows), Edge)).assess(&board(0x1f00, 0));
    assert_eq!(outline(&assessment), "other 20000 (The term rows favours White 20000)");
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn themes_add_up_to_the_score_through_every_wrapper_and_step(board in boards()) {
        let mut stack = everything().with((Edge, Outlook));
        let assessment = stack.assess(&board);
        prop_assert_eq!(assessment.score.centipawns(), white(&mut stack, board));
        prop_assert_eq!(assessment.themes.iter().map(|finding| finding.score).sum::<i32>(), white(&mut stack, board));
        prop_assert_eq!(assessment.percentages().iter().sum::<u32>(), 100);
    }
}
