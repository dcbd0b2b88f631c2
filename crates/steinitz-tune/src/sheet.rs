//! A page of positions, in the form that is quickest to score again and again.

use std::{cell::LazyCell, ops::Range};

use steinitz_core::{Game, Tape};

use crate::{
    dataset::{Label, Page},
    gifts::Gifts,
    gradient::Gradient,
    linear::{ByCode, Traces},
    restraint::{Restraint, Slopes},
    schedule::LONGEST_PIECE,
    scorer::Scorer,
    sigmoid::Sigmoid,
};

enum Form<G: Game> {
    /// Each is traced afresh in every epoch, since a non-linear trace would take ten times the room.
    Positions(Vec<G::Packed>),
    Linear(Traces),
}

pub(crate) struct Sheet<G: Game> {
    form: Form<G>,
    pub(crate) labels: Vec<Label>,
    /// The expected result that each position should get.
    pub(crate) targets: Vec<f32>,
}

/// What a tune pays for besides its errors.
#[derive(Default)]
pub(crate) struct Prices {
    pub(crate) restraint: Option<Restraint>,
    pub(crate) gifts: Option<Gifts>,
}

/// What one thread needs to work on sheets.
#[derive(Default)]
pub(crate) struct Desk {
    tape: Tape,
    /// For a position with a gift.
    second_tape: Tape,
    slopes: Slopes,
    /// The weights and the gradient by code, made when the first linear sheet comes.
    by_code: Option<[ByCode; 2]>,
    is_current: bool,
}

impl Desk {
    fn by_code(&mut self, weights: &[[f64; 2]]) -> &mut [ByCode; 2] {
        let by_code = self.by_code.get_or_insert_default();
        if !std::mem::replace(&mut self.is_current, true) {
            by_code[0].set_weights(weights);
        }
        by_code
    }

    /// Completes `gradient`, and gets ready for other weights.
    pub(crate) fn clear(&mut self, gradient: &mut Gradient) {
        if let (true, Some([_, by_code])) =
            (std::mem::take(&mut self.is_current), &mut self.by_code)
        {
            by_code.drain_into(gradient);
        }
    }
}

impl<G: Game> Sheet<G> {
    /// A sheet that has no targets yet, from a page and what [`Traces::new`] made of it.
    pub(crate) fn new(
        Page { positions, labels }: Page<G>,
        traces: Option<(Traces, Vec<usize>)>,
    ) -> Self {
        let (form, labels) = match traces {
            Some((traces, order)) => {
                (Form::Linear(traces), order.iter().map(|&index| labels[index]).collect())
            }
            None => (Form::Positions(positions), labels),
        };
        Self { form, labels, targets: Vec::new() }
    }

    pub(crate) fn is_linear(&self) -> bool {
        matches!(self.form, Form::Linear(_))
    }

    /// Every position's score. `watch` sees the weights that each uses.
    pub(crate) fn scores(
        &self,
        scorer: Scorer<'_, G>,
        desk: &mut Desk,
        mut watch: impl FnMut(&mut dyn Iterator<Item = usize>),
    ) -> Vec<f64> {
        let mut scores = vec![0.0; self.labels.len()];
        match &self.form {
            Form::Positions(positions) => {
                for (score, position) in scores.iter_mut().zip(positions) {
                    *score = scorer.score(position, &mut desk.tape);
                    watch(&mut desk.tape.weights_used());
                }
            }
            Form::Linear(traces) => {
                traces.score(0..scores.len(), &desk.by_code(scorer.weights)[0], &mut scores);
                for (index, score) in scores.iter_mut().enumerate() {
                    *score = scorer.shortened(*score);
                    watch(&mut traces.weights_used(index));
                }
            }
        }
        scores
    }

    /// Gives the summed squared error of a piece of the sheet. Half the gradient of that sum is
    /// added to `gradient`, at the latest when the desk is cleared. A linear sheet has no prices.
    pub(crate) fn learn(
        &self,
        piece: Range<usize>,
        (scorer, sigmoid, prices): (Scorer<'_, G>, Sigmoid, &Prices),
        desk: &mut Desk,
        gradient: &mut Gradient,
    ) -> f64 {
        let (targets, mut errors) = (&self.targets[piece.clone()], [0.0; LONGEST_PIECE]);
        let judge = |score: f64, target: f32| {
            let expected = sigmoid.at(score);
            (expected - f64::from(target), sigmoid.slope(expected))
        };
        match &self.form {
            Form::Positions(positions) => {
                let Desk { tape, second_tape, slopes, .. } = desk;
                for ((position, &target), square) in
                    positions[piece].iter().zip(targets).zip(&mut errors)
                {
                    let score = scorer.score(position, tape);
                    let (error, slope) = judge(score, target);
                    let (mut pull, unpacked) =
                        (error * slope, LazyCell::new(|| G::unpack(position)));
                    if let Some(gifts) = prices.gifts {
                        pull += gifts.try_on((&*unpacked, score), scorer, second_tape, gradient);
                    }
                    match prices.restraint.as_ref().filter(|_| unpacked.is_quiet()) {
                        None => tape.slopes(pull, |weight, by| gradient.add(weight, by)),
                        Some(restraint) => {
                            let (trace, fit) = ((&mut *tape, scorer.weights), [score, pull, slope]);
                            restraint.add_gradient(trace, fit, slopes, gradient);
                        }
                    }
                    *square = error * error;
                }
            }
            // Three loops, so that the middle one becomes vector code.
            Form::Linear(traces) => {
                let ([weights, gradient], mut values) = (desk.by_code(scorer.weights), errors);
                traces.score(piece.clone(), weights, &mut values);
                for ((value, &target), square) in values.iter_mut().zip(targets).zip(&mut errors) {
                    let (error, slope) = judge(scorer.shortened(*value), target);
                    (*square, *value) = (error * error, error * slope);
                }
                traces.add_gradient(piece, &values, gradient);
            }
        }
        errors[..targets.len()].iter().sum()
    }
}
