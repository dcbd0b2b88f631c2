//! Pictures of assessments.

use serde_json::json;
use steinitz::Position;
use steinitz_core::Assessment;
use steinitz_report::Verdict;

use crate::{
    browser::{ask, literal},
    samples::*,
};

#[test]
fn the_image_has_each_main_theme_and_a_number_on_each_man_that_stands_out() {
    let position = position::<Position>(CHESS);
    let assessment = steinitz::standard().assess(&position);
    let svg = Verdict::new(&position, &assessment).to_svg();
    assert!(assessment.main_themes().iter().all(|finding| svg.contains(finding.theme.title())));
    let labels = svg.split("class=\"standings\"").nth(1).unwrap().split("</g>").next().unwrap();
    let standing_out = assessment.men.iter().filter(|man| man.score.abs() >= Assessment::NEAR_ZERO);
    assert!(labels.matches("<text").count() == standing_out.count() && labels.contains("<text"));
}

#[test]
#[ignore = "needs chromium"]
fn choosing_a_reason_lights_its_squares_in_both_games() {
    let (chess, janggi) =
        (position::<Position>(CHESS), position::<steinitz_janggi::Position>(JANGGI));
    let assessments =
        [steinitz::standard().assess(&chess), steinitz_janggi::standard().assess(&janggi)];
    let pages = [
        Verdict::new(&chess, &assessments[0]).to_html(),
        Verdict::new(&janggi, &assessments[1]).to_html(),
    ];
    for (page, assessment) in pages.iter().zip(&assessments) {
        let script = "const lit = () => shown('[data-layer] rect').length, before = lit();
            const counts = all('button').map((button) => (button.click(), lit()));
            all('button').at(-1).click();
            return [before, counts, lit(), all('dt').map((word) => word.textContent)];";
        let answer = ask(page, script);
        let themes = assessment.main_themes();
        let counts =
            themes.iter().flat_map(|finding| &finding.reasons).map(|reason| reason.squares.len());
        assert_eq!(answer.as_array().unwrap()[..3], [json!(0), counts.collect(), json!(0)]);
        let titles = themes.iter().map(|finding| finding.theme.title());
        for word in
            titles.chain(assessment.glossary.iter().map(|entry| entry.word)).chain(["centipawn"])
        {
            assert!(answer[3].as_array().unwrap().contains(&word.into()), "{word}");
        }
    }
}

#[test]
#[ignore = "needs chromium"]
fn a_terms_name_stays_text() {
    let position = position::<Position>(CHESS);
    let assessment = steinitz::material().with(Markup).assess(&position);
    let verdict = Verdict::new(&position, &assessment);
    let script = format!(
        "const image = new DOMParser().parseFromString({}, 'image/svg+xml');
        return [page.body.textContent, image.documentElement.textContent, image.querySelectorAll('parsererror, #leak').length];",
        literal(&verdict.to_svg()),
    );
    let answer = ask(&verdict.to_html(), &script);
    assert!(answer[0].as_str().unwrap().contains(&markup_as_text()));
    assert!(
        answer[1].as_str().unwrap().contains("</script></title><b") && answer[2] == 0,
        "{answer}"
    );
}
