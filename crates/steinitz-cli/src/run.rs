//! Running a command for the game that its options name.

use crate::{
    options::{GameArgs, GameName},
    stacks::{AllStacks, Playable, Stacks},
};

/// A command that is written once for every game.
pub(crate) trait Run: Sized {
    fn game(&self) -> &GameArgs;

    fn run<G: Playable>(self, rules: G::Rules, stacks: &Stacks<G>) -> anyhow::Result<()>;

    fn dispatch(self, stacks: &AllStacks) -> anyhow::Result<()> {
        match self.game().game {
            GameName::Chess => run_as(self, &stacks.chess),
            GameName::Janggi => run_as(self, &stacks.janggi),
        }
    }
}

fn run_as<G: Playable>(command: impl Run, stacks: &Stacks<G>) -> anyhow::Result<()> {
    let rules = command.game().rules::<G>()?;
    command.run(rules, stacks)
}
