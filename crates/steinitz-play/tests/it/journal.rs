//! Resuming, and fitting the scale.

use std::fs;

use steinitz_core::Score;
use steinitz_play::{Journal, JournalError, Value, fit_scale};

#[test]
fn a_journal_cut_anywhere_gives_back_its_whole_lines() {
    let directory = tempfile::tempdir().unwrap();
    let path = directory.path().join("journal");
    let values = [Some(Value::Centipawns(-123)), None, Some(Value::Mate(14))];
    let finish = || {
        let (mut journal, old) = Journal::open(&path, "depth 1", 0..3, false).unwrap();
        assert_eq!(old, values[..old.len()]);
        (old.len()..3).for_each(|key| journal.record(key as u64, values[key]).unwrap());
        old.len()
    };
    finish();
    let whole = fs::read(&path).unwrap();
    for length in 0..=whole.len() {
        fs::write(&path, &whole[..length]).unwrap();
        let lines = whole[..length].iter().filter(|&&byte| byte == b'\n').count();
        assert_eq!(finish(), lines.saturating_sub(1));
        assert_eq!(fs::read(&path).unwrap(), whole);
    }
}

#[test]
fn a_journal_of_other_work_is_refused_and_left_alone() {
    let directory = tempfile::tempdir().unwrap();
    let path = directory.path().join("journal");
    let (mut journal, _) = Journal::open(&path, "depth 1", 0..3, false).unwrap();
    journal.record(0, None).unwrap();
    assert!(matches!(Journal::open(&path, "depth 1", 0..3, true), Err(JournalError::Busy(_))));
    drop(journal);
    assert!(matches!(
        Journal::open(&path, "depth 2", 0..3, false),
        Err(JournalError::Foreign(_, 1))
    ));
    assert!(matches!(
        Journal::open(&path, "depth 1", 1..3, false),
        Err(JournalError::Foreign(_, 2))
    ));
    assert_eq!(Journal::open(&path, "depth 1", 0..3, false).unwrap().1, [None]);
    assert_eq!(Journal::open(&path, "depth 2", 0..3, true).unwrap().1, []);
    fs::write(&path, "somebody's notes\n").unwrap();
    assert!(Journal::open(&path, "depth 1", 0..3, true).is_err());
    assert_eq!(fs::read_to_string(&path).unwrap(), "somebody's notes\n");
}

#[test]
fn the_scale_is_recovered_from_noisy_results() {
    let mut random = fastrand::Rng::with_seed(2);
    for factor in [0.3, 1.0, 4.0] {
        let observe = |_| {
            let ours = random.i32(-600..600);
            (
                (f64::from(ours) / factor) as i32,
                f64::from(random.f64() < Score::new(ours).expected_result()),
            )
        };
        let fitted = fit_scale(&(0..20_000).map(observe).collect::<Vec<_>>()).unwrap();
        assert!((fitted / factor - 1.0).abs() < 0.05, "{fitted} for {factor}");
    }
}

#[test]
fn no_scale_is_made_up() {
    let (inverted, separable, flat) =
        ([(200, 0.0), (-90, 1.0)], [(200, 1.0), (-90, 0.0)], [(0, 1.0), (0, 0.0)]);
    for observations in [&inverted[..], &separable, &flat, &[]] {
        assert_eq!(fit_scale(observations), None, "{observations:?}");
    }
}
