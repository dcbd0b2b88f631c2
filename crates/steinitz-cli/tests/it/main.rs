//! The command, run as a user runs it.

mod annotate;
mod assess;
mod binary;
mod common;
mod convert;
mod engines;
mod eval;
mod explain;
mod extract;
#[cfg(unix)]
mod help;
mod janggi;
#[cfg(unix)]
mod label;
#[cfg(target_os = "linux")]
mod outputs;
mod perft;
mod playing;
#[cfg(target_os = "linux")]
mod resume;
mod stored;
mod tune;
