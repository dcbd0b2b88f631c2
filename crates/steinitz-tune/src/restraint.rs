//! A price on the themes of a score that cancel each other.
//!
//! Many sets of weights fit almost equally well, and most of them explain a level position as large
//! parts that cancel. The price picks one whose parts are small. A theme that speaks for the side
//! that leads is free, so the scores themselves are not pulled toward zero.
//!
//! Only quiet positions pay it. In the middle of an exchange a threat rightly cancels the man that
//! was just taken.

use rayon::prelude::*;
use steinitz_core::{
    __private::{Sightings, Subject},
    Game, Model, Tape, Theme,
};

use crate::gradient::Gradient;

/// At a restraint of 1, a theme that speaks against the score is pushed toward zero as hard as by
/// an error of twice this in the expected result.
const PRICE: f64 = 0.01;
/// In centipawns, the size below which a theme has only some of its sign. A small theme then shrinks
/// in proportion, where a full push would wipe it out.
const SMALL: f64 = 40.0;
/// So many positions are assessed, which shows all but the rare weights.
const ASSESSED: usize = 24_000;

pub(crate) struct Restraint {
    price: f64,
    subjects: Vec<Subject>,
}

/// Each use of a weight in one position, with the score's slope by its two halves.
pub(crate) type Slopes = Vec<(usize, [f64; 2])>;

impl Restraint {
    /// `None` if nothing has a price. `sample` shows under which theme each weight comes.
    pub(crate) fn new<G: Game>(
        model: &dyn Model<G>,
        sample: &[G::Packed],
        strength: f64,
    ) -> Option<Self> {
        if strength == 0.0 {
            return None;
        }
        let parts = sample[..sample.len().min(ASSESSED)].par_chunks(ASSESSED / 8);
        let seen = parts.map(|part| Sightings::new(model, part)).reduce_with(Sightings::and)?;
        Some(Self { price: PRICE * strength, subjects: seen.subjects(model.layout()) })
    }

    /// Adds the gradient of a traced score's price, and of a loss that has the slope `pull` by that
    /// score. `slope` is the expected result's, per centipawn.
    pub(crate) fn add_gradient(
        &self,
        (tape, weights): (&mut Tape, &[[f64; 2]]),
        [score, pull, slope]: [f64; 3],
        slopes: &mut Slopes,
        gradient: &mut Gradient,
    ) {
        let mut sums = [0.0; Theme::ALL.len()];
        tape.slopes(1.0, |weight, by| {
            if let Some((themes, share)) = self.subjects[weight] {
                for half in 0..2 {
                    sums[themes[half] as usize] +=
                        weights[weight][half] * by[half] * f64::from(share);
                }
            }
            slopes.push((weight, by));
        });
        let sign = |centipawns: f64| (centipawns / SMALL).clamp(-1.0, 1.0);
        let pushes = sums.map(|sum| self.price * (sign(sum) - sign(score)));
        // A factor on the score is one on all its themes. Were it free, the weights would shrink
        // and the factors would grow, which saves nothing and makes large leads too small.
        let paid: f64 = pushes.iter().zip(sums).map(|(push, sum)| push * sum).sum();
        let on_factor = paid * score / (score * score + 1.0);
        for (weight, by) in slopes.drain(..) {
            let push = match self.subjects[weight] {
                Some((themes, _)) => themes.map(|theme| pushes[theme as usize]),
                None => [on_factor; 2],
            };
            gradient.add(weight, [0, 1].map(|half| (pull + push[half] * slope) * by[half]));
        }
    }
}
