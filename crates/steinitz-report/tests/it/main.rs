//! The pictures, as text and in a browser.

mod browser;
mod explanations;
mod reviews;
mod samples;
mod tunes;
mod verdicts;
