//! `steinitz perft`.

use serde_json::json;

use crate::common::{START, Scratch, run};

#[test]
fn one_position_gives_the_published_counts() {
    assert_eq!(
        run(&["perft", START, "--depth", "3", "--format", "json"]).exits(0).out,
        "{\"nodes\":8902}\n"
    );
    assert_eq!(run(&["perft", "--depth", "0"]).exits(0).out, "1\n");
    let divided = run(&["perft", "--depth", "3", "--divide"]).exits(0).out;
    assert!(divided.contains("e2e4: 600\n") && divided.ends_with("total: 8902\n"), "{divided}");
    run(&["perft", START]).exits(2).says("--depth");
    run(&["perft", START, "--depth", "100000"]).exits(2);
}

#[test]
fn a_suite_is_checked_as_deep_as_asked() {
    let scratch = Scratch::new();
    scratch.write("suite.epd", format!("{START} ;D1 20 ;D2 400\n{START} ;D1 20 ;D3 8903 ;D9 1\n"));
    scratch.run(&["perft", "--file", "suite.epd", "--depth", "2"]).exits(0);
    let ran = scratch.run(&["perft", "--file", "suite.epd", "--format", "json"]).exits(1);
    let expected = [
        json!({"line": 1, "fen": START, "depth": 2, "nodes": 400, "expected": 400, "ok": true}),
        json!({"line": 2, "fen": START, "depth": 3, "nodes": 8902, "expected": 8903, "ok": false}),
    ];
    assert_eq!(ran.says("suite.epd, line 2: depth 3 gives 8902").json_lines(), expected);
    scratch.feed(&["perft", "--file", "-"], START).exits(1).says("no count");
}
