//! From whole centipawns to odds and back. `core` has no powers or logarithms, and a crate for
//! them would add a tenth to a host's build.

use core::f64::consts::LN_10;

use crate::Score;

const PER_CENTIPAWN: f64 = LN_10 / Score::SCALE;

/// The odds of 1, 2, 4 and so on centipawns, up to the highest bit of a score.
const BY_BIT: [f64; Score::MAX.centipawns().ilog2() as usize + 1] = {
    let (mut odds, mut bit) = ([0.0; _], 0);
    while bit < odds.len() {
        odds[bit] = exp((1 << bit) as f64 * PER_CENTIPAWN);
        bit += 1;
    }
    odds
};

/// e^x, by a series whose terms are all positive, so that it loses no digits.
pub(crate) const fn exp(x: f64) -> f64 {
    let (mut sum, mut term, mut n) = (0.0, 1.0, 1.0);
    while sum + term > sum {
        (sum, term, n) = (sum + term, term * x.abs() / n, n + 1.0);
    }
    if x < 0.0 { 1.0 / sum } else { sum }
}

/// The odds on the side that leads by so much.
pub(crate) fn of_lead(lead: u32) -> f64 {
    BY_BIT.iter().enumerate().map(|(bit, odds)| [1.0, *odds][(lead >> bit & 1) as usize]).product()
}

/// The nearest lead that has these odds. It is zero for odds below one, and for NaN.
pub(crate) fn lead_at(odds: f64) -> i32 {
    let (mut rest, mut lead) = (odds * const { exp(0.5 * PER_CENTIPAWN) }, 0);
    for (bit, odds) in BY_BIT.iter().enumerate().rev() {
        if rest >= *odds {
            (rest, lead) = (rest / odds, lead | 1 << bit);
        }
    }
    lead
}

#[cfg(test)]
mod tests {
    extern crate std;

    use super::exp;

    #[test]
    fn exp_matches_the_standard_library() {
        for x in (-1000..=1000).map(|tenths| f64::from(tenths) / 10.0) {
            assert!((exp(x) / x.exp() - 1.0).abs() < 1e-14, "{x}");
        }
        for x in [800.0, 1e300, f64::INFINITY] {
            assert_eq!([exp(x), exp(-x)], [x.exp(), (-x).exp()]);
        }
    }
}
