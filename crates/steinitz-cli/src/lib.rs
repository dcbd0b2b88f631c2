#![doc = include_str!("../README.md")]

mod app;
mod commands;
mod console;
mod formats;
mod interrupt;
mod listing;
mod options;
mod outlet;
mod pictures;
mod playing;
mod resume;
mod run;
mod stacks;

pub use app::App;
