//! Labels that the first lines do not show, and guesses that later lines belie.

use steinitz_data::{LabelOptions, ResultScale};

use crate::{
    columns::{labels, with},
    common::{START, input},
    labels::{Read, assert_truth, read, read_with, written},
};

/// Enough to fill the lines that decide a dialect, with their last chunk.
const FIRST: usize = 4_000;

/// `template` is the header if any, the line of the first rows, and that of the last twelve.
fn late(template: &str, options: &LabelOptions) -> Read {
    let (first, last) = template.rsplit_once('\n').unwrap();
    let (header, first) = first.split_at(first.rfind('\n').map_or(0, |end| end + 1));
    let text = header.to_owned() + &written(first).repeat(FIRST / 12) + &written(last);
    let mut read = read_with(input(text), options).unwrap();
    assert_eq!(read.samples.len(), FIRST / 12 * 12 + 12, "{template}: {:?}", read.errors.first());
    read.samples.drain(..FIRST / 12 * 12);
    read
}

#[test]
fn a_label_that_first_comes_late_is_read() {
    for template in [
        "<FEN> | <SCORE> | -\n<FEN> | <SCORE> | <POINTS>",
        "<FEN> | <POINTS>\n<FEN> | <SCORE> | <POINTS>",
        "<FEN>,<TWO>\n<FEN> | <SCORE> | <POINTS>",
        "<FEN>,<SCORE>,\n<FEN>,<SCORE>,<SIGN>",
        "<FEN>,,<TWO>\n<FEN>,<SCORE>,<TWO>",
        "<FEN> <SCORE> null\n<FEN> <SCORE> <SHORT>",
        "<FEN> <SHORT>\n<FEN> <SCORE> <SHORT>",
        "fen,score,result\n<FEN>,<SCORE>,\n<FEN>,<SCORE>,<TWO>",
        "fen,score,result\n<FEN>,,<SHORT>\n<FEN>,<PAWNS>,<SHORT>",
        "fen,score,y\n<FEN>,<SCORE>,\n<FEN>,<SCORE>,<SHORT>",
        "fen,cp,eval,result\n<FEN>,<SCORE>,,<PGN>\n<FEN>,,<SCORE>,<PGN>",
        "fen score result\n<FEN> <SCORE> -\n<FEN> <SCORE> <SIGN>",
        "{\"fen\":\"<FEN>\",\"cp\":<SCORE>}\n{\"fen\":\"<FEN>\",\"cp\":<SCORE>,\"result\":<SIGN>}",
        "{\"fen\":\"<FEN>\",\"cp\":null,\"res\":<TWO>}\n{\"fen\":\"<FEN>\",\"cp\":<SCORE>,\"res\":<TWO>}",
        "{\"fen\":\"<FEN>\",\"cp\":<SCORE>,\"res\":<TWO>}\n{\"fen\":\"<FEN>\",\"eval\":<PAWNS>,\"wdl\":<SIGN>}",
        "<FEN4> ce <MOVERS>;\n<FEN4> ce <MOVERS>; c9 \"<PGN>\";",
        "<FEN4> c9 \"<PGN>\";\n<FEN4> bm e4; c9 \"<PGN>\"; ce <MOVERS>;",
        "<FEN>;score:<SCORE>\n<FEN>;score:<SCORE>;outcome:<SHORT>",
    ] {
        let read = late(template, &LabelOptions::default());
        assert_truth(&read, true, template);
        assert!(!read.warnings.concat().contains("no results"), "{template}");
    }
    let options = with(|options| options.result_column = Some("y".into()));
    assert_truth(&late("fen,cp,y\n<FEN>,<SCORE>,\n<FEN>,<SCORE>,<TWO>", &options), true, "given");
}

#[test]
fn results_after_bare_fens_are_kept() {
    for template in [
        "<FEN>\n<FEN> | <POINTS>",
        "<FEN>\n<FEN>,<TWO>",
        "<FEN>\n<FEN> [<SHORT>]",
        "<FEN4>\n<FEN4> <SHORT>",
        "<FEN4> bm e4;\n<FEN4> c9 \"<PGN>\";",
        "fen,result\n<FEN>,\n<FEN>,<SIGN>",
        "{\"fen\":\"<FEN>\"}\n{\"fen\":\"<FEN>\",\"result\":<SHORT>}",
    ] {
        let read = late(template, &with(|options| options.labels_optional = true));
        assert_truth(&read, false, template);
    }
}

#[test]
fn a_mate_that_first_comes_late_is_read() {
    for [header, first, last] in [
        ["fen,cp,mate,result\n", ",35,,2", ",,-3,1"],
        ["fen,score_type,score,result\n", ",cp,35,2", ",mate,-3,1"],
        ["", " cp=35 result=2", " mate=-3 result=1"],
        ["", " score=35 result=2", " score=-3 type=mate result=1"],
        ["", ",35,2", ",mate,-3,1"],
    ] {
        let read =
            read(format!("{header}{}{START}{last}", format!("{START}{first}\n").repeat(FIRST)));
        assert_eq!(labels(&read).get(FIRST), Some(&(Some(-20_000), Some(0.5))), "{last}");
    }
}

#[test]
fn keys_that_take_turns_are_both_read() {
    let lines = ["score=35 result=1-0", "eval=-20 outcome=0-1", "score=5"];
    let read = read(lines.map(|tail| format!("{START} {tail}\n")).concat());
    assert_eq!(labels(&read), [(Some(35), Some(1.0)), (Some(-20), Some(0.0)), (Some(5), None)]);
}

#[test]
fn a_line_that_was_cut_short_is_not_taken_for_one_without_a_result() {
    for (template, cut) in [
        ("fen,score,result\n<FEN>,<SCORE>,<SHORT>", format!("{START},3")),
        ("<FEN> score=<SCORE> result=<SHORT>", format!("{START} score=3")),
        (
            r#"{"fen":"<FEN>","res":<SHORT>,"cp":<SCORE>}"#,
            format!(r#"{{"fen":"{START}","res":1,"cp":3"#),
        ),
    ] {
        let read = read(written(template) + &cut);
        assert_eq!((read.samples.len(), read.errors.len()), (12, 1), "{template}");
    }
}

#[test]
fn a_line_that_belies_the_guess_stops_the_reading() {
    let short = "k7/8/8/8/8/8/8/K7 w";
    let noughts_and_ones = format!("{short},0\n{short},1\n").repeat(52_000);
    let small = format!("{short},0.31,1-0\n{short},0.12,0-1\n").repeat(FIRST / 2);
    let table = written("fen,score,result\n<FEN>,<SCORE>,<SHORT>");
    for (first, last, count, advice) in [
        (&noughts_and_ones, format!("{short},-1"), 104_000, "`--result-scale -1/0/1`"),
        (&small, format!("{short},-0.4,0-1"), FIRST, "--score-unit"),
        (&table, "fen,result,score".into(), 12, "other columns"),
    ] {
        let read = read(format!("{first}{last}\n{first}"));
        assert_eq!((read.samples.len(), read.errors.len()), (count, 1), "{last}");
        assert!(read.errors[0].contains(advice), "{:?}", read.errors);
    }
    let options = with(|options| options.result_scale = Some(ResultScale::Signed));
    let settled = read_with(input(format!("{short},0\n{short},1")), &options).unwrap();
    assert_eq!(labels(&settled), [(None, Some(0.5)), (None, Some(1.0))]);
    assert_eq!(read(table.repeat(2)).samples.len(), 24);
}

#[test]
fn scores_of_nought_leave_the_unit_open() {
    let template = "fen,eval,result\n<FEN>,0.00,<PGN>\n<FEN>,<PAWNS>,<PGN>";
    assert_truth(&late(template, &LabelOptions::default()), true, template);
}

#[test]
fn a_change_of_unit_or_scale_is_told() {
    for [first, last] in [["<PAWNS>", "<SCORE>"], ["<SCORE>.0", "<PAWNS>"]] {
        let part = |score, times| written(&format!("<FEN>,{score},<PGN>")).repeat(times);
        let warnings = read(part(first, FIRST / 12) + &part(last, 4)).warnings.concat();
        assert!(warnings.contains("change between pawns and centipawns"), "{first}: {warnings}");
        assert!(!read(part(first, 20)).warnings.concat().contains("change"), "{first}");
    }
    let read = read(written("<FEN>,<TWO>").repeat(FIRST / 12) + &written("<FEN>,<SHORT>"));
    assert!(read.errors[0].contains("`0.5` is not 0, 1 or 2"), "{:?}", read.errors);
}
