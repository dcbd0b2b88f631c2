//! Labelled files in many dialects, good and bad.

use std::fs;

use proptest::prelude::*;
use steinitz_board::{Color, Position, Rules};
use steinitz_core::Score;
use steinitz_data::{Input, LabelOptions, Sample, SampleReader};

use crate::common::{START, case, games, input, seeded, table};

#[derive(Debug, Default)]
pub(crate) struct Read {
    pub(crate) samples: Vec<Sample<Position>>,
    pub(crate) errors: Vec<String>,
    pub(crate) warnings: Vec<String>,
}

pub(crate) fn read_with(input: Input, options: &LabelOptions) -> Result<Read, String> {
    let mut reader =
        SampleReader::new(input, Rules::Chess, options).map_err(|error| error.to_string())?;
    let mut read = Read::default();
    for sample in &mut reader {
        match sample {
            Ok(sample) => read.samples.push(sample),
            Err(error) => read.errors.push(error.to_string()),
        }
    }
    Ok(Read { warnings: reader.warnings(), ..read })
}

pub(crate) fn read(text: impl Into<Vec<u8>>) -> Read {
    read_with(input(text), &LabelOptions::default()).unwrap()
}

fn read_case(name: &str, options: &LabelOptions) -> Result<Read, String> {
    read_with(Input::open(case(name)).unwrap(), options)
}

fn for_mover() -> LabelOptions {
    let mut options = LabelOptions::default();
    (options.results_for_mover, options.scores_for_mover) = (true, true);
    options
}

pub(crate) fn truth() -> Vec<Sample<Position>> {
    let sample = |row: Vec<String>| {
        Sample::new(
            row[0].parse().unwrap(),
            Some(Score::new(row[2].parse().unwrap())),
            row[1].parse().ok(),
        )
    };
    table("labels.tsv").into_iter().map(sample).collect()
}

fn four_fields(position: &Position) -> String {
    position.to_string().split(' ').take(4).collect::<Vec<_>>().join(" ")
}

#[track_caller]
pub(crate) fn assert_truth(read: &Read, scores: bool, name: &str) {
    let brief = |sample: &Sample<Position>, scores| {
        (four_fields(&sample.position), sample.score.filter(|_| scores), sample.result)
    };
    assert_eq!(read.errors, [""; 0], "{name}");
    let expected: Vec<_> = truth().iter().map(|sample| brief(sample, scores)).collect();
    assert_eq!(
        read.samples.iter().map(|sample| brief(sample, true)).collect::<Vec<_>>(),
        expected,
        "{name}"
    );
}

/// The twelve positions, each written by `template`. A header, if any, ends at its last newline.
pub(crate) fn written(template: &str) -> String {
    let (header, line) = template.split_at(template.rfind('\n').map_or(0, |end| end + 1));
    let lines =
        truth().into_iter().enumerate().map(|(index, Sample { position, score, result, .. })| {
            let (score, doubled) = (score.unwrap().centipawns(), (2.0 * result.unwrap()) as usize);
            let pick = |words: [&str; 3]| words[doubled].to_owned();
            let mover = position.side_to_move();
            [
                ("FEN4", four_fields(&position)),
                ("FEN", position.to_string()),
                ("INDEX", index.to_string()),
                ("SCORE", score.to_string()),
                ("SIGNED", format!("{score:+}")),
                ("MOVERS", (score * mover.sign()).to_string()),
                ("PAWNS", format!("{:.2}", f64::from(score) / 100.0)),
                ("SIDE", if mover == Color::White { "w" } else { "b" }.into()),
                ("POINTS", pick(["0.0", "0.5", "1.0"])),
                ("SHORT", pick(["0", "0.5", "1"])),
                ("COMMA", pick(["0,0", "0,5", "1,0"])),
                ("PGN", pick(["0-1", "1/2-1/2", "1-0"])),
                ("TYPESET", pick(["0–1", "½–½", "1–0"])),
                ("WORD", pick(["Black", "Draw", "White"])),
                ("TWO", pick(["0", "1", "2"])),
                ("SIGN", pick(["-1", "0", "1"])),
            ]
            .iter()
            .fold(format!("{line}\n"), |line, (name, value)| {
                line.replace(&format!("<{name}>"), value)
            })
        });
    header.to_owned() + &lines.collect::<String>()
}

#[test]
fn every_case_file_gives_the_twelve_positions() {
    let with_scores =
        ["bracket_score", "c0_opcodes", "header", "key_value", "pipe_score_result", "stm_012"];
    let files: Vec<_> =
        fs::read_dir(case("labels")).unwrap().map(|entry| entry.unwrap().file_name()).collect();
    assert_eq!(files.len(), 15);
    for name in files.iter().map(|name| name.to_str().unwrap()) {
        let (path, is_stm) = (format!("labels/{name}"), name.starts_with("stm_"));
        let [right, wrong] = if is_stm {
            [for_mover(), LabelOptions::default()]
        } else {
            [LabelOptions::default(), for_mover()]
        };
        let read = read_case(&path, &right).unwrap();
        assert_truth(&read, with_scores.iter().any(|stem| name.starts_with(stem)), name);
        assert_eq!(read.warnings, [""; 0], "{name}");
        let warnings = read_case(&path, &wrong).unwrap().warnings.concat();
        assert!(
            warnings.contains(if is_stm { "pass --stm " } else { "look to be from White's" }),
            "{name}: {warnings}"
        );
    }
}

#[test]
fn other_dialects_read_without_a_word() {
    for template in [
        "<FEN> <POINTS>",
        "<FEN> <PGN>",
        "<FEN> \"<PGN>\"",
        "<FEN> [<PGN>]",
        "<FEN> <SHORT>",
        "<FEN> <COMMA>",
        "<FEN4> <PGN>",
        "<FEN4> <SHORT>",
        "<FEN4> <TWO>",
        "<FEN4> <SIGN>",
        "<FEN4> <COMMA>",
        "<FEN4> [<SHORT>]",
        "<FEN4>,<SHORT>",
        "<FEN> | <WORD>",
        "<FEN> <TYPESET>",
        "<PGN> <FEN>",
        "<POINTS>;<FEN>",
        "<INDEX>,<FEN>,<SHORT>",
        "<FEN4> bm Nf3; id \"a; b\"; c2 \"<POINTS>\";",
        "<FEN> c9 \"<PGN>\"",
        "[FEN \"<FEN>\"] [Result \"<PGN>\"]",
        "fen\tresult\tstockfish\tethereal\n<FEN>\t<POINTS>\t<SCORE>\t3",
        "fen,side,winner\n<FEN>,<SIDE>,<WORD>",
        "<FEN> | <SCORE> | <POINTS>",
        "<FEN>|<POINTS>|<SCORE>",
        "<FEN>,<SHORT>,<SCORE>",
        "<FEN>\t<SIGNED>\t<SIGN>",
        "<FEN> <SCORE> <TWO>",
        "<FEN4> <SCORE> <POINTS>",
        "<FEN4> <SCORE> <TWO>",
        "<FEN4>\t<SCORE>\t<PGN>",
        "<SCORE> | <POINTS> | <FEN>",
        "<FEN>;<SCORE>;<COMMA>",
        "\"<FEN>\",\"<SCORE>\",\"<COMMA>\"",
        "<FEN> | e2e4 | <SCORE> | <PGN>",
        "<FEN> | <SCORE>.0 | <POINTS>",
        "<FEN> | <SCORE>cp | <SHORT>",
        "<FEN> result=<PGN> depth=12 eval=<SCORE>",
        "<FEN> score <SCORE> ply 3 result <SIGN>",
        "<FEN4> ce <MOVERS>; c9 \"<PGN>\";",
        "{\"result\":<SHORT>,\"fen\":\"<FEN>\",\"depth\":1,\"cp\":<SCORE>}",
        "{'fen': '<FEN>', 'score': <SCORE>, 'outcome': '<PGN>'}",
        ",FEN,Evaluation,Result\n<INDEX>,<FEN>,<SIGNED>,<PGN>",
        "My data\n\nResult;Players;Position;Score (cp)\n<COMMA>;\"Tal; Keres\";<FEN>;<SCORE>",
        "sep=,\nfen,score,result,\n<FEN>,<SCORE>,<SHORT>,",
        "fen, players, result\n\"<FEN>\", \"Tal, M\", \"<COMMA>\"",
        "fen,note,result\n<FEN>,\"a \"\"b,c\"\", d\",<SHORT>",
        "fen,board,result\n<FEN>,5\" by 5,<SHORT>",
        "<FEN>,<SIDE>,<SHORT>",
        "<FEN>,,<SCORE>,<SHORT>,",
        "fen   result   score\n<FEN>   <TWO>   <SCORE>",
    ] {
        let read = read_with(input(written(template)), &LabelOptions::default());
        let read = read.unwrap_or_else(|error| panic!("{template}: {error}"));
        let scores = ["<SCORE>", "<SIGNED>", "<MOVERS>"].iter().any(|name| template.contains(name));
        assert_truth(&read, scores && !template.contains("stockfish"), template);
        assert_eq!(read.warnings, [""; 0], "{template}");
    }
}

#[test]
fn a_guess_comes_with_a_warning() {
    for (template, warning) in [
        ("<FEN> | <PAWNS> | <POINTS>", "pawns"),
        ("<FEN>,17,<SCORE>,<POINTS>", "value 2"),
        ("fen,score,y\n<FEN>,<SCORE>,<POINTS>", "`y`"),
    ] {
        let read = read(written(template));
        assert_truth(&read, true, template);
        assert!(read.warnings.concat().contains(warning), "{template}: {:?}", read.warnings);
    }
    let scores_alone = read(written("<FEN> | <SCORE>"));
    assert!(
        scores_alone
            .samples
            .iter()
            .zip(truth())
            .all(|(read, truth)| (read.score, read.result) == (truth.score, None))
    );
    assert!(scores_alone.warnings[0].contains("no results"));
}

#[test]
fn a_column_can_be_named() {
    let text = written("fen\tresult\tfirst\tsecond\n<FEN>\t<POINTS>\t7\t<SCORE>");
    let mut options = LabelOptions::default();
    options.score_column = Some("second".into());
    assert_truth(&read_with(input(&*text), &options).unwrap(), true, "second");
    options.score_column = Some("third".into());
    assert!(read_with(input(text), &options).unwrap_err().contains("`first`, `second`"));
}

#[test]
fn bad_files_get_what_they_should() {
    let read = |name: &str| read_case(&format!("labels-bad/{name}.txt"), &LabelOptions::default());
    assert!(read("empty").unwrap_err().contains("empty: there are no positions"));
    assert!(read("no_labels").unwrap_err().contains("have no labels"));
    assert!(read("all_draws").unwrap().warnings.concat().contains("all results are draws"));
    assert!(read("inverted").unwrap().warnings.concat().contains("results look inverted"));
    assert_eq!(read("separable").unwrap().warnings, [""; 0]);
    let five = read("five_bad_lines").unwrap();
    assert_eq!((five.samples.len(), five.errors.len()), (12, 5));
    for ((error, line), cause) in
        five.errors.iter().zip(13..).zip(["`nan`", "`2.5`", "`*`", "no king", "5 ranks"])
    {
        assert!(error.contains(&format!("line {line}: ")) && error.contains(cause), "{error}");
    }
}

#[test]
fn counters_and_counts_are_never_labels() {
    for template in [
        "<FEN4> 0 1",
        "<FEN4> 0",
        "<FEN4> <SCORE> 4<INDEX>",
        "<FEN4> <INDEX>",
        "<FEN> ;D1 1 ;D2 0",
        "<FEN4> hmvc 0; fmvn 1; acd 1;",
    ] {
        let error = read_with(input(written(template)), &LabelOptions::default()).unwrap_err();
        assert!(error.contains("no labels"), "{template}: {error}");
    }
}

#[test]
fn a_line_that_does_not_fit_is_never_misread() {
    for (tail, labels) in [
        ("| 1", None),
        ("| 35 |", None),
        ("| 35 | 0.", None),
        ("| 35 | 2", None),
        ("| x | 1.0", None),
        ("| nan | 1.0", None),
        ("| 1,234 | 1.0", None),
        ("| 0.5 | 1.0", None),
        ("| 35 | *", None),
        ("", None),
        ("| 1.0", Some((None, Some(1.0)))),
        ("[0.5] 1", Some((Some(1), Some(0.5)))),
        ("c9 \"0-1\";", Some((None, Some(0.0)))),
        ("| 1 | -", Some((Some(1), None))),
        ("| #-3 | 0.25", Some((Some(-20_000), Some(0.25)))),
        ("| 1e300 | 1", Some((Some(20_000), Some(1.0)))),
    ] {
        let read = read(written("<FEN> | <SCORE> | <POINTS>") + &format!("{START} {tail}"));
        let last =
            read.samples.get(12).map(|sample| (sample.score.map(Score::centipawns), sample.result));
        assert_eq!((last, read.errors.len()), (labels, labels.is_none().into()), "{tail}");
    }
}

#[test]
fn our_own_format_is_never_taken_for_another() {
    for tails in [&["| 1 | 0.75", "| 1.0"][..], &["| 0 | -"], &["| 0.5", "| 0.25", "| 1 | 0.1"]] {
        let lines: Vec<_> = tails.iter().map(|tail| format!("{START} {tail}")).collect();
        assert_eq!(
            read(lines.join("\n")).samples.iter().map(Sample::to_string).collect::<Vec<_>>(),
            lines
        );
    }
}

#[test]
fn a_late_first_win_still_decides_the_scale() {
    let text = format!("{START},5,1\n{START},-5,0\n").repeat(3_000)
        + &format!("{START},5,2\n").repeat(300);
    let read = read(text);
    assert_eq!((read.samples[0].result, read.samples[6_299].result), (Some(0.5), Some(1.0)));
}

#[test]
fn any_number_of_threads_keeps_the_order() {
    let text: String =
        (0..9_000).map(|score| format!("{START} | {} | 0.5\n", score - 99)).collect();
    for threads in [1, 5] {
        let mut options = LabelOptions::default();
        options.threads = threads;
        let read = read_with(input(&*text), &options).unwrap();
        assert_eq!(
            read.samples.iter().map(|sample| format!("{sample}\n")).collect::<String>(),
            text
        );
    }
}

#[test]
fn bare_fens_are_taken_on_request() {
    let mut options = LabelOptions::default();
    options.labels_optional = true;
    let read = read_case("labels-bad/no_labels.txt", &options).unwrap();
    assert_eq!(
        read.samples.iter().filter(|sample| (sample.score, sample.result) == (None, None)).count(),
        12
    );
}

/// Files that a release has written must load for ever. Add fixtures; never edit one.
#[test]
fn stored_position_files_load() {
    for name in ["positions-1.txt", "positions-1.txt.gz", "positions-1.txt.zst"] {
        let read = read_case(&format!("../fixtures/{name}"), &LabelOptions::default()).unwrap();
        let labels: Vec<_> = read
            .samples
            .iter()
            .map(|sample| (sample.score.map(Score::centipawns), sample.result))
            .collect();
        let expected = [
            (Some(24), Some(0.5)),
            (Some(-540), Some(0.0)),
            (Some(20_000), Some(1.0)),
            (Some(1), Some(0.75)),
            (None, Some(1.0)),
            (Some(0), None),
        ];
        assert_eq!((&labels[..], &read.errors[..]), (&expected[..], &[][..]), "{name}");
        let written: String = read.samples.iter().map(|sample| format!("{sample}\n")).collect();
        assert_eq!(written, include_str!("../fixtures/positions-1.txt"));
    }
}

#[test]
fn a_stored_janggi_position_file_loads() {
    let text = include_str!("../fixtures/janggi-positions-1.txt");
    let options = LabelOptions::default();
    let reader =
        SampleReader::<steinitz_janggi::Position>::new(input(text), Default::default(), &options);
    let samples: Vec<_> = reader.unwrap().map(Result::unwrap).collect();
    assert_eq!((samples[0].score, samples[1].result), (Some(Score::new(-75)), Some(1.0)));
    assert_eq!(samples.iter().map(|sample| format!("{sample}\n")).collect::<String>(), text);
    assert!(read_with(input(text), &options).unwrap_err().contains("Janggi"));
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn what_we_write_reads_back(
        (_, position) in games(),
        labels in prop::collection::vec((prop_oneof![-1..3, -20_000..=20_000], 0..5_u8, 0..3_u8), 1..12),
    ) {
        let sample = |&(score, quarters, kind): &(i32, u8, u8)| {
            Sample::new(position, (kind != 0).then_some(Score::new(score)), (kind != 1).then_some(f32::from(quarters) / 4.0))
        };
        let lines: Vec<_> = labels.iter().map(|labels| sample(labels).to_string()).collect();
        let read = read(lines.join("\n"));
        prop_assert_eq!(read.samples.iter().map(Sample::to_string).collect::<Vec<_>>(), lines);
    }
}
