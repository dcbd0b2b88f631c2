#![doc = include_str!("../README.md")]

mod adam;
mod agreement;
mod calibration;
mod dataset;
mod error;
mod freedom;
mod gifts;
mod gradient;
mod linear;
mod objective;
mod options;
mod purify;
mod restraint;
mod run;
mod schedule;
mod scorer;
mod settle;
mod sheet;
mod sigmoid;
mod state;
mod tuned;
mod tuner;
mod warning;
mod work;

pub use calibration::{Band, Calibration};
pub use dataset::Dataset;
pub use error::Error;
pub use options::Options;
pub use run::{Progress, Run};
pub use tuned::{Losses, Rare, Tuned};
pub use tuner::Tuner;
pub use warning::Warning;

/// A flat list of whole floats as a stack's pairs.
fn whole(values: &[f64]) -> Vec<[i32; 2]> {
    values.as_chunks().0.iter().map(|pair: &[f64; 2]| pair.map(|value| value as i32)).collect()
}

fn rounded(values: &[f64]) -> Vec<f64> {
    values.iter().map(|value| value.round()).collect()
}
