//! The statistics, against simulation.

use steinitz_play::{Sprt, Tally};

/// A pair between players `elo` apart, with 40% draws and an opening that favors one color.
fn pair(elo: f64, random: &mut fastrand::Rng) -> [f64; 2] {
    let score = 1.0 / (1.0 + 10_f64.powf(-elo / 400.0));
    [0.15, -0.15].map(|bias| match random.f64() - (score + bias - 0.2) {
        ..0.0 => 1.0,
        ..0.4 => 0.5,
        _ => 0.0,
    })
}

fn tally(pentanomial: [u64; 5]) -> Tally {
    let mut tally = Tally::default();
    for (count, points) in
        pentanomial.into_iter().zip([[0.0, 0.0], [0.0, 0.5], [1.0, 0.0], [1.0, 0.5], [1.0, 1.0]])
    {
        (0..count).for_each(|_| tally.add(points));
    }
    tally
}

#[test]
fn the_interval_covers_the_truth_nineteen_times_in_twenty() {
    let mut random = fastrand::Rng::with_seed(1);
    for truth in [0.0, 80.0] {
        let covers = |_: &u32| {
            let mut tally = Tally::default();
            (0..200).for_each(|_| tally.add(pair(truth, &mut random)));
            (tally.elo().low.unwrap()..tally.elo().high.unwrap()).contains(&truth)
        };
        let covered = (0..2_000).filter(covers).count();
        assert!((1_860..1_935).contains(&covered), "{covered}");
    }
}

#[test]
fn one_sided_scores_give_bounds() {
    let (won, lost, level) = (
        tally([0, 0, 0, 0, 50]).elo(),
        tally([50, 0, 0, 0, 0]).elo(),
        tally([0, 0, 50, 0, 0]).elo(),
    );
    assert_eq!((won.estimate, won.high, lost.estimate, lost.low), (None, None, None, None));
    // Fifty straight successes put the chance of one above 92.9%, by Clopper and Pearson.
    assert!(
        (won.low.unwrap() - 446.4).abs() < 0.1 && (lost.high.unwrap() + 446.4).abs() < 0.1,
        "{won}"
    );
    assert!(level.estimate == Some(0.0) && level.low < Some(-1.0) && level.high > Some(1.0));
}

#[test]
fn no_result_gives_nan_or_infinity() {
    let sprt = Sprt::new(0.0, 5.0, 0.05, 0.05).unwrap();
    for code in 0..243 {
        let tally = tally([1, 3, 9, 27, 81].map(|place| [0, 1, 500][code / place % 3]));
        let text = format!("{} {}", tally.elo(), sprt.llr(&tally));
        assert!(!text.contains("NaN") && !text.contains("inf"), "{tally:?}: {text}");
    }
}

#[test]
fn the_sprt_keeps_its_error_rates() {
    let (sprt, mut random) =
        (Sprt::new(0.0, 50.0, 0.05, 0.1).unwrap(), fastrand::Rng::with_seed(3));
    let mut accepted = |truth| {
        let accepts = |_: &u32| {
            let mut tally = Tally::default();
            while sprt.verdict(&tally).is_none() {
                tally.add(pair(truth, &mut random));
            }
            sprt.verdict(&tally) == Some(true)
        };
        (0..300).filter(accepts).count()
    };
    let (wrongly, rightly) = (accepted(0.0), accepted(50.0));
    assert!((5..=24).contains(&wrongly) && (258..=288).contains(&rightly), "{wrongly} {rightly}");
    assert_eq!(Sprt::new(5.0, 0.0, 0.05, 0.05), None);
}
