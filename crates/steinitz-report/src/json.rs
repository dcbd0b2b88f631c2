//! The JSON that the command prints and the bindings hand on.

use serde_json::{Value, json};
use steinitz_core::{Definition, Explanation, Finding, Game, Part, Reason, Standing};

use crate::{Verdict, square_name};

/// An assessment, as `steinitz assess` prints it.
pub fn assessment<G: Game>(verdict: &Verdict<'_, G>) -> Value {
    let man = |man: &Standing| json!({"square": square_name::<G>(man.square), "score": man.score});
    // In thousandths, which still add up to 1.
    let [win, _, loss] = verdict.wdl().map(|chance| (1000.0 * chance - 0.5).ceil().abs());
    let wdl = [win, 1000.0 - win - loss, loss].map(|thousandths| thousandths / 1000.0);
    json!({
        "fen": verdict.position.to_string(),
        "score": verdict.assessment.score.centipawns(),
        "wdl": wdl,
        "themes": Value::from_iter(verdict.assessment.themes.iter().map(finding::<G>)),
        "verdict": verdict.headline(),
        "men": Value::from_iter(verdict.assessment.men.iter().map(man)),
    })
}

/// The same, with all else that the text and the pictures show.
pub fn assessment_in_full<G: Game>(verdict: &Verdict<'_, G>) -> Value {
    let titled = |themes: &[Finding]| -> Value {
        let titled = |theme: &Finding| {
            let mut value = finding::<G>(theme);
            value["title"] = theme.theme.title().into();
            value
        };
        themes.iter().map(titled).collect()
    };
    let entry = |entry: &Definition| json!({"word": entry.word, "meaning": entry.meaning});
    let mut value = assessment(verdict);
    value["themes"] = titled(&verdict.assessment.themes);
    value["highlights"] = titled(&verdict.assessment.main_themes());
    value["caution"] = verdict.caution().into();
    value["glossary"] = verdict.assessment.glossary.iter().map(entry).collect();
    value["text"] = verdict.to_string().into();
    value
}

fn finding<G: Game>(Finding { theme, score, reasons, .. }: &Finding) -> Value {
    let reason = |Reason { text, score, squares, .. }: &Reason| json!({"text": text, "score": score, "squares": names::<G>(squares)});
    let reasons: Value = reasons.iter().map(reason).collect();
    json!({"name": theme.name(), "score": score, "reasons": reasons})
}

/// An explanation, as `steinitz explain` prints it.
pub fn explanation<G: Game>(position: &G, explanation: &Explanation) -> Value {
    json!({
        "fen": position.to_string(),
        "score": explanation.score.centipawns(),
        "phase": explanation.phase,
        "terms": Value::from_iter(explanation.parts.iter().map(term::<G>)),
    })
}

fn term<G: Game>(part: &Part) -> Value {
    let squares = names::<G>(&part.squares());
    let mut value = json!({"name": part.name, "score": part.score, "squares": squares});
    for (side, [mg, eg]) in ["white", "black"].into_iter().zip(part.sides.into_iter().flatten()) {
        value[side] = json!({"mg": mg, "eg": eg});
    }
    value["terms"] = part.parts.iter().map(term::<G>).collect();
    value
}

fn names<G: Game>(squares: &[u8]) -> Value {
    squares.iter().map(|&square| square_name::<G>(square)).collect()
}
