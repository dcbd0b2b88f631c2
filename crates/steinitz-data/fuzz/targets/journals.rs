//! The journals of `label`, `selfplay` and `match`.
#![no_main]

use std::{env, fs, path::Path, process};

use steinitz_core::Game;
use steinitz_play::{
    Journal, KeptGame, LabelJournal, Limits, Match, Openings, SelfPlay, Series, Settings, Value,
    Verdict,
};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let path = env::temp_dir().join(format!("steinitz-fuzz-{}.journal", process::id()));
    any_file(&path, bytes);
    damage(&path, bytes);
    _ = fs::remove_file(&path);
    // No made-up frame gets past its checksum, so its contents are tried by themselves.
    if let Ok(games) = postcard::from_bytes::<Vec<KeptGame>>(bytes) {
        recall::<steinitz_board::Position>(&games);
        recall::<steinitz_janggi::Position>(&games);
    }
});

fn settings() -> Settings {
    vec![("command".to_owned(), "fuzz".to_owned())]
}

fn any_file(path: &Path, bytes: &[u8]) {
    fs::write(path, bytes).unwrap();
    let open = || LabelJournal::open(path, &settings(), "fuzz", false);
    let values = |kept: &mut LabelJournal| -> Vec<_> {
        kept.read().unwrap().map(|verdict| verdict.ok().map(|verdict| verdict.value())).collect()
    };
    let Ok(mut kept) = open() else {
        return assert_eq!(fs::read(path).unwrap(), bytes, "a refused file was changed");
    };
    let mut expected = values(&mut kept);
    if !expected.contains(&None) {
        kept.journal.append(&[Verdict::new(0, Some(Value::Mate(2)), false)]).unwrap();
        expected.push(Some(Some(Value::Mate(2))));
        drop(kept);
        assert_eq!(values(&mut open().unwrap()), expected);
    }
}

/// The input is noise on a good journal, and also decides where that is cut.
fn damage(path: &Path, noise: &[u8]) {
    let items = [1, u64::MAX, 0, 77];
    _ = fs::remove_file(path);
    let mut journal = Journal::open(path, &settings(), false).unwrap();
    items.iter().for_each(|&item| journal.append(&[item]).unwrap());
    drop(journal);
    let good = fs::read(path).unwrap();
    let noisy = good.iter().chain(&[0; 64]).zip(noise).map(|(good, noise)| good ^ noise);
    fs::write(path, noisy.collect::<Vec<u8>>()).unwrap();
    if let Ok(mut journal) = Journal::<u64>::open(path, &settings(), false) {
        let found: Vec<_> = journal.read().map(Result::unwrap).collect();
        assert!(items.starts_with(&found), "damage was taken for an item");
    }
}

fn recall<G: Game>(games: &[KeptGame]) {
    let openings = || Openings::<G>::random(G::Rules::default(), 0, 1);
    let mut selfplay = SelfPlay::new(openings(), Limits::nodes(1));
    selfplay.adjudicate = true;
    if let Some(round) = selfplay.recall(0, games) {
        let again = selfplay.recall(0, &selfplay.keep(&round)).unwrap();
        let pgn = |game: &steinitz_play::Played<G>| game.pgn(G::Rules::default(), 1, ["", ""]);
        assert_eq!(
            (pgn(&again.0), again.0.samples(1).len()),
            (pgn(&round.0), round.0.samples(1).len())
        );
    }
    Match::new(openings()).recall(0, games);
}
