//! Perft suites.

use steinitz_board::{Position, Rules};
use steinitz_data::read_perft_suite;

use crate::common::{START, input};

fn counts(tail: &str) -> Result<Vec<(u32, u64)>, String> {
    let mut suite = read_perft_suite::<Position>(input(format!("{START}{tail}")), Rules::Chess);
    suite.next().unwrap().map(|case| case.counts).map_err(|error| error.to_string())
}

#[test]
fn counts_read_in_each_usual_form() {
    for tail in
        [" ;D1 20 ;D2 400", "; D1 20; D2 400;", ",20,400", " ; id \"start\"; D1 20; D2 400 # usual"]
    {
        assert_eq!(counts(tail), Ok(vec![(1, 20), (2, 400)]), "{tail}");
    }
    assert_eq!(counts(" ;D7 3195901860"), Ok(vec![(7, 3_195_901_860)]));
    assert_eq!(counts(""), Ok(vec![]));
}

#[test]
fn a_broken_count_is_named() {
    for (tail, cause) in [
        (" ;D1", "`D1`"),
        (" ;D1 -20", "`D1 -20`"),
        (" ;D3 8,902", "8,902"),
        (" ;D3 8 902", "8 902"),
        (" ;D99999 1", "limit"),
    ] {
        assert!(counts(tail).unwrap_err().contains(cause), "{tail}");
    }
}
