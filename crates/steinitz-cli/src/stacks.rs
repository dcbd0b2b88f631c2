//! The stacks that a command can choose from: the user's own, and the ready ones.

use std::path::Path;

use anyhow::{Context, anyhow};
use steinitz_core::{Game, Model, Weights};
use steinitz_data::{Input, Readable};

use crate::console;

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

#[derive(Debug, Default)]
pub(crate) struct AllStacks {
    pub(crate) chess: Stacks<steinitz::Position>,
    pub(crate) janggi: Stacks<steinitz_janggi::Position>,
}

impl AllStacks {
    /// Makes the stack that takes this weight file its game's default, with those weights.
    pub(crate) fn build_in(&mut self, file: &'static [u8]) -> anyhow::Result<()> {
        let (file, weights) = read(Input::new("the built-in weight file", file)?)?;
        match weights.game() {
            steinitz_janggi::Position::NAME => self.janggi.build_in(file, &weights),
            _ => self.chess.build_in(file, &weights),
        }
    }
}

/// A weight file's name and contents.
fn read(input: Input) -> anyhow::Result<(String, Weights)> {
    let file = input.name().to_owned();
    let weights = Weights::from_toml(&input.into_string()?).with_context(|| file.clone())?;
    Ok((file, weights))
}

/// One game's stacks. It holds the user's, and makes a ready one when that is asked for.
#[derive(Clone, Debug)]
pub(crate) struct Stacks<G: Playable>(Vec<Box<dyn Model<G>>>);

/// Which stack a weight file goes to.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Taker<'a> {
    Named(&'a str),
    /// The user's own if it can take the file, as when a tune starts from a ready stack's weights.
    Default,
    /// The one that the file names, as when it stands for a player.
    OfFile,
}

impl<G: Playable> Default for Stacks<G> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<G: Playable> Stacks<G> {
    pub(crate) fn add(&mut self, stack: Box<dyn Model<G>>) {
        let name = stack.layout().stack();
        assert!(self.own_names().all(|own| own != name), "two stacks are called `{name}`");
        self.0.push(stack);
    }

    pub(crate) fn own_names(&self) -> impl Iterator<Item = &'static str> {
        self.0.iter().map(|stack| stack.layout().stack())
    }

    /// Every name, the default first.
    pub(crate) fn names(&self) -> Vec<&'static str> {
        let ready = G::STACKS.iter().filter(|&&name| self.own_names().all(|own| own != name));
        self.own_names().chain(ready.copied()).collect()
    }

    /// The strongest ready stack, whose scale is the project's.
    pub(crate) fn reference() -> Box<dyn Model<G>> {
        G::by_name(G::STACKS[0]).expect("a listed stack exists")
    }

    fn find(&self, name: &str) -> Option<Box<dyn Model<G>>> {
        let own = self.0.iter().find(|stack| stack.layout().stack() == name);
        own.cloned().or_else(|| G::by_name(name))
    }

    fn unknown(&self, name: &str) -> String {
        format!("{} has no stack `{name}`; it has {}", G::NAME, self.names().join(", "))
    }

    /// The stack of this name, or else the default one, with its own weights.
    pub(crate) fn get(&self, name: Option<&str>) -> anyhow::Result<Box<dyn Model<G>>> {
        let name = name.unwrap_or_else(|| self.names()[0]);
        self.find(name).ok_or_else(|| console::usage(self.unknown(name)))
    }

    /// A stack with the weights of a file, warning of any that the file lacks.
    pub(crate) fn load(&self, path: &Path, taker: Taker<'_>) -> anyhow::Result<Box<dyn Model<G>>> {
        // A wrong name is wrong usage, whatever the file.
        if let Taker::Named(name) = taker
            && !self.names().contains(&name)
        {
            return Err(console::usage(self.unknown(name)));
        }
        let (file, weights) = read(Input::open(path)?)?;
        self.take(file, &weights, taker)
    }

    fn build_in(&mut self, file: String, weights: &Weights) -> anyhow::Result<()> {
        let model = self.take(file, weights, Taker::Default)?;
        self.0.retain(|own| own.layout().stack() != model.layout().stack());
        self.0.insert(0, model);
        Ok(())
    }

    fn take(
        &self,
        file: String,
        weights: &Weights,
        taker: Taker<'_>,
    ) -> anyhow::Result<Box<dyn Model<G>>> {
        let (game, stack) = (weights.game(), weights.stack());
        anyhow::ensure!(
            game == G::NAME,
            "{file}: the weights are for the game `{game}`, not `{}`; see --game",
            G::NAME
        );
        let heirs = self.0.iter().filter(|own| own.layout().takes_weights_of(stack)).cloned();
        let is_own = self.own_names().any(|own| own == stack);
        let takers: Vec<_> = match taker {
            Taker::Named(name) => vec![self.get(Some(name))?],
            Taker::Default if !is_own => heirs.chain(self.find(stack)).collect(),
            _ => self.find(stack).into_iter().chain(heirs).collect(),
        };
        let mut refusal = None;
        for mut model in takers {
            match model.set_weights(weights) {
                Ok(warnings) => {
                    warnings.iter().for_each(|text| console::warn(format_args!("{file}: {text}")));
                    return Ok(model);
                }
                Err(error) => _ = refusal.get_or_insert(error),
            }
        }
        Err(match refusal {
            Some(error) => anyhow::Error::new(error).context(file),
            None => anyhow!(
                "{file}: {}. A stack of your own gets every command through `steinitz_cli::App`",
                self.unknown(stack)
            ),
        })
    }
}
