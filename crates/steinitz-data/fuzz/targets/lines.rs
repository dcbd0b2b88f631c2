//! Files of lines: decoding, labelled positions, FEN lists and perft suites.
#![no_main]

use std::io::Cursor;

use steinitz_data::{FenList, Input, LabelOptions, Readable, SampleReader, read_perft_suite};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let input = || Input::new("fuzz", Cursor::new(bytes.to_vec())).ok();
    // Labels read alike in both games, so each input goes to the one whose board it may hold.
    if bytes.windows(3).any(|window| window == b"/9/") {
        check::<steinitz_janggi::Position>(input);
    } else {
        check::<steinitz_board::Position>(input);
    }
});

/// More than any plain input holds, but a few compressed bytes can stand for millions.
const MOST_LINES: usize = 200;

fn check<G: Readable>(input: impl Fn() -> Option<Input>) -> Option<()> {
    FenList::<G>::new(input()?, G::Rules::default()).take(MOST_LINES).for_each(drop);
    read_perft_suite::<G>(input()?, G::Rules::default()).take(MOST_LINES).for_each(drop);
    let written = convert::<G>(input()?).filter(|written| !written.is_empty())?;
    let again = convert::<G>(Input::new("written", Cursor::new(written.clone())).unwrap());
    assert_eq!(again, Some(written), "what was written does not read back");
    Some(())
}

fn convert<G: Readable>(input: Input) -> Option<String> {
    let mut options = LabelOptions::default();
    options.threads = 1;
    let mut reader = SampleReader::<G>::new(input, G::Rules::default(), &options).ok()?;
    let mut written = String::new();
    for sample in reader.by_ref().take(MOST_LINES).flatten() {
        assert!(sample.result.is_none_or(|result| (0.0..=1.0).contains(&result)));
        written += &format!("{sample}\n");
    }
    reader.warnings();
    Some(written)
}
