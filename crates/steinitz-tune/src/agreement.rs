//! How closely the tuner's floats describe the evaluation that an engine gets.

use steinitz_core::{
    __private::{beyond_rounding, faults_on},
    Cause, Fault, Game, Model, Tape,
};

use crate::{Dataset, Error};

/// The data is shuffled, so its first positions are a fair sample.
const SAMPLE: usize = 2000;
/// A check reads each position several times, and slowly.
const CHECKED: usize = 1000;

/// The positions on which the readings are compared.
pub(crate) fn sample<G: Game>(data: &Dataset<G>) -> Vec<G::Packed> {
    (0..data.len().min(SAMPLE)).map(|index| data.get(index).0).collect()
}

/// Both readings' scores for a sample of positions.
pub(crate) struct Readings(Vec<(i32, f64)>);

impl Readings {
    /// Reads `sample` under the whole numbers nearest to `values`.
    pub(crate) fn new<G: Game>(model: &dyn Model<G>, values: &[f64], sample: &[G::Packed]) -> Self {
        let (mut model, mut tape) = (model.boxed_clone(), Tape::new());
        let values = crate::rounded(values);
        let weights = model.layout().weights(&crate::whole(&values));
        model.set_weights(&weights).expect("the values keep to the stack's own layout");
        let read = |position| {
            let integer = model.evaluate_packed(position).centipawns();
            (integer, model.trace(position, values.as_chunks().0, &mut tape))
        };
        Self(sample.iter().map(read).collect())
    }

    /// The centipawns by which integer scores are nearer to zero on average, since every division
    /// rounds that way. Left out of account, it would leave all tuned scores that much short.
    pub(crate) fn shortfall(&self) -> f64 {
        let gaps = self.0.iter().map(|&(integer, float)| float.abs() - f64::from(integer.abs()));
        gaps.sum::<f64>() / self.0.len() as f64
    }

    /// Whether rounding explains the differences. `sample` is the one that was read.
    pub(crate) fn check<G: Game>(&self, sample: &[G::Packed]) -> Result<(), Error> {
        beyond_rounding(&self.0).map_or(Ok(()), |index| {
            let (fen, (integer, float)) = (G::unpack(&sample[index]).to_string(), self.0[index]);
            Err(Error::Disagreement { fen, integer, float })
        })
    }
}

/// What a check of the stack finds on some of `sample`. So few positions cannot show that a term
/// never fires.
pub(crate) fn faults<G: Game>(model: &dyn Model<G>, sample: &[G::Packed]) -> Vec<Fault> {
    let positions: Vec<G> = sample.iter().take(CHECKED).map(G::unpack).collect();
    let mut faults = faults_on(model, &positions);
    faults.retain(|fault| fault.cause != Cause::NeverFires);
    faults
}
