//! `steinitz uci`.

use std::io;

use anyhow::anyhow;
use clap::ValueEnum;
use steinitz_play::Server;

use crate::{
    options::{GameArgs, GameName, ModelArgs},
    run::Run,
    stacks::{AllStacks, Playable, Stacks},
};

const EXAMPLES: &str = r#"Examples:
  printf 'position startpos moves e2e4\ngo depth 6\n' | steinitz uci
  printf 'setoption name UCI_Variant value janggi\ngo nodes 5000\n' | steinitz uci

The options are Hash, Move Overhead, Ponder, Stack, Weights, UCI_Chess960 and UCI_Variant; the flags
set their defaults. After a value or a position that it cannot take, it refuses to search.
For a client that cannot pass arguments, copy or link the program under any other name."#;

/// Be a UCI engine, for every game
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    #[command(flatten)]
    game: GameArgs,

    #[command(flatten)]
    model: ModelArgs,
}

impl Args {
    pub(crate) fn run(self, stacks: &AllStacks) -> anyhow::Result<()> {
        Serve(stacks, self).dispatch(stacks)
    }
}

struct Serve<'a>(&'a AllStacks, Args);

impl Run for Serve<'_> {
    fn game(&self) -> &GameArgs {
        &self.1.game
    }

    fn run<G: Playable>(self, rules: G::Rules, stacks: &Stacks<G>) -> anyhow::Result<()> {
        // Loaded here too, so that a bad flag is reported as it is by every other command.
        let Self(all, Args { model, .. }) = self;
        let stack = model.load(stacks)?.layout().stack();
        let mut server = Server::new(concat!("Steinitz ", env!("CARGO_PKG_VERSION")));
        for &game in GameName::value_variants() {
            AddGame(&mut server, GameArgs::of(game), stack).dispatch(all)?;
        }
        let mut set =
            |name, value: &str| server.set_option(name, value).map_err(|error| anyhow!(error));
        match Some(rules) == G::CHESS960 {
            true => set("UCI_Chess960", "true")?,
            false => set("UCI_Variant", &rules.to_string())?,
        }
        if model.stack.is_some() {
            set("Stack", stack)?;
        }
        if let Some(path) = &model.weights {
            set("Weights", &path.to_string_lossy())?;
        }
        Ok(server.run(io::stdin().lock(), io::stdout())?)
    }
}

/// The stack in use is offered as the default, since some clients send every default back.
struct AddGame<'a>(&'a mut Server, GameArgs, &'static str);

impl Run for AddGame<'_> {
    fn game(&self) -> &GameArgs {
        &self.1
    }

    fn run<G: Playable>(self, _: G::Rules, stacks: &Stacks<G>) -> anyhow::Result<()> {
        let (names, stacks) = ([vec![self.2], stacks.names()].concat(), stacks.clone());
        let load = move |stack: Option<&str>, weights: Option<&str>| {
            if weights == Some("-") {
                return Err(
                    "standard input carries the commands, and cannot carry weights".to_owned()
                );
            }
            let model =
                ModelArgs { stack: stack.map(Into::into), weights: weights.map(Into::into) };
            model.load(&stacks).map_err(|error| format!("{error:#}"))
        };
        self.0.add_game::<G, _>(&names, load).map_err(|error| anyhow!(error))
    }
}
