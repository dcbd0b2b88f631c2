//! bulletformat, marlinformat and viriformat.
#![no_main]

use std::io::Cursor;

use steinitz_board::{Position, Rules};
use steinitz_data::{Input, LabelOptions, Sample, SampleFormat, SampleReader};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for format in [SampleFormat::Bullet, SampleFormat::Marlin, SampleFormat::Viri] {
        let mut written = Vec::new();
        let mut samples = read(format, bytes).unwrap_or_default();
        // A game's clock may run past what a position can hold.
        samples.retain(|sample| format.write(sample, &mut written).is_ok());
        assert_eq!(read(format, &written).unwrap_or_default(), samples, "{format}");
    }
});

/// More than any plain input holds, but a few compressed bytes can stand for millions.
const MOST_SAMPLES: usize = 500;

fn read(format: SampleFormat, bytes: &[u8]) -> Option<Vec<Sample<Position>>> {
    let mut options = LabelOptions::default();
    (options.format, options.threads) = (Some(format), 1);
    let input = Input::new("fuzz", Cursor::new(bytes.to_vec())).ok()?;
    let mut reader = SampleReader::new(input, Rules::Chess, &options).ok()?;
    let samples = reader.by_ref().take(MOST_SAMPLES).flatten().collect();
    reader.warnings();
    Some(samples)
}
