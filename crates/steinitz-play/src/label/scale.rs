//! The factor between an engine's centipawns and ours.

use steinitz_core::Score;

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
    /// More than this many add time and no accuracy.
    const ENOUGH: usize = 200_000;

    let loss = |log_factor: f64| -> f64 {
        let slope = log_factor.exp() * std::f64::consts::LN_10 / Score::SCALE;
        let spread = observations.iter().step_by((observations.len() / ENOUGH).max(1));
        spread
            .map(|&(score, points)| {
                (1.0 / (1.0 + (-slope * f64::from(score)).exp()) - points).powi(2)
            })
            .sum()
    };
    // The loss is flat far from its minimum, so a coarse scan finds the valley first.
    let (limit, mut best) = (50_f64.ln(), 0.0);
    for step in [1e-1, 1e-2, 1e-3, 1e-4, 1e-5].map(|share| share * limit) {
        let points = (-10..=10).map(|index| best + f64::from(index) * step);
        best = points.map(|point| (loss(point), point)).min_by(|a, b| a.0.total_cmp(&b.0))?.1;
    }
    (best.abs() < limit && loss(best) + 1e-9 < loss(limit).min(loss(-limit))).then(|| best.exp())
}
