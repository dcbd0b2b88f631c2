//! The material terms and verdicts, and the pawn ending against published counts and Gaviota.

mod draws;
mod endgames;
mod kpk;
#[path = "../../../steinitz-facts/tests/support/mod.rs"]
mod support;
mod values;
