#![doc = include_str!("../README.md")]

mod app;
mod commands;
mod console;
mod formats;
mod interrupt;
mod listing;
mod options;
mod pictures;
mod playing;
mod run;
mod stacks;

pub use app::App;
