//! Labelled files whose records are not lines: JSON arrays and Stockfish's `.plain`.

use std::io::{self, Cursor, Read};

use serde_json::{Value, json};
use steinitz_board::{Color, Position, Rules};
use steinitz_data::{Input, LabelOptions, SampleReader, limits};

use crate::{
    columns::{labels, with},
    common::{START, input},
    labels::{assert_truth, read, read_with, truth, written},
};

fn objects() -> Vec<Value> {
    let lines = written(r#"{"fen":"<FEN>","name":"a, \"b\" ]}","score":<SCORE>,"result":<SHORT>}"#);
    lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn json_reads_alike_however_it_is_laid_out() {
    let pretty = |value: &Value| serde_json::to_string_pretty(value).unwrap();
    let array = Value::from(objects());
    let rows = objects().into_iter().map(|it| json!([it["fen"], it["score"], it["result"]]));
    let rows: Value = rows.collect();
    let texts = [
        array.to_string(),
        format!("\u{feff}\r\n\r\n{}\r\n", pretty(&array).replace('\n', "\r\n")),
        array.to_string().replace("},{", "},\n{").replace('/', "\\/"),
        objects().iter().map(pretty).collect(),
        objects().chunks(4).map(|part| format!("{}\n", Value::from(part))).collect(),
        rows.to_string(),
        pretty(&rows),
        written("<FEN> | <SCORE> | <POINTS>").lines().collect::<Value>().to_string(),
    ];
    for text in texts {
        assert_truth(&read(&*text), true, &text);
    }
    let latin = array.to_string().replace("a, ", "\u{1}").into_bytes();
    let latin: Vec<u8> =
        latin.into_iter().map(|byte| if byte == 1 { 0xe9 } else { byte }).collect();
    assert_truth(&read(latin), true, "Latin-1");
}

/// The same bytes over and over.
struct Endless(Cursor<String>);

impl Read for Endless {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.set_position(self.0.position() % self.0.get_ref().len() as u64);
        self.0.read(buffer)
    }
}

#[test]
fn an_array_is_read_without_waiting_for_its_end() {
    let records = || Endless(Cursor::new(format!(r#"{{"fen":"{START}","result":0.5}},"#)));
    let open = |start: &'static str| {
        let endless = Input::new("endless", start.as_bytes().chain(records())).unwrap();
        SampleReader::<Position>::new(endless, Rules::Chess, &LabelOptions::default())
    };
    let mut reader = open("[").unwrap();
    assert!(reader.by_ref().take(5_000).all(|sample| sample.unwrap().result == Some(0.5)));
    assert_eq!(reader.line(), 5_000);
    let wrapped = open(r#"{"data":["#).unwrap_err().to_string();
    assert!(
        wrapped.contains(&limits::LINE_BYTES.to_string()) && wrapped.contains("jq"),
        "{wrapped}"
    );
}

#[test]
fn a_fault_in_an_array_names_its_record() {
    let mut records = objects();
    records[4]["result"] = "soon".into();
    let text = Value::from(records).to_string();
    let one = read(&*text);
    assert_eq!(one.samples.len(), 11);
    assert_eq!(one.errors, ["test, record 5: the result `soon` is not 0, 0.5 or 1"]);
    let text = Value::from(objects()).to_string();
    for (lost, count) in [(1, 12), (5, 11)] {
        let cut = read(&text[..text.len() - lost]);
        assert_eq!(cut.samples.len(), count);
        assert_eq!(cut.errors, [format!("test: record {}: the JSON is cut short", count + 1)]);
    }
}

#[test]
fn a_shape_that_is_not_understood_is_refused() {
    let other = "4k3/8/8/8/8/8/8/4K3 w - -";
    for value in [
        json!({"positions": objects()}),
        json!({"fen": [START, other], "score": [1, 2]}),
        json!({"fen": {"0": START, "1": other}, "score": {"0": 1, "1": 2}}),
        json!({"columns": ["fen", "score"], "data": [[START, 1], [other, 2]]}),
        json!({START: 0.5, other: 1.0}),
    ] {
        for text in [value.to_string(), serde_json::to_string_pretty(&value).unwrap()] {
            let optional = with(|options| options.labels_optional = true);
            let error = read_with(input(&*text), &optional).unwrap_err();
            assert!(error.contains("shape is not understood"), "{text}: {error}");
        }
    }
    for text in [
        format!("[{{'fen': '{START}', 'cp': 1}}, {{'fen': '{other}', 'cp': 2}}]"),
        format!("{START} [0.5] {other} [1.0]"),
    ] {
        let error = read_with(input(&*text), &LabelOptions::default()).unwrap_err();
        assert!(error.contains("more than one position"), "{text}: {error}");
    }
}

fn plain() -> String {
    let record = |sample: steinitz_data::Sample<Position>| {
        let sign = if sample.position.side_to_move() == Color::White { 1 } else { -1 };
        let score = sign * sample.score.unwrap().centipawns();
        let result = sign * ((2.0 * sample.result.unwrap()) as i32 - 1);
        format!("fen {}\nmove e2e4\nscore {score}\nply 7\nresult {result}\ne\n", sample.position)
    };
    truth().into_iter().map(record).collect()
}

#[test]
fn plain_records_are_from_the_side_to_move() {
    for text in [
        plain(),
        format!("# data\n\n{}", plain().replace("\ne\n", "\ne\n\n")).replace('\n', "\r\n"),
    ] {
        let read = read(&*text);
        assert_truth(&read, true, "plain");
        assert!(matches!(&read.warnings[..], [unit] if unit.contains("--score-unit")));
    }
    let flagged =
        with(|options| (options.scores_for_mover, options.results_for_mover) = (true, true));
    assert_truth(&read_with(input(plain()), &flagged).unwrap(), true, "not turned twice");
    // Records lie across the chunks of a long file.
    assert_eq!(labels(&read(plain().repeat(300))), labels(&read(plain())).repeat(300));
    let record = |score| format!("fen {START}\nmove e2e4\nscore {score}\nply 0\nresult 0\ne\n");
    let read = read([32_002, -31_997].map(record).concat());
    assert_eq!(labels(&read), [(None, Some(0.5)), (Some(-20_000), Some(0.5))]);
}

#[test]
fn a_broken_plain_record_costs_no_other() {
    for (broken, cause) in [
        ("score 3", "cut short"),
        ("score 3\nresult 2\ne", "`2` is not -1, 0 or 1"),
        ("score 3\nscore 4\nresult 1\ne", "stray line, `score 4`"),
    ] {
        let read = read(format!("{}fen {START}\n{broken}\n{}", plain(), plain()));
        assert_eq!((read.samples.len(), read.errors.len()), (24, 1), "{broken}");
        assert!(read.errors[0].contains("line 73: ") && read.errors[0].contains(cause), "{read:?}");
    }
}
