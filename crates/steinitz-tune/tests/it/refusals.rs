//! What the tuner will not start on.

use steinitz_core::{Color, Reading, Term, weights};
use steinitz_tune::{Dataset, Error, Options, Tuner};

use crate::stack::{Men, options, scored, untuned};

weights! {
    /// Divides before it multiplies, so that integers lose what floats keep.
    struct Coarse as "coarse" {
        KNIGHT = (40, 40);
    }
}

impl Term for Coarse {
    type Facts = Men;

    fn read(&self, men: &Men, us: Color, r: &mut impl Reading) {
        let knights = men.0[us.index()][1];
        let pair = r.pair(Self::KNIGHT).map(|half| half / 64 * 64 * knights.count_ones() as i32);
        r.add(pair, knights);
    }
}

#[test]
fn readings_that_disagree_are_refused() {
    let mut stack = untuned().with(Coarse);
    let before = stack.weights();
    let error = Tuner::new(scored(500, 1)).tune(&mut stack, &Options::default()).unwrap_err();
    let Error::Disagreement { integer, float, .. } = error else { panic!("{error}") };
    assert!((f64::from(integer) - float).abs() > 30.0);
    assert_eq!(stack.weights(), before);
}

#[test]
fn wrong_options_name_their_cause() {
    let tuner = Tuner::new(scored(50, 2));
    for (options, cause) in [
        (
            options(|o| o.freeze = vec!["pawn".into()]),
            "`pawn`; the stack's terms are material, pawns",
        ),
        (options(|o| o.only = vec!["queen*".into()]), "no weight is called `queen*`"),
        (options(|o| o.freeze = vec!["*".into()]), "every weight is frozen"),
        (options(|o| o.k = None), "game results"),
        (options(|o| o.k = Some(0.0)), "K must"),
        (options(|o| o.learning_rate = f64::NAN), "learning rate"),
        (options(|o| o.score_share = 70.0), "share"),
        (options(|o| o.regularization = -1.0), "regularization"),
        (options(|o| o.batch_size = Some(0)), "batch size"),
    ] {
        let error = tuner.clone().tune(&mut untuned(), &options).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
    let empty = Tuner::<steinitz_board::Position>::new(Dataset::new());
    assert_eq!(empty.tune(&mut untuned(), &Options::default()).unwrap_err(), Error::NoPositions);
}
