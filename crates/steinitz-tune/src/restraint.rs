//! A price on the parts of a score that cancel each other.
//!
//! Many sets of weights fit almost equally well, and most of them explain a level position as large
//! parts that cancel. The price picks one whose parts are small. A part that speaks for the side
//! that leads is free, so the scores themselves are not pulled toward zero.

use steinitz_core::{
    __private::{Subject, subjects},
    Layout, Tape, Theme,
};

/// At a restraint of 1, a theme that speaks against the score is pushed toward zero as hard as by
/// an error of twice this in the expected result.
const THEME_PRICE: f64 = 0.01;
/// In centipawns, the size below which a part has only some of its sign.
const SMALL: f64 = 8.0;

pub(crate) struct Restraint {
    /// For themes and for terms.
    prices: [f64; 2],
    subjects: Vec<Subject>,
    terms: usize,
}

/// Room for one position's parts.
#[derive(Default)]
pub(crate) struct Parts {
    slopes: Vec<(usize, [f64; 2])>,
    terms: Vec<f64>,
}

impl Restraint {
    /// `None` if nothing has a price.
    pub(crate) fn new(layout: &Layout, strength: f64) -> Option<Self> {
        let subjects = subjects(layout);
        let terms = subjects.last().map_or(0, |subject| usize::from(subject.term) + 1);
        let term_price: f64 = std::env::var("TP").unwrap().parse().unwrap();
        let prices = [THEME_PRICE * strength, term_price];
        (strength > 0.0).then_some(Self { prices, subjects, terms })
    }

    /// Adds the gradient of a traced score's squared error and of its price. `error` is in the
    /// expected result, and `slope` is that result's per centipawn.
    pub(crate) fn add_gradient(
        &self,
        (tape, weights): (&mut Tape, &[[f64; 2]]),
        [score, error, slope]: [f64; 3],
        Parts { slopes, terms }: &mut Parts,
        gradient: &mut [[f64; 2]],
    ) {
        let mut themes = [0.0; Theme::ALL.len()];
        slopes.clear();
        terms.clear();
        terms.resize(self.terms, 0.0);
        tape.slopes(1.0, |weight, slope| {
            let subject = self.subjects[weight];
            for half in 0..2 {
                let part = weights[weight][half] * slope[half] * f64::from(subject.share);
                themes[subject.themes[half] as usize] += part;
                terms[usize::from(subject.term)] += part;
            }
            slopes.push((weight, slope));
        });
        let sign = |centipawns: f64| (centipawns / SMALL).clamp(-1.0, 1.0);
        let lead = sign(score);
        for (parts, price) in [&mut themes[..], terms].into_iter().zip(self.prices) {
            parts.iter_mut().for_each(|part| *part = price * (sign(*part) - lead));
        }
        for &(weight, slopes) in &*slopes {
            let subject = self.subjects[weight];
            for half in 0..2 {
                let push = themes[subject.themes[half] as usize] + terms[usize::from(subject.term)];
                let push = if subject.share == 0.0 { 0.0 } else { push };
                gradient[weight][half] += (error + push) * slope * slopes[half];
            }
        }
    }
}
