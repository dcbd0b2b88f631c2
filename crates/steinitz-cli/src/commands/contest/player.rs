//! A player as the command line describes it, and the pace of its games.

use std::{path::Path, time::Duration};

use steinitz_core::Model;
use steinitz_play::{Clock, Engine, Limits, PipedEvaluator, Player};

use crate::{
    console,
    playing::{count, positive},
    resume::{engine_identity, limits_text, model_identity},
    stacks::{Playable, Stacks, Taker},
};

#[derive(Clone, Copy, Debug, Default, clap::Args)]
pub(super) struct Pace {
    /// Nodes for each move [default: 5000, without another limit]
    #[arg(long, value_name = "N", value_parser = count::<u64>)]
    nodes: Option<u64>,

    /// The depth for each move
    #[arg(long, value_name = "N", value_parser = count::<u32>)]
    depth: Option<u32>,

    /// Milliseconds for each move
    #[arg(long, value_name = "MS", value_parser = count::<u64>)]
    movetime: Option<u64>,

    /// A clock, in seconds: 10+0.1, or 40/60 for so many moves
    #[arg(long, visible_alias = "time", value_name = "[MOVES/]BASE[+INCREMENT]", value_parser = clock)]
    tc: Option<Clock>,
}

impl Pace {
    fn limits(self) -> Option<Limits> {
        let mut limits = Limits::default();
        (limits.nodes, limits.depth, limits.clock) = (self.nodes, self.depth, self.tc);
        limits.time = self.movetime.map(Duration::from_millis);
        (limits != Limits::default()).then_some(limits)
    }
}

fn clock(text: &str) -> Result<Clock, String> {
    let (moves, times) =
        text.split_once('/').map_or((None, text), |(moves, times)| (Some(moves), times));
    let (base, increment) = times.split_once('+').unwrap_or((times, "0"));
    let increment = if increment.parse() == Ok(0.0) { 0.0 } else { positive(increment)? };
    let mut clock =
        Clock::new(Duration::from_secs_f64(positive(base)?), Duration::from_secs_f64(increment));
    clock.moves_to_go = moves.map(count).transpose()?;
    Ok(clock)
}

/// `WHO[,KEY=VALUE]...`
#[derive(Clone, Debug, Default)]
pub(super) struct Description {
    who: String,
    name: Option<String>,
    pace: Pace,
    seed: Option<u64>,
    scale: Option<f64>,
    options: Vec<(String, String)>,
}

impl Description {
    pub(super) fn parse(text: &str) -> Result<Self, String> {
        let mut parts = text.split(',');
        let mut player =
            Self { who: parts.next().unwrap_or_default().to_owned(), ..Self::default() };
        if Path::new(text).is_file() {
            return Ok(Self { who: text.to_owned(), ..player });
        }
        let (is_piped, is_engine) = (text.starts_with("eval:"), text.starts_with("uci:"));
        for part in parts {
            let (key, value) =
                part.split_once('=').ok_or_else(|| format!("`{part}` is not KEY=VALUE"))?;
            match (key.trim(), key.trim().strip_prefix("option.")) {
                ("name", _) => player.name = Some(value.to_owned()),
                ("nodes", _) => player.pace.nodes = Some(count(value)?),
                ("depth", _) => player.pace.depth = Some(count(value)?),
                ("movetime", _) => player.pace.movetime = Some(count(value)?),
                ("tc", _) => player.pace.tc = Some(clock(value)?),
                ("seed", _) if !is_engine => {
                    player.seed =
                        Some(value.parse().map_err(|_| format!("`{value}` is not a seed"))?)
                }
                ("scale", _) if is_piped => player.scale = Some(positive(value)?),
                (_, Some(name)) if is_piped || is_engine => {
                    player.options.push((name.to_owned(), value.to_owned()))
                }
                _ => {
                    return Err(format!(
                        "`{key}` is not a setting of this kind of player; see --help"
                    ));
                }
            }
        }
        Ok(player)
    }

    /// The file that the player may be read from, which no output may replace.
    pub(super) fn path(&self) -> &Path {
        self.who
            .split_once(':')
            .filter(|(kind, _)| ["uci", "eval"].contains(kind))
            .map_or(&*self.who, |(_, rest)| rest)
            .as_ref()
    }

    /// The player, and what tells it from any other in a journal.
    pub(super) fn load<G: Playable>(
        &self,
        rules: G::Rules,
        stacks: &Stacks<G>,
        pace: Pace,
        timeout: Duration,
    ) -> anyhow::Result<(Player<G>, String)> {
        let limits = self.pace.limits().or(pace.limits()).unwrap_or(Limits::nodes(5_000));
        let name = self.name.as_deref().unwrap_or(&self.who);
        let engine = |command| {
            let mut engine = Engine::new(command);
            (engine.options, engine.timeout) = (self.options.clone(), timeout);
            engine
        };
        let (who, mut player) = match self.who.split_once(':') {
            Some(("uci", command)) => {
                let engine = engine(command);
                (format!("uci:{}", engine_identity(&engine)), Player::engine(name, engine, limits))
            }
            Some(("eval", command)) => {
                let (engine, reference) = (engine(command), Stacks::<G>::reference());
                let scale = self
                    .scale
                    .map_or_else(|| PipedEvaluator::calibrate(&engine, rules, reference), Ok)?;
                console::note(format_args!("{name}: scale {scale:.3}"));
                let who = format!("eval:{}, scale {scale}", engine_identity(&engine));
                (who, Player::piped(name, engine, scale, limits))
            }
            _ => {
                let model = self.model(stacks)?;
                (model_identity(&*model), Player::evaluator(name, model, limits))
            }
        };
        player.seed = self.seed;
        let seed = self.seed.map(|seed| format!(", seed {seed}")).unwrap_or_default();
        Ok((player, format!("{who}, {}{seed}", limits_text(limits))))
    }

    fn model<G: Playable>(&self, stacks: &Stacks<G>) -> anyhow::Result<Box<dyn Model<G>>> {
        let (who, path) = (&self.who, Path::new(&self.who));
        if stacks.names().contains(&who.as_str()) {
            stacks.get(Some(who))
        } else if path.extension().is_some() || path.exists() && !is_program(path) {
            stacks.load(path, Taker::OfFile)
        } else {
            let stacks = stacks.names().join(", ");
            Err(console::usage(format!(
                "`{who}` is neither a stack ({stacks}) nor a weight file; for an engine, write `uci:{who}`"
            )))
        }
    }
}

fn is_program(path: &Path) -> bool {
    #[cfg(unix)]
    return path.metadata().is_ok_and(|facts| {
        std::os::unix::fs::PermissionsExt::mode(&facts.permissions()) & 0o111 != 0
    });
    #[cfg(not(unix))]
    return path.extension().is_some_and(|extension| extension == "exe");
}
