//! The tuner, driven as a user would drive it, on a stack that is defined here.

mod calibration;
mod gifts;
mod labels;
mod linear;
mod purity;
mod recovery;
mod refusals;
mod repeatability;
mod restraint;
mod stack;
mod warnings;
