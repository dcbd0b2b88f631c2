//! Resuming, and fitting the scale.

use std::{fs, path::Path};

use steinitz_core::Score;
use steinitz_play::{Journal, JournalError, LabelJournal, Settings, Value, Verdict, fit_scale};

fn depth(depth: u32) -> Settings {
    vec![("depth".to_owned(), depth.to_string())]
}

fn open(path: &Path, settings: u32, restart: bool) -> Result<Journal<String>, JournalError> {
    Journal::open(path, &depth(settings), restart)
}

fn items(journal: &mut Journal<String>) -> Vec<String> {
    journal.read().map(Result::unwrap).collect()
}

#[test]
fn a_journal_cut_or_damaged_anywhere_gives_back_what_came_before() {
    let directory = tempfile::tempdir().unwrap();
    let path = directory.path().join("journal");
    let all = ["one", "", "three"].map(String::from);
    // Gives the number of items that were found, and the file's length after each one added.
    let finish = || {
        let mut journal = open(&path, 1, false)?;
        let old = items(&mut journal);
        assert_eq!(old, all[..old.len()]);
        let append = |item| {
            journal.append(std::slice::from_ref(item)).unwrap();
            fs::metadata(&path).unwrap().len() as usize
        };
        let ends: Vec<_> = all[old.len()..].iter().map(append).collect();
        assert_eq!(items(&mut journal), all);
        Ok::<_, JournalError>((old.len(), ends))
    };
    let (ends, whole) = (finish().unwrap().1, fs::read(&path).unwrap());
    for place in 0..whole.len() {
        let before = ends.iter().filter(|&&end| end <= place).count();
        fs::write(&path, &whole[..place]).unwrap();
        assert_eq!(finish().unwrap().0, before);
        assert_eq!(fs::read(&path).unwrap(), whole);

        let mut damaged = whole.clone();
        damaged[place] ^= 0x10;
        fs::write(&path, &damaged).unwrap();
        match finish() {
            Ok((found, _)) => assert_eq!((found, &fs::read(&path).unwrap()), (before, &whole)),
            Err(_) => assert_eq!((0, fs::read(&path).unwrap()), (before, damaged)),
        }
    }
}

#[test]
fn a_journal_of_other_work_is_refused_and_left_alone() {
    let directory = tempfile::tempdir().unwrap();
    let path = directory.path().join("journal");
    let mut journal = open(&path, 1, false).unwrap();
    journal.append(&["kept".to_owned()]).unwrap();
    assert!(matches!(open(&path, 1, true), Err(JournalError::Busy(_))));
    drop(journal);
    let error = open(&path, 2, false).unwrap_err().to_string();
    assert!(error.ends_with("its depth was `1`, and is now `2`"), "{error}");
    assert_eq!(items(&mut open(&path, 1, false).unwrap()), ["kept"]);
    assert_eq!(open(&path, 2, true).unwrap().items(), 0);
    assert!(!path.exists());
    fs::write(&path, "somebody's notes\n").unwrap();
    assert!(open(&path, 1, true).is_err());
    assert_eq!(fs::read_to_string(&path).unwrap(), "somebody's notes\n");
}

#[test]
fn a_journal_in_lines_goes_on_from_wherever_it_was_cut() {
    let directory = tempfile::tempdir().unwrap();
    let path = directory.path().join("journal");
    let old = "steinitz label journal 1 \"old\"\n0000000000000000 cp -123\n\
               0000000000000001 no score\n0000000000000002 mate 14\n";
    let values = [Some(Value::Centipawns(-123)), None, Some(Value::Mate(14)), None];
    let open = |settings| LabelJournal::open(&path, &depth(1), settings, false);
    for length in 0..=old.len() {
        fs::write(&path, &old[..length]).unwrap();
        let mut kept = open("old").unwrap();
        assert_eq!(kept.items() as usize, old[..length].matches('\n').count().saturating_sub(1));
        for key in kept.items()..4 {
            kept.journal.append(&[Verdict::new(key, values[key as usize], false)]).unwrap();
        }
        drop(kept);
        let verdicts: Vec<_> = open("old").unwrap().read().unwrap().map(Result::unwrap).collect();
        assert_eq!(verdicts.iter().map(Verdict::value).collect::<Vec<_>>(), values);
        assert!((0..).zip(verdicts).all(|(key, verdict)| verdict.is_about(key)));
    }
    fs::write(&path, old).unwrap();
    assert!(matches!(open("other"), Err(JournalError::Foreign(..))));
    assert_eq!(fs::read_to_string(&path).unwrap(), old);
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
