//! How well scores predict results, and the K at which they do it best.

use steinitz_core::Score;

/// Results are summed as whole numbers of this fraction, so that their order cannot matter.
const UNIT: f64 = 65_536.0;
/// The range in which K is sought.
const K_RANGE: (f64, f64) = (1e-3, 1e2);

#[derive(Clone, Copy, Debug, Default)]
struct Tally {
    positions: u64,
    results: u64,
    squares: u128,
}

/// A tally of game results by score. It needs no more memory for more positions.
///
/// The expected result of a score is `1 / (1 + 10^(-k * score / 400))`.
///
/// ```
/// use steinitz_core::Score;
/// use steinitz_tune::Calibration;
///
/// // Ten wins to one loss at +200 makes these centipawns twice as big as the scale's.
/// let mut calibration = Calibration::new();
/// (0..10).for_each(|_| calibration.add(Score::new(200), 1.0));
/// calibration.add(Score::new(200), 0.0);
/// assert!((calibration.best_k() - 2.0).abs() < 1e-4);
/// ```
#[derive(Clone, Debug, Default)]
pub struct Calibration {
    /// Indexed by [`slot`].
    tallies: Vec<Tally>,
}

/// Positions with about the same expected result.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Band {
    /// How many there are.
    pub positions: u64,
    /// The mean of the results that their scores predict.
    pub predicted: f64,
    /// The mean of their games' results.
    pub actual: f64,
}

impl Calibration {
    /// An empty tally.
    pub fn new() -> Self {
        Self::default()
    }

    /// Counts a position. Its score and its result, from 0 to 1, are for the same side.
    pub fn add(&mut self, score: Score, result: f64) {
        let index = slot(score.centipawns());
        if self.tallies.len() <= index {
            self.tallies.resize(index + 1, Tally::default());
        }
        let result = (result.clamp(0.0, 1.0) * UNIT).round() as u64;
        let tally = &mut self.tallies[index];
        tally.positions += 1;
        tally.results += result;
        tally.squares += u128::from(result * result);
    }

    /// The number of positions counted.
    pub fn positions(&self) -> u64 {
        self.tallies.iter().map(|tally| tally.positions).sum()
    }

    /// The mean squared error between expected and actual results; 0 if there is no position.
    pub fn mse(&self, k: f64) -> f64 {
        let errors = self.rows(k).map(|(expected, tally)| {
            let (results, squares) = (tally.results as f64, tally.squares as f64);
            expected * (expected * tally.positions as f64 - 2.0 * results / UNIT)
                + squares / (UNIT * UNIT)
        });
        errors.sum::<f64>().max(0.0) / self.positions().max(1) as f64
    }

    /// The K with the least error, from 0.001 to 100; 1 if it makes no difference.
    pub fn best_k(&self) -> f64 {
        // The error can have several dips, so each round scans a grid and zooms in on its best cell.
        const CELLS: u32 = 16;
        let (mut low, mut high) = (K_RANGE.0.ln(), K_RANGE.1.ln());
        let mut best = (self.mse(1.0), 0.0);
        while high - low > 1e-6 {
            let cell = (high - low) / f64::from(CELLS);
            for log_k in (0..=CELLS).map(|i| low + cell * f64::from(i)) {
                let error = self.mse(log_k.exp());
                if error < best.0 {
                    best = (error, log_k);
                }
            }
            (low, high) = (low.max(best.1 - cell), high.min(best.1 + cell));
        }
        best.1.exp()
    }

    /// Splits the expected results into `count` equal ranges, and gives those that hold positions.
    pub fn bands(&self, k: f64, count: usize) -> Vec<Band> {
        let mut bands = vec![Band::default(); count.max(1)];
        for (expected, tally) in self.rows(k) {
            let index = ((expected * bands.len() as f64) as usize).min(bands.len() - 1);
            bands[index].positions += tally.positions;
            bands[index].predicted += expected * tally.positions as f64;
            bands[index].actual += tally.results as f64 / UNIT;
        }
        bands.retain(|band| band.positions > 0);
        for band in &mut bands {
            band.predicted /= band.positions as f64;
            band.actual /= band.positions as f64;
        }
        bands
    }

    /// Each score that occurs, as its expected result and its tally.
    fn rows(&self, k: f64) -> impl Iterator<Item = (f64, &Tally)> {
        let used = self.tallies.iter().enumerate().filter(|(_, tally)| tally.positions > 0);
        used.map(move |(index, tally)| {
            let score = if index % 2 == 0 { (index / 2) as f64 } else { -((index / 2) as f64) };
            (1.0 / (1.0 + 10f64.powf(-k * score / Score::SCALE)), tally)
        })
    }
}

/// Scores take turns by sign, so the list is only as long as the largest score needs.
fn slot(score: i32) -> usize {
    2 * score.unsigned_abs() as usize + usize::from(score < 0)
}
