//! Options that the commands which play games share.

use std::{
    path::{Path, PathBuf},
    time::{Duration, Instant},
};

use anyhow::Context;
use indicatif::ProgressBar;
use steinitz_data::{Input, Readable, read_book};
use steinitz_play::Openings;

use crate::console;

#[derive(Clone, Debug, clap::Args)]
pub(crate) struct OpeningArgs {
    /// A file of openings, as FEN or EPD lines or PGN games, taken in a shuffled order [default: random openings]
    #[arg(long, value_name = "FILE")]
    book: Option<PathBuf>,

    /// Random half-moves at the start of each game [default: 8, or 0 with a book]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(..=200))]
    random_plies: Option<u32>,

    /// The seed that picks the openings
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,

    /// End a game once the scores have long shown a win or a dead draw
    #[arg(long)]
    pub(crate) adjudicate: bool,
}

impl OpeningArgs {
    pub(crate) fn book(&self) -> Option<&Path> {
        self.book.as_deref()
    }

    /// For a journal, which checks a book by the openings themselves.
    pub(crate) fn identity<G: Readable>(&self, openings: &Openings<G>) -> String {
        let (source, plies) = if self.book.is_some() { ("a book", 0) } else { ("no book", 8) };
        let plies = self.random_plies.unwrap_or(plies);
        format!(
            "{source}, {plies} random half-moves, seed {}, first {}",
            self.seed,
            openings.get(0)
        )
    }

    pub(crate) fn load<G: Readable>(&self, rules: G::Rules) -> anyhow::Result<Openings<G>> {
        let Some(path) = &self.book else {
            if self.random_plies == Some(0) {
                console::warn("with no book and no random moves, games will repeat");
            }
            return Ok(Openings::random(rules, self.random_plies.unwrap_or(8), self.seed));
        };
        let input = Input::open(path)?;
        let (name, mut book, mut read) = (input.name().to_owned(), Vec::new(), Ok(()));
        read_book::<G>(input, rules, |pasted| match console::skip_bad_line(pasted) {
            Ok(Some(pasted)) => {
                for repair in &pasted.repairs {
                    console::warn_of_line(format_args!("{name}, line {}: {repair}", pasted.line));
                }
                book.push(pasted.position);
            }
            Ok(None) => {}
            Err(error) => read = Err(error),
        });
        read?;
        Openings::book(rules, book, self.random_plies.unwrap_or(0), self.seed).with_context(|| {
            format!("{name}: no line or game holds a position that can be played from")
        })
    }
}

/// A progress bar on a terminal, and now and then a line in a log.
pub(crate) struct Progress {
    bar: ProgressBar,
    shown: Instant,
    logged: Instant,
    total: Option<u64>,
    things: &'static str,
}

impl Progress {
    pub(crate) fn new(task: &str, total: Option<u64>, things: &'static str) -> Self {
        let now = Instant::now();
        Self { bar: console::progress(task, total), shown: now, logged: now, total, things }
    }

    pub(crate) fn update(&mut self, done: u64, message: impl FnOnce() -> String) {
        if self.shown.elapsed() < Duration::from_millis(100) {
            return;
        }
        self.shown = Instant::now();
        if !self.bar.is_hidden() {
            self.bar.set_position(done);
            self.bar.set_message(message());
        } else if self.logged.elapsed() >= Duration::from_secs(10) {
            self.logged = self.shown;
            let total = self.total.map(|total| format!(" of {total}")).unwrap_or_default();
            console::note(format_args!("{done}{total} {}: {}", self.things, message()));
        }
    }
}

/// Reads a number above zero.
pub(crate) fn positive(text: &str) -> Result<f64, String> {
    let number = text.parse().ok().filter(|number| (1e-6..=1e9).contains(number));
    number.ok_or_else(|| format!("`{text}` is not a positive number"))
}

pub(crate) fn seconds(text: &str) -> Result<Duration, String> {
    positive(text).map(Duration::from_secs_f64)
}

/// Reads a whole number from 1 up.
pub(crate) fn count<T: std::str::FromStr + PartialOrd + From<u8>>(text: &str) -> Result<T, String> {
    let number = text.parse().ok().filter(|number| *number > T::from(0));
    number.ok_or_else(|| format!("`{text}` is not a whole number from 1 up"))
}
