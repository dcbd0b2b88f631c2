//! Positions of the textbooks' kinds, and the reason that a textbook gives for each. The
//! expectations are model-labelled.

use crate::{rows, stack, support::position};

/// A reason leads if it is among so many of the largest that the text shows, the turn aside.
const LEADING: usize = 4;

#[test]
fn the_leading_reasons_mostly_include_the_textbooks() {
    let (eval, cases) = (stack("standard"), rows(include_str!("../cases/textbook.tsv")));
    let mut missed = Vec::new();
    for case in &cases {
        let themes = eval.assess(&position(case[1])).main_themes().into_iter();
        let mut reasons = Vec::from_iter(themes.flat_map(|finding| finding.reasons));
        reasons.retain(|reason| !reason.text.ends_with("is to move"));
        reasons.sort_by_key(|reason| -reason.score.abs());
        let leading = Vec::from_iter(reasons.into_iter().take(LEADING).map(|reason| reason.text));
        if !leading.iter().any(|text| text.contains(case[2])) {
            missed.push(format!("{}: {leading:#?}", case[0]));
        }
    }
    println!("{} of {} missed:\n{}", missed.len(), cases.len(), missed.join("\n"));
    assert!(cases.len() >= 20 && 5 * missed.len() <= cases.len());
}
