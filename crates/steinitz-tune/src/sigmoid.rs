//! The logistic curve, without a call into the platform's math library.

use steinitz_core::Score;

/// The curve from centipawns to an expected result, `1 / (1 + 10^(-k * score / 400))`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Sigmoid {
    /// The power of two by which one centipawn changes the odds.
    doublings: f64,
}

impl Sigmoid {
    pub(crate) fn new(k: f64) -> Self {
        Self { doublings: k * std::f64::consts::LOG2_10 / Score::SCALE }
    }

    /// The expected result. It is finite for any score, even an infinite one.
    #[inline(always)]
    pub(crate) fn at(self, score: f64) -> f64 {
        1.0 / (1.0 + exp2((-self.doublings * score).clamp(-40.0, 40.0)))
    }

    /// The curve's slope per centipawn, where its value is `expected`.
    #[inline(always)]
    pub(crate) fn slope(self, expected: f64) -> f64 {
        self.doublings * std::f64::consts::LN_2 * expected * (1.0 - expected)
    }
}

/// `2^x` for `|x| < 1000`, to seven digits. It gives the same bits on every machine.
#[inline(always)]
fn exp2(x: f64) -> f64 {
    // Adding 1.5 * 2^52 rounds to an integer, and leaves that integer in the low bits.
    const ROUNDER: f64 = 6_755_399_441_055_744.0;
    let shifted = x + ROUNDER;
    let whole = f64::from_bits(shifted.to_bits().wrapping_add(1023) << 52);
    let y = (x - (shifted - ROUNDER)) * std::f64::consts::LN_2;
    let square = y * y;
    let high = (1.0 / 24.0 + y * (1.0 / 120.0)) + square * (1.0 / 720.0);
    whole * ((1.0 + y) + square * ((0.5 + y * (1.0 / 6.0)) + square * high))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn matches_the_exact_curve_and_its_slope() {
        let sigmoid = Sigmoid::new(1.0);
        let exact = |score| Score::new(score).expected_result();
        for score in -19_999..20_000 {
            let expected = sigmoid.at(score.into());
            assert!((expected - exact(score)).abs() < 2e-7, "at {score}");
            let slope = (exact(score + 1) - exact(score - 1)) / 2.0;
            assert!((sigmoid.slope(expected) - slope).abs() < 1e-8, "at {score}");
        }
    }

    #[test]
    fn huge_scores_saturate() {
        assert!(Sigmoid::new(5.0).at(f64::INFINITY) > 1.0 - 1e-9);
        assert!(Sigmoid::new(5.0).at(f64::MIN) < 1e-9);
    }
}
