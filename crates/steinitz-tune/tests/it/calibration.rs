//! The tally against the plain sum over positions.

use steinitz_core::Score;
use steinitz_tune::Calibration;

#[test]
fn the_tally_agrees_with_a_sum_over_positions() {
    let mut random = fastrand::Rng::with_seed(1);
    let expected = |k: f64, score: i32| 1.0 / (1.0 + 10f64.powf(-k * f64::from(score) / 400.0));
    let mut game = |score| {
        let points = (0..2).filter(|_| random.f64() < expected(0.7, score)).count();
        (score, points as f64 / 2.0)
    };
    let games: Vec<(i32, f64)> = (0..20_000).map(|index| game(index % 1500 - 700)).collect();
    let mse = |k| games.iter().map(|&(s, r)| (expected(k, s) - r).powi(2)).sum::<f64>() / 20_000.0;
    let mut calibration = Calibration::new();
    games.iter().for_each(|&(score, result)| calibration.add(Score::new(score), result));

    let k = calibration.best_k();
    assert!((k - 0.7).abs() < 0.03, "{k}");
    assert!(mse(k) < mse(k * 1.001) && mse(k) < mse(k * 0.999));
    assert!((calibration.mse(k) - mse(k)).abs() < 1e-12);
    let bands = calibration.bands(k, 10);
    assert_eq!(bands.iter().map(|band| band.positions).sum::<u64>(), 20_000);
    assert!(bands.iter().all(|band| (band.predicted - band.actual).abs() < 0.03), "{bands:?}");
}

#[test]
fn k_stays_at_one_when_it_makes_no_difference() {
    let mut calibration = Calibration::new();
    assert_eq!((calibration.best_k(), calibration.mse(1.0)), (1.0, 0.0));
    calibration.add(Score::ZERO, 1.0);
    assert_eq!((calibration.best_k(), calibration.mse(1.0)), (1.0, 0.25));
}
