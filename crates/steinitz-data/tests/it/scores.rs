//! The scores in PGN comments.

use steinitz_board::{Position, Rules};
use steinitz_data::Readable;

/// White's score for each position of a drawn game.
fn scores(moves: &str) -> Vec<Option<i32>> {
    let text = format!("{moves} 1/2-1/2\n");
    let record = Position::read_scored_records(text.as_bytes(), Rules::Chess).remove(0).unwrap();
    record.scores.iter().map(|score| score.map(i32::from)).collect()
}

/// The scores of the positions before and after Black's move, which has this comment.
fn around_blacks_move(comment: &str) -> (Option<i32>, Option<i32>) {
    let scores = scores(&format!("1. e4 e5 {{{comment}}} 2. Nf3"));
    assert_eq!((scores.len(), scores[0], scores[3]), (4, None, None), "{comment}");
    (scores[1], scores[2])
}

#[test]
fn a_search_scores_the_position_before_its_move_for_the_mover() {
    for (comment, whites) in [
        // cutechess
        ("+0.31/12 0.5s", -31),
        ("-1.07/12\n0.5s", 107),
        ("0.00/31 48s", 0),
        ("+M5/77 0.014s", -20_000),
        ("-M4/4 0.001s, Draw by adjudication", 20_000),
        ("+250.00/1 0s", -20_000),
        // fastchess
        ("+0.31/12, 0.500s, n=81234, sd=18", -31),
        (" +0.31/12 0.500s, tl=7.512s, line=\"info string -9.99/3\" ", -31),
        // OpenBench, and our own
        ("+0.57 17/28 583 363004", -57),
        ("0.00 17/28 583 363004", 0),
        ("-M6 30/7 12 4500", 20_000),
        ("-0.29", 29),
        ("−0.29", 29),
        ("0.00", 0),
        ("+M3", -20_000),
    ] {
        assert_eq!(around_blacks_move(comment), (Some(whites), None), "{comment}");
    }
}

#[test]
fn tcec_scores_the_position_before_the_move_for_white() {
    for (value, whites) in [("0.97", 97), ("-0.05", -5), ("M23", 20_000), ("-M4", -20_000)] {
        let comment = format!("d=42, sd=56, pv=e5 Nf3, h=45.0, wv={value}, R50=49, mb=+0+0+0+0+0,");
        assert_eq!(around_blacks_move(&comment), (Some(whites), None), "{value}");
    }
}

#[test]
fn an_analysis_scores_the_position_after_the_move_for_white() {
    for (comment, whites) in [
        (" [%eval 0.31] [%clk 0:09:53] ", 31),
        ("Best by test. [%clk 0:09:53]\n[%eval\n-1.5]", -150),
        ("[%eval 0.0]", 0),
        ("[%eval #2]", 20_000),
        ("[%eval #-2,30]", -20_000),
        ("[%eval -0.31,12]", -31),
        ("[%eval -31,12] [%emt 0:00:05]", -31),
    ] {
        assert_eq!(around_blacks_move(comment), (None, Some(whites)), "{comment}");
    }
}

#[test]
fn other_comments_are_no_scores() {
    for comment in [
        "book",
        "book, mb=+0+0+0+0+0,",
        "unknown",
        "0.005s",
        "/12 0.5s",
        "+0.00/0 0.001s",
        "2.5",
        "+3",
        "1/2-1/2",
        "1.5/2 in this line",
        "+0.50 was the score after d5",
        "(0.00 → 0.75) Inaccuracy.",
        "[%clk 0:00:59]",
        "[%evals 0.5]",
        "[%eval NaN]",
    ] {
        assert_eq!(around_blacks_move(comment), (None, None), "{comment}");
    }
}

#[test]
fn only_the_main_line_counts_and_an_analysis_outranks_a_search() {
    let game = "{[%eval 0.1]} 1. e4 {+0.90/9} {[%eval 0.2]} (1. d4 {[%eval 0.7]}) e5 {-0.80/9} \
                2. Nf3 {+0.30/9} Nc6 3. -- {+0.60/9 [%eval 0.5]}";
    assert_eq!(scores(game), [Some(10), Some(20), Some(30), None, None]);
    let black_first = "[FEN \"7k/7p/8/8/8/8/P7/K7 b - - 0 40\"]\nh6 {+0.25} a3 {+0.50}";
    assert_eq!(scores(black_first), [Some(-25), Some(50), None]);
    let unasked = Position::read_records(b"1. e4 {+0.90/9} 1-0\n", Rules::Chess).remove(0);
    assert_eq!(unasked.unwrap().scores, []);
}
