//! The one place that knows which games there are.

use clap::ValueEnum;
use steinitz_core::Model;
use steinitz_data::Readable;

use crate::options::GameArgs;

/// A game with its ready stacks.
pub(crate) trait Playable: Readable {
    /// The stacks' names, the strongest first.
    const STACKS: &'static [&'static str];

    /// The stack of this name, with its tuned weights.
    fn by_name(name: &str) -> Option<Box<dyn Model<Self>>>;
}

impl Playable for steinitz::Position {
    const STACKS: &'static [&'static str] = steinitz::STACKS;

    fn by_name(name: &str) -> Option<Box<dyn Model<Self>>> {
        steinitz::by_name(name)
    }
}

impl Playable for steinitz_janggi::Position {
    const STACKS: &'static [&'static str] = steinitz_janggi::STACKS;

    fn by_name(name: &str) -> Option<Box<dyn Model<Self>>> {
        steinitz_janggi::by_name(name)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub(crate) enum GameName {
    Chess,
    Janggi,
}

/// A command that is written once for every game.
pub(crate) trait Run: Sized {
    fn game(&self) -> &GameArgs;

    fn run<G: Playable>(self, rules: G::Rules) -> anyhow::Result<()>;

    /// Runs the command for the game that its options name.
    fn dispatch(self) -> anyhow::Result<()> {
        match self.game().game {
            GameName::Chess => run_as::<steinitz::Position>(self),
            GameName::Janggi => run_as::<steinitz_janggi::Position>(self),
        }
    }
}

fn run_as<G: Playable>(command: impl Run) -> anyhow::Result<()> {
    let rules = command.game().rules::<G>()?;
    command.run::<G>(rules)
}
