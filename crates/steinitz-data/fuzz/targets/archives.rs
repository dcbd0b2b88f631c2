//! Compressed files, and tar and zip archives of games.
#![no_main]

use std::{env, fs, process};

use steinitz_board::{Position, Rules};
use steinitz_data::{GameFiles, Record};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let path = env::temp_dir().join(format!("steinitz-fuzz-{}", process::id()));
    fs::write(&path, bytes).unwrap();
    let files = GameFiles::find::<Position>(&[&path]).unwrap();
    let games = files.replay(Rules::Chess, 1, |_: Record<Position>| ());
    // A few compressed bytes can stand for millions of games.
    for error in games.take(200).filter_map(Result::err) {
        assert!(error.to_string().contains(&path.display().to_string()), "{error}");
    }
    fs::remove_file(path).unwrap();
});
