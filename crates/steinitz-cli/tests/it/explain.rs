//! `steinitz explain`.

use serde_json::Value;

use crate::common::run;

const FEN: &str = "r1bq1rk1/pp2bppp/1nn5/4p3/3P4/P4NP1/1P2PPBP/RNBQ1RK1 b - - 1 9";

fn assert_adds_up(parent: &Value) {
    let terms = parent["terms"].as_array().unwrap();
    if !terms.is_empty() {
        let sum: i64 = terms.iter().map(|term| term["score"].as_i64().unwrap()).sum();
        assert_eq!(parent["score"], sum, "{}", parent["name"]);
    }
    for term in terms {
        assert!(term["name"].is_string() && term["squares"].is_array());
        assert_adds_up(term);
    }
}

#[test]
fn json_parts_add_up_to_the_score_that_eval_gives() {
    for stack in steinitz::STACKS {
        let [explained, scored] = ["explain", "eval"].map(|command| {
            run(&[command, FEN, "--stack", stack, "--format", "json"]).exits(0).json()
        });
        assert_eq!((&explained["fen"], &explained["score"]), (&scored["fen"], &scored["score"]));
        assert_adds_up(&explained);
    }
}

#[test]
fn text_shows_the_board_and_a_table_that_adds_up() {
    let text = run(&["explain", FEN, "--stack", "classic"]).exits(0).out;
    assert!(
        text.starts_with(" 8  r . b q . r k .\n")
            && text.contains(" 1  R N B Q . R K .\n    a b c"),
        "{text}"
    );
    assert!(
        ["White", "Black", " mg ", " eg ", "isolated", "trading"]
            .iter()
            .all(|word| text.contains(word)),
        "{text}"
    );
    let outer = text.lines().filter(|row| !row.starts_with(' '));
    let mut scores: Vec<i32> =
        outer.filter_map(|row| row.rsplit_once('|')?.1.trim().parse().ok()).collect();
    let total = scores.pop().unwrap();
    assert_eq!(scores.iter().sum::<i32>(), total);
    assert_eq!(run(&["eval", FEN, "--stack", "classic"]).out, format!("{total}\n"));
}

#[test]
fn detail_names_the_squares() {
    let text = run(&["explain", "4k3/8/8/8/8/8/1R5R/4K3 w", "--stack", "material", "--detail"])
        .exits(0)
        .out;
    assert!(text.contains("+1000  b2 h2"), "{text}");
}
