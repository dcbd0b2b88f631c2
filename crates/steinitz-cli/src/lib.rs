#![doc = include_str!("../README.md")]

mod app;
mod commands;
mod console;
mod interrupt;
mod options;
mod playing;
mod run;
mod stacks;

pub use app::App;
