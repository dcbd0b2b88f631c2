//! Which column is which label, and mates.

use std::fs;

use steinitz_core::Score;
use steinitz_data::{Input, LabelOptions, ResultScale, ScoreUnit};

use crate::{
    common::{START, case, input},
    labels::{Read, assert_truth, read, read_with, written},
};

const BLACK: &str = "4k3/8/8/8/8/8/8/R3K3 b - - 0 1";
const MATED: &str = "R3k3/8/4K3/8/8/8/8/8 b - - 0 1";

pub(crate) fn with(set: impl FnOnce(&mut LabelOptions)) -> LabelOptions {
    let mut options = LabelOptions::default();
    set(&mut options);
    options
}

pub(crate) fn labels(read: &Read) -> Vec<(Option<i32>, Option<f32>)> {
    read.samples.iter().map(|it| (it.score.map(Score::centipawns), it.result)).collect()
}

fn scores(text: &str) -> Vec<i32> {
    let read = read(text.replace("<W>", START).replace("<B>", BLACK).replace("<MATED>", MATED));
    assert_eq!(read.errors, [""; 0], "{text}");
    read.samples.iter().map(|sample| sample.score.unwrap().centipawns()).collect()
}

#[test]
fn every_case_file_gives_its_twin() {
    let paths = fs::read_dir(case("columns")).unwrap().map(|entry| entry.unwrap().path());
    let paths: Vec<_> = paths.filter(|path| path.extension().unwrap() != "expected").collect();
    assert_eq!(paths.len(), 7);
    for path in paths {
        let read = read_with(Input::open(&path).unwrap(), &LabelOptions::default()).unwrap();
        let written: String = read.samples.iter().map(|sample| format!("{sample}\n")).collect();
        assert_eq!(written, fs::read_to_string(path.with_extension("expected")).unwrap());
        assert_eq!(read.errors, [""; 0], "{path:?}");
    }
}

#[test]
fn a_fact_about_a_label_is_not_the_label() {
    for name in [
        "eval_depth",
        "evalDepth",
        "evaldepth",
        "Evaluation Depth",
        "depth_of_eval",
        "eval_time_ms",
        "score_nodes",
        "num_evals",
        "eval_id",
        "centipawn_loss",
        "score_diff",
        "black_score",
        "result_depth",
    ] {
        let beside =
            read(written(&format!("fen,{name},sf_cp,game_outcome\n<FEN>,2,<SCORE>,<SHORT>")));
        assert_truth(&beside, true, name);
        assert_eq!(beside.warnings, [""; 0], "{name}");
        let alone = read(written(&format!("fen,{name},result\n<FEN>,2<INDEX>,<SHORT>")));
        assert_truth(&alone, false, name);
    }
}

#[test]
fn a_label_is_found_under_a_longer_name() {
    for template in [
        "fen,eval_engine,eval_depth_20,result_reason,result\n<FEN>,sf,<SCORE>,resign,<PGN>",
        "fen,pgn,StockfishEval,winner\n<FEN>,1. e4 e5,<SCORE>,<WORD>",
        "fen,score_stm,result\n<FEN>,<MOVERS>,<PGN>",
        "fen,type,value,result\n<FEN>,cp,<SCORE>,<PGN>",
        "fen,score,result,winner,victory_status\n<FEN>,cp <SCORE>,<SIGN>,<WORD>,mate",
        "start_fen,fen,score,result\n4k3/8/8/8/8/8/8/4K3 w - -,<FEN>,<SCORE>,<PGN>",
        r#"{"root":"4k3/8/8/8/8/8/8/4K3 w","fen":"<FEN>","cp":<SCORE>,"result":<TWO>}"#,
        r#"{"row":{"fen":"<FEN>","eval":{"depth":9,"value":<SCORE>},"result":"<PGN>"}}"#,
        r#"{"fen":"<FEN>","themes":[{"score":1}],"wdl":[1,0,0],"score":<SCORE>,"res":<SHORT>}"#,
        r#"{"text":"<FEN> | <SCORE> | <POINTS>"}"#,
        r#"{"fen":"<FEN>","elo":NaN,"score":<SCORE>,"result":<SHORT>}"#,
    ] {
        let read = read(written(template));
        assert_truth(&read, true, template);
        assert_eq!(read.warnings, [""; 0], "{template}");
    }
}

#[test]
fn a_close_choice_names_the_flag_that_settles_it() {
    for (template, flag, name) in [
        ("fen,score,eval,result\n<FEN>,<MOVERS>,<SCORE>,<PGN>", "score", "eval"),
        ("fen,sf_eval,lc0_eval,result\n<FEN>,<MOVERS>,<SCORE>,<PGN>", "score", "lc0_eval"),
        ("<FEN>,<MOVERS>,<SCORE>,<PGN>", "score", "2"),
        (r#"{"fen":"<FEN>","a":{"cp":<MOVERS>},"b":{"cp":<SCORE>},"res":<TWO>}"#, "score", "b.cp"),
        ("fen,cp,result,outcome\n<FEN>,<SCORE>,0.5,<SHORT>", "result", "outcome"),
        ("<FEN>,<SCORE>,<PGN>,1-0", "result", "2"),
        ("a,b,cp,result\n4k3/8/8/8/8/8/8/4K3 w,<FEN>,<SCORE>,<PGN>", "fen", "b"),
    ] {
        let warnings = read(written(template)).warnings.concat();
        let advice = if flag == "fen" { String::new() } else { format!(" {name}`") };
        assert!(warnings.contains(&format!("--{flag}-column{advice}")), "{template}: {warnings}");
        let options = with(|options| match flag {
            "score" => options.score_column = Some(name.into()),
            "result" => options.result_column = Some(name.into()),
            _ => options.fen_column = Some(name.into()),
        });
        let settled = read_with(input(written(template)), &options).unwrap();
        assert_truth(&settled, true, template);
        assert_eq!(settled.warnings, [""; 0], "{template}");
    }
    let twice = read(written("fen,score,score,result\n<FEN>,<SCORE>,3,<PGN>"));
    assert!(twice.warnings.concat().contains("comes twice"));
}

#[test]
fn a_mate_is_a_mate_in_each_form() {
    for text in [
        "fen,cp,mate\n<W>,35,\n<W>,,3\n<B>,,-1",
        "fen,cp,mate\n<W>,35.0,\n<W>,,3.0\n<B>,NaN,-1.0",
        "fen,cp,mate\n<W>,35,0\n<W>,0,3\n<B>,0,-1",
        "fen\tcp\tmate\n<W>\t35\t\\N\n<W>\t\\N\t3\n<B>\t\\N\t-1",
        "fen,eval,mate_in\n<W>,35,\n<W>,9997,3\n<B>,-9999,1",
        "fen,eval_mate,eval_cp\n<W>,,35\n<W>,3,\n<B>,-1,",
        "fen,score,is_mate\n<W>,35,False\n<W>,3,True\n<B>,-1,True",
        "fen,score,is_mate\n<W>,35,0\n<W>,3,1\n<B>,-1,1",
        "fen,eval_type,eval\n<W>,centipawn,0.35\n<W>,Mate,3\n<B>,Mate,-1",
        "fen,type,value\n<W>,cp,35\n<W>,mate,3\n<B>,mate,-1",
        "FEN,Evaluation\n<W>,+35\n<W>,#+3\n<B>,#-1",
        "fen,score\n<W>,cp 35\n<W>,Mate in 3\n<B>,mate -1",
        "<W>,cp,35\n<W>,mate,3\n<B>,mate,-1",
        "<W>,35,cp\n<W>,3,mate\n<B>,-1,mate",
        "<W> score cp 35\n<W> score mate 3\n<B> score mate -1",
        "<W> ce 35;\n<W> dm 3;\n<B> ce 32766; dm 1;",
        "{'fen': '<W>', 'cp': 35, 'mate': None}\n{'fen': '<W>', 'cp': None, 'mate': 3}\n\
         {'fen': '<B>', 'cp': None, 'mate': -1}",
        r#"{"fen":"<W>","score":{"type":"cp","value":35}}
           {"fen":"<W>","score":{"type":"mate","value":3}}
           {"fen":"<B>","score":{"type":"mate","value":-1}}"#,
    ] {
        assert_eq!(scores(text), [35, 20_000, -20_000], "{text}");
    }
    let counted = read(format!("fen,knodes,in_check,mate\n{START},1,0,3"));
    assert_eq!(labels(&counted), [(Some(20_000), None)]);
    assert_eq!(scores("fen,mate\n<W>,3\n<B>,-2"), [20_000, -20_000]);
    assert_eq!(scores("fen,cp,mate\n<MATED>,,0"), [20_000]);
    assert_eq!(scores("fen,cp\n<MATED>,#0\n<MATED>,#+0"), [20_000, 20_000]);
    let options = with(|options| options.scores_for_mover = true);
    let turned = read_with(input(format!("fen,cp,mate\n{BLACK},,-4\n{MATED},,0")), &options);
    assert_eq!(labels(&turned.unwrap()), [(Some(20_000), None); 2]);
}

#[test]
fn a_doubtful_mate_is_refused() {
    for (tail, cause) in [("35,-1", "other side"), (",0", "not mated"), (",soon", "`soon`")] {
        let read = read(format!("fen,cp,mate\n{START},5,\n{START},{tail}"));
        assert!(read.errors.concat().contains(cause), "{tail}: {read:?}");
    }
}

#[test]
fn of_a_row_for_each_line_only_the_first_of_the_deepest_search_counts() {
    let text = "fen,line,depth,knodes,cp,mate\n<W>,e2e4,20,1,15,\n<W>,d2d4,40,9,30,\n\
        <W>,f2f3,40,9,-80,\n<W>,e2e4,30,5,25,\n<B>,e8e7,50,1,,15\n<B>,e8d7,50,1,900,";
    assert_eq!(scores(text), [30, 20_000]);
    let nested = r#"{"fen":"<W>","evals":[{"pvs":[{"cp":1}],"depth":null},
        {"pvs":[{"cp":2},{"cp":3}],"depth":30.0},{"pvs":[{"cp":4}],"depth":"9"}]}"#;
    assert_eq!(scores(nested), [2]);
    assert_eq!(scores("fen,depth,cp\n<W>,20,15\n<W>,40,30"), [15, 30]);
}

#[test]
fn an_empty_cell_keeps_its_place_without_a_header() {
    let read =
        read(["35,", ",1", "-20,0", ",0.5", "1,"].map(|it| format!("{START},{it}\n")).concat());
    let expected = [
        (Some(35), None),
        (None, Some(1.0)),
        (Some(-20), Some(0.0)),
        (None, Some(0.5)),
        (Some(1), None),
    ];
    assert_eq!(labels(&read), expected);
}

#[test]
fn a_lone_number_after_four_fields_is_a_result() {
    let fen = START.trim_end_matches(" 0 1");
    let ones = read(format!("{fen} 1"));
    assert_eq!(labels(&ones), [(None, Some(1.0))]);
    assert!(ones.warnings.concat().contains("not as a halfmove clock"));
    assert_eq!(labels(&read(format!("{fen} 0\n{fen} 1"))), [(None, Some(0.0)), (None, Some(1.0))]);
    // Noughts alone are more likely clocks.
    let noughts = |options| read_with(input(format!("{fen} 0\n{fen} 0")), &options);
    assert!(noughts(LabelOptions::default()).unwrap_err().contains("--result-column 1"));
    let settled = noughts(with(|options| options.result_column = Some("1".into())));
    assert_eq!(labels(&settled.unwrap()), [(None, Some(0.0)); 2]);
}

#[test]
fn a_scale_and_a_unit_can_be_given() {
    let options = with(|options| {
        options.result_scale = Some(ResultScale::Doubled);
        options.score_unit = Some(ScoreUnit::PerPawn(208.try_into().unwrap()));
    });
    let read = read_with(input(format!("fen,score,result\n{START},416,1")), &options).unwrap();
    assert_eq!(labels(&read), [(Some(200), Some(0.5))]);
}
