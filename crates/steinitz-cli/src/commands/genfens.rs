//! `steinitz genfens`.

use std::ffi::OsString;

use clap::builder::ArgPredicate;

use crate::{
    console,
    options::GameArgs,
    playing::OpeningArgs,
    run::Run,
    stacks::{Playable, Stacks},
};

const EXAMPLES: &str = r#"Examples:
  steinitz genfens 3 --seed 7 --book book.epd
  steinitz "genfens 3 seed 7 book None --chess960" quit

The second form is OpenBench's, and its "Genfens Args" are the options above."#;

/// Print random openings, as OpenBench asks for when it generates data
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
// Each worker shuffles the book for itself, so without random moves their games would repeat.
#[command(mut_arg("random_plies", |plies| plies
    .default_value_if("book", ArgPredicate::IsPresent, "4")
    .help("Random half-moves in each opening [default: 8, or 4 with a book]")))]
#[command(mut_arg("adjudicate", |flag| flag.hide(true)))]
pub(crate) struct Args {
    /// The number of openings
    #[arg(value_name = "N")]
    count: u64,

    #[command(flatten)]
    openings: OpeningArgs,

    #[command(flatten)]
    game: GameArgs,
}

impl Run for Args {
    fn game(&self) -> &GameArgs {
        &self.game
    }

    fn run<G: Playable>(self, rules: G::Rules, _: &Stacks<G>) -> anyhow::Result<()> {
        let openings = self.openings.load::<G>(rules)?;
        (0..self.count).try_for_each(|index| {
            console::print(format_args!("info string genfens {}", openings.get(index)))
        })
    }
}

/// Turns the arguments `"genfens N seed S book None EXTRA" quit` into ours. Others stay as they are.
pub(crate) fn from_openbench(mut arguments: Vec<OsString>) -> Vec<OsString> {
    let call = arguments.get(1).and_then(|call| call.to_str()).unwrap_or_default().to_owned();
    if call.split_whitespace().next() != Some("genfens") {
        return arguments;
    }
    arguments.splice(1..2, call.split_whitespace().map(OsString::from));
    arguments.pop_if(|last| last == "quit");
    let mut at = 3;
    while let Some([key, value, ..]) = arguments.get_mut(at..) {
        match key.to_str() {
            Some("book") if value.eq_ignore_ascii_case("None") => _ = arguments.drain(at..at + 2),
            Some(name @ ("book" | "seed")) => (*key, at) = (format!("--{name}").into(), at + 2),
            _ => break,
        }
    }
    arguments
}
