//! Texel tuning with exact gradients, for any stack of any game.
//!
//! Fill a [`Dataset`] with labeled positions, hand it to a [`Tuner`], and tune a stack. All weights
//! move together, the non-linear ones included, and no term needs a trace or a derivative.
//!
//! ```
//! use steinitz_core::{Game, Model};
//! use steinitz_tune::{Dataset, Error, Options, Tuner};
//!
//! fn improve<G: Game>(stack: &mut impl Model<G>, games: &[(G, f64)]) -> Result<(), Error> {
//!     let mut data = Dataset::new();
//!     for (position, result) in games {
//!         data.push(position, None, Some(*result));
//!     }
//!     let tuned = Tuner::new(data).tune(stack, &Options::default())?;
//!     tuned.warnings.iter().for_each(|warning| eprintln!("{warning}"));
//!     println!("loss {:.5}", tuned.losses.training);
//!     Ok(())
//! }
//! ```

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
