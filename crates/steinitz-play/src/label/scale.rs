//! The factor between an engine's centipawns and ours.

use steinitz_core::Score;
use steinitz_tune::Calibration;

/// The factor that brings another engine's centipawns to our scale. Each observation is a score
/// and the points that it should predict; the fit has the least squared error.
///
/// `None` if no factor from 1/50 to 50 is best, as when the scores point the wrong way.
///
/// ```
/// use steinitz_core::Score;
///
/// let observations = [-300, 50, 120].map(|score| (score, Score::new(2 * score).expected_result()));
/// let factor = steinitz_play::fit_scale(&observations).unwrap();
/// assert!((factor - 2.0).abs() < 1e-3);
/// ```
pub fn fit_scale(observations: &[(i32, f64)]) -> Option<f64> {
    const LIMIT: f64 = 50.0;

    let mut calibration = Calibration::new();
    observations.iter().for_each(|&(score, points)| calibration.add(Score::new(score), points));
    let best = calibration.best_k();
    let at_the_limits = calibration.mse(LIMIT).min(calibration.mse(1.0 / LIMIT));
    let is_best = calibration.mse(best) + 1e-9 < at_the_limits;
    (is_best && (1.0 / LIMIT..LIMIT).contains(&best)).then_some(best)
}
