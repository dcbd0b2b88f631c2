use crate::Weights;

pub(crate) static WEIGHTS: Weights = Weights::compiled("chess", "fast", &[]);
