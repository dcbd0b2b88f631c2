//! An outside engine takes its options, or does not start.

use std::fs;

use steinitz_board::{Position, Rules};
use steinitz_play::{
    Engine, EngineError, Labeler, Limits, Match, Openings, PipedEvaluator, Player, Question,
};

fn mock(log: &str, mood: &str, options: &[(&str, &str)]) -> Engine {
    let mut engine = Engine::new("sh");
    let script = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/option-engine.sh");
    engine.arguments = [script, log, mood].map(String::from).into();
    options.iter().fold(engine, |engine, (name, value)| engine.option(name, value))
}

/// What follows `setoption name` in all that the engine is told while it labels one position.
fn told(mood: &str, rules: Rules, options: &[(&str, &str)]) -> Result<Vec<String>, String> {
    let log = tempfile::NamedTempFile::new().unwrap();
    let engine = mock(log.path().to_str().unwrap(), mood, options);
    let labeler = Labeler::start(&engine, rules, &Question::Search(Limits::depth(1)), 1);
    let mut answers =
        labeler.map_err(|error| error.to_string())?.ask([Position::default()].into_iter(), 0);
    answers.next().unwrap().unwrap().value.unwrap();
    let log = fs::read_to_string(log).unwrap();
    Ok(log
        .lines()
        .filter_map(|line| line.strip_prefix("setoption name "))
        .map(Into::into)
        .collect())
}

#[test]
fn a_plain_meaning_is_sent_in_the_engines_own_spelling() {
    for (name, value, sent) in [
        ("use nnue", "False", "Use NNUE value false"),
        ("Use NNUE", " OFF", "Use NNUE value false"),
        ("Use NNUE", "1", "Use NNUE value true"),
        ("Skill Level", "+020", "Skill Level value 20"),
        ("skill  level", "-20", "Skill Level value -20"),
        ("Gain", "1.25", "Gain value 1.25"),
        ("Book type", "very solid", "Book type value Very Solid"),
        ("Book type", "RISKY", "Book type value RISKY"),
        ("Clear Hash", "", "Clear Hash"),
        ("Clear Hash", "true", "Clear Hash"),
        ("Net", "", "Net value <empty>"),
        ("Log", "<empty>", "Log value"),
        ("Net", "My Nets/a=1.bin", "Net value My Nets/a=1.bin"),
    ] {
        assert_eq!(told("", Rules::Chess, &[(name, value)]).unwrap(), [sent]);
    }
    assert_eq!(told("", Rules::Chess, &[("Clear Hash", "false")]), Ok(Vec::new()));
}

#[test]
fn any_other_value_is_refused_with_what_is_allowed() {
    for (name, values, allowed) in [
        ("Use NNUE", &["flase", "2", ""][..], "true or false"),
        ("Skill Level", &["21", "-21", "1.5", "1,000", "9k", ""], "a whole number from -20 to 20"),
        ("Gain", &["1.6", "NaN"], "a number from 0.0 to 1.5"),
        ("Book type", &["Solid", "risky", ""], "one of Very Solid, Risky, RISKY, Wild"),
        ("Clear Hash", &["16"], "no value, or true to press it"),
        ("Net", &["a\nquit"], "one line of text"),
    ] {
        for value in values {
            let error = told("", Rules::Chess, &[(name, value)]).unwrap_err();
            assert!(
                error.ends_with(&format!("`{name}` takes {allowed}, not {value:?}")),
                "{error}"
            );
        }
    }
    let error = told("", Rules::Chess, &[("UseNNUE", "false")]).unwrap_err();
    assert!(error.contains("no option `UseNNUE`; it has Use NNUE, Skill Level"), "{error}");
}

#[test]
fn one_option_may_widen_the_next() {
    let sent = told("", Rules::Chess, &[("Net", "books"), ("Book type", "own")]).unwrap();
    assert!(sent.ends_with(&["Net value books".into(), "Book type value Own".into()]), "{sent:?}");
    let error = told("", Rules::Chess, &[("Net", "other"), ("Book type", "own")]).unwrap_err();
    assert!(error.contains("`Book type` takes one of"), "{error}");
}

#[test]
fn the_rules_are_set_whatever_the_engine_starts_with() {
    assert_eq!(
        told("fischer", Rules::Chess, &[]).unwrap(),
        ["UCI_Variant value chess", "UCI_Chess960 value false"]
    );
    let sent = told("", Rules::Chess, &[("UCI_Chess960", "True")]);
    assert_eq!(sent.unwrap(), ["UCI_Chess960 value true"]);
    let error = told("", Rules::Chess960, &[("UCI_Chess960", "false")]).unwrap_err();
    assert!(error.contains("need `UCI_Chess960`"), "{error}");
}

#[test]
fn an_engine_that_complains_of_a_setting_stops_every_kind_of_run() {
    let (limits, rules) = (Limits::depth(1), Rules::Chess);
    for (net, said) in [
        ("loud", "given `Net=loud`, it said: error: bad header"),
        ("shy", "Unable to open file shy"),
        ("fatal", "Failed to allocate"),
        ("late", "not loaded"),
        ("deadly", "ERROR: no net"),
    ] {
        let engine = mock("/dev/null", "grumpy", &[("Net", net)]);
        let label = |question| Labeler::<Position>::start(&engine, rules, &question, 1).err();
        let players = [0, 1].map(|_| Player::<Position>::engine("mock", engine.clone(), limits));
        for error in [
            label(Question::Search(limits)),
            label(Question::Static(String::new())),
            PipedEvaluator::<Position>::start(&engine, rules, 1.0).err(),
            Match::new(Openings::random(rules, 2, 1)).pairs(&players, 1).err(),
        ] {
            let is_told =
                matches!(&error, Some(EngineError::Start { cause, .. }) if cause.contains(said));
            assert!(is_told, "{net}: {error:?}");
        }
    }
}

#[test]
fn an_echo_or_a_standing_grumble_is_no_complaint() {
    for (mood, net) in
        [("", "invalid"), ("", "not found.bin"), ("", "/error/a.bin"), ("grumpy", "a")]
    {
        assert_eq!(
            told(mood, Rules::Chess, &[("Net", net)]).unwrap()[0],
            format!("Net value {net}")
        );
    }
}
