pub static WEIGHTS: crate::Weights = crate::Weights::compiled("janggi", "parametric", &[]);
