//! Elo and its interval from pairs of games.

/// The normal distribution's 97.5th percentile.
const Z: f64 = 1.959_964;
/// A pair's share of the points, by its half-points.
const SHARES: [f64; 5] = [0.0, 0.25, 0.5, 0.75, 1.0];

/// The first player's results. The two games of a pair share an opening, so the pair is the unit.
///
/// ```
/// use steinitz_play::Tally;
///
/// let mut tally = Tally::default();
/// (0..20).for_each(|_| tally.add([1.0, 1.0]));
/// let elo = tally.elo();
/// assert!(elo.estimate.is_none() && elo.high.is_none() && elo.low > Some(250.0));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tally {
    /// Games won.
    pub wins: u64,
    /// Games drawn.
    pub draws: u64,
    /// Games lost.
    pub losses: u64,
    /// Pairs that scored 0, ½, 1, 1½ and 2 points.
    pub pentanomial: [u64; 5],
}

/// A difference in strength. Each figure is finite, or `None` where the games set no limit.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Elo {
    /// The difference that the score implies.
    pub estimate: Option<f64>,
    /// The low end of the 95% interval.
    pub low: Option<f64>,
    /// The high end of the 95% interval.
    pub high: Option<f64>,
}

impl std::fmt::Display for Elo {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        if let Some(estimate) = self.estimate {
            write!(f, "{estimate:+.1}, ")?;
        }
        match (self.low, self.high) {
            (Some(low), Some(high)) => write!(f, "95% interval {low:+.1} to {high:+.1}"),
            (Some(low), None) => write!(f, "at least {low:+.1} (95% interval)"),
            (None, Some(high)) => write!(f, "at most {high:+.1} (95% interval)"),
            (None, None) => write!(f, "too few games for an interval"),
        }
    }
}

impl Tally {
    /// Counts a pair of games, each worth 1, 0.5 or 0.
    pub fn add(&mut self, points: [f64; 2]) {
        let halves = points.map(|points| (2.0 * points).round().clamp(0.0, 2.0) as usize);
        for game in halves {
            *[&mut self.losses, &mut self.draws, &mut self.wins][game] += 1;
        }
        self.pentanomial[halves[0] + halves[1]] += 1;
    }

    /// The number of games.
    pub const fn games(&self) -> u64 {
        self.wins + self.draws + self.losses
    }

    /// The share of the points, or a half before any game.
    pub fn score(&self) -> f64 {
        match self.games() {
            0 => 0.5,
            games => (self.wins as f64 + self.draws as f64 / 2.0) / games as f64,
        }
    }

    /// The logistic Elo difference, with its pentanomial interval.
    pub fn elo(&self) -> Elo {
        let (pairs, mean) = (self.games() as f64 / 2.0, self.score());
        let (low, high) = if self.pentanomial.iter().filter(|&&count| count > 0).count() > 1 {
            let squares = self
                .pentanomial
                .iter()
                .zip(SHARES)
                .map(|(&count, share)| count as f64 * (share - mean).powi(2));
            let margin = Z * squares.sum::<f64>().sqrt() / pairs;
            (mean - margin, mean + margin)
        } else {
            // Every pair ended alike, so there is no variance to go by. Other endings can have this
            // share of all pairs and still be missed one time in forty.
            let unseen = 1.0 - 0.025_f64.powf(1.0 / pairs);
            (mean * (1.0 - unseen), 1.0 - (1.0 - mean) * (1.0 - unseen))
        };
        let elo = |score: f64| {
            Some(400.0 * (score / (1.0 - score)).log10()).filter(|elo| elo.is_finite())
        };
        Elo { estimate: elo(mean).filter(|_| pairs > 0.0), low: elo(low), high: elo(high) }
    }
}

/// A sequential probability ratio test of "the difference is `elo1`" against "it is `elo0`".
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sprt {
    elos: [f64; 2],
    alpha: f64,
    beta: f64,
}

impl Sprt {
    /// A test that wrongly accepts `elo1` with chance `alpha`, and `elo0` with chance `beta`.
    ///
    /// `None` unless `-1000 ≤ elo0 < elo1 ≤ 1000` and both chances lie between 0 and a half.
    pub fn new(elo0: f64, elo1: f64, alpha: f64, beta: f64) -> Option<Self> {
        let chances = [alpha, beta].iter().all(|&chance| chance > 0.0 && chance < 0.5);
        (chances && -1e3 <= elo0 && elo0 < elo1 && elo1 <= 1e3).then_some(Self {
            elos: [elo0, elo1],
            alpha,
            beta,
        })
    }

    /// The log-likelihood ratios at which `elo0` and `elo1` are accepted.
    pub fn bounds(&self) -> [f64; 2] {
        [(self.beta / (1.0 - self.alpha)).ln(), ((1.0 - self.beta) / self.alpha).ln()]
    }

    /// The generalized log-likelihood ratio of the results so far.
    pub fn llr(&self, tally: &Tally) -> f64 {
        let [null, alternative] =
            self.elos.map(|elo| log_likelihood(tally, 1.0 / (1.0 + 10_f64.powf(-elo / 400.0))));
        alternative - null
    }

    /// True once `elo1` is accepted, and false once `elo0` is.
    pub fn verdict(&self, tally: &Tally) -> Option<bool> {
        let (llr, [low, high]) = (self.llr(tally), self.bounds());
        (llr <= low || llr >= high).then_some(llr >= high)
    }
}

/// The log-likelihood, up to a constant, of the likeliest pentanomial distribution with this mean.
/// It weights each frequency by `1 / (1 + t * (share - mean))`, for the `t` that gives the mean.
fn log_likelihood(tally: &Tally, mean: f64) -> f64 {
    // An ending that has not come up yet is still possible.
    let cells = || {
        tally
            .pentanomial
            .iter()
            .zip(SHARES)
            .map(|(&count, share)| ((count as f64).max(1e-3), share - mean))
    };
    let (mut low, mut high) = (-1.0 / (1.0 - mean), 1.0 / mean);
    for _ in 0..60 {
        let t = low.midpoint(high);
        let excess: f64 = cells().map(|(count, gap)| count * gap / (1.0 + t * gap)).sum();
        *(if excess > 0.0 { &mut low } else { &mut high }) = t;
    }
    -cells().map(|(count, gap)| count * (low.midpoint(high) * gap).ln_1p()).sum::<f64>()
}
