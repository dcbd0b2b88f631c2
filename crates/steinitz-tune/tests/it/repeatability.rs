//! The same data and options give the same result, whatever the threads and interruptions.

use steinitz_tune::{Error, Options, Tuner};

use crate::stack::{options, played, untuned};

fn threaded(threads: usize) -> Options {
    options(|o| (o.threads, o.epochs, o.batch_size) = (threads, Some(3), Some(4096)))
}

#[test]
fn every_bit_is_the_same_for_any_number_of_threads() {
    let (tuner, stack) = (Tuner::new(played(20_000, 1, 1.0)), untuned());
    let state = |options: Options| {
        let mut run = tuner.clone().start(&stack, &options).unwrap();
        while run.advance() {}
        let history = run.progress().losses;
        (run.checkpoint(), history)
    };
    let single = state(threaded(1));
    for threads in [2, 3, 7] {
        assert!(state(threaded(threads)) == single, "{threads} threads");
    }
    assert_ne!(state(options(|o| (*o, o.seed) = (threaded(1), 1))).1, single.1);
}

#[test]
fn a_tune_that_is_resumed_at_every_pause_ends_the_same() {
    // Enough positions for pauses inside an epoch.
    let (tuner, stack) = (Tuner::new(played(150_000, 2, 1.0)), untuned());
    let whole = tuner.clone().tune(&mut untuned(), &threaded(2)).unwrap();
    let mut checkpoint = tuner.clone().start(&stack, &threaded(1)).unwrap().checkpoint();
    let mut pauses = 0;
    let resumed = loop {
        let mut run = tuner.clone().start(&stack, &threaded(1 + pauses % 2)).unwrap();
        run.resume(&checkpoint).unwrap();
        if !run.advance() {
            break run.finish();
        }
        (checkpoint, pauses) = (run.checkpoint(), pauses + 1);
    };
    assert_eq!(pauses, 6);
    assert_eq!((resumed.weights, resumed.history), (whole.weights, whole.history));
}

#[test]
fn damaged_and_foreign_checkpoints_are_refused() {
    let (tuner, stack) = (Tuner::new(played(500, 3, 1.0)), untuned());
    let mut run = tuner.clone().start(&stack, &threaded(1)).unwrap();
    run.advance();
    let checkpoint = run.checkpoint();
    for length in 0..checkpoint.len() {
        assert!(run.resume(&checkpoint[..length]).is_err(), "cut to {length}");
        let mut changed = checkpoint.clone();
        changed[length] ^= 1 << (length % 8);
        assert!(run.resume(&changed).is_err(), "changed at {length}");
    }
    let other_data = Tuner::new(played(500, 4, 1.0));
    for (tuner, options) in [(&other_data, threaded(1)), (&tuner, Options::default())] {
        let error = tuner.clone().start(&stack, &options).unwrap().resume(&checkpoint).unwrap_err();
        assert_eq!(error, Error::ForeignCheckpoint);
    }
}

#[test]
fn weights_that_no_position_uses_change_nothing() {
    use steinitz_core::{Color, Reading, Term, weights};

    weights! {
        struct Idle as "idle" {
            TABLE[100_000] = (7, -7);
        }
    }
    impl Term for Idle {
        type Facts = crate::stack::Men;

        fn read(&self, _: &Self::Facts, _: Color, r: &mut impl Reading) {
            r.times(Self::TABLE.at(0), 0);
        }
    }
    let options = options(|options| options.epochs = Some(3));
    let (mut small, mut large) = (untuned(), untuned().with(Idle));
    let tuner = Tuner::new(crate::stack::scored(3000, 1));
    tuner.clone().tune(&mut small, &options).unwrap();
    tuner.tune(&mut large, &options).unwrap();
    let (small, large) = (small.weights(), large.weights());
    assert_ne!(small, untuned().weights());
    assert!(small.entries().all(|entry| entry.pairs() == large.get(entry.name).unwrap().pairs()));
    assert!(large.get("idle.table").unwrap().pairs().iter().all(|&pair| pair == [7, -7]));
}
