/// Weights.
pub static WEIGHTS: crate::Weights = crate::Weights::compiled("chess", "fast", &[]);
