//! What the tuner tells of, though it runs to its end.

use steinitz_core::{Cause, Color, Reading, Term, weights};
use steinitz_tune::{Tuner, Warning};

use crate::stack::{Men, options, scored, truth, untuned};

weights! {
    struct Lopsided as "my_lopsided" { ROOK = (0, 0); }
    struct Absent as "my_absent" { KING = (0, 0); }
}

impl Term for Lopsided {
    type Facts = Men;

    fn read(&self, men: &Men, us: Color, r: &mut impl Reading) {
        if us == Color::White {
            r.on(Self::ROOK, men.0[0][3]);
        }
    }
}

impl Term for Absent {
    type Facts = Men;

    fn read(&self, men: &Men, us: Color, r: &mut impl Reading) {
        r.times(Self::KING, (men.0[us.index()][5] == 0).into());
    }
}

#[test]
fn faulty_terms_are_named_with_their_causes() {
    let (tuner, options) = (Tuner::new(scored(1000, 1)), options(|o| o.epochs = Some(5)));
    assert_eq!(tuner.clone().tune(&mut untuned(), &options).unwrap().warnings, []);

    let tuned = tuner.tune(&mut untuned().with((Lopsided, Absent)), &options).unwrap();
    let found = tuned.warnings.iter().map(|warning| match warning {
        Warning::Fault(fault) => (fault.term, fault.cause.clone()),
        other => panic!("{other}"),
    });
    let expected = [("my_lopsided", Cause::Asymmetric), ("my_absent", Cause::NeverFires)];
    assert_eq!(found.collect::<Vec<_>>(), expected);
}

#[test]
fn a_tune_that_gains_nothing_says_so() {
    // The labels are these very weights' scores, and the steps are far too long to find them again.
    for (patience, warning) in [(3, Warning::StartKept), (0, Warning::NoGain)] {
        let options = options(|o| {
            (o.epochs, o.patience, o.learning_rate) = (Some(2), Some(patience), 30.0);
        });
        let tuned = Tuner::new(scored(1000, 2)).tune(&mut truth(), &options).unwrap();
        assert_eq!(tuned.warnings, [warning]);
    }
}

#[test]
fn a_dropped_term_is_neither_tuned_nor_blamed() {
    let mut stack = untuned().with(Lopsided).without("my_lopsided").unwrap();
    let options = options(|o| (o.epochs, o.from_scratch) = (Some(5), true));
    let tuned = Tuner::new(scored(1000, 1)).tune(&mut stack, &options).unwrap();
    assert_eq!(tuned.warnings, []);
    assert!(tuned.weights.get("my_lopsided.rook").is_none());
}
