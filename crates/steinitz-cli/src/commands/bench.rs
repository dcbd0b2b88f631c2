//! `steinitz bench`.

use std::time::Instant;

use serde_json::json;
use steinitz_play::{Limits, Line, Openings, Search};

use crate::{
    console,
    options::{FormatArgs, GameArgs, ModelArgs},
    playing::count,
    run::Run,
    stacks::{Playable, Stacks},
};

const EXAMPLES: &str = "Examples:
  steinitz bench --depth 3
  steinitz bench --stack classic --depth 3 --format json

The last line is the one that OpenBench reads. Its node count is the same on every machine.";

const GAMES: u64 = 4;
const PLIES: usize = 120;

/// Search through a few fixed games, and print the nodes, the speed and the caches' hit rates
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// The depth for each move
    #[arg(long, value_name = "N", default_value_t = 8, value_parser = count::<u32>)]
    depth: u32,

    #[command(flatten)]
    game: GameArgs,

    #[command(flatten)]
    model: ModelArgs,

    #[command(flatten)]
    format: FormatArgs,
}

impl Run for Args {
    fn game(&self) -> &GameArgs {
        &self.game
    }

    fn run<G: Playable>(self, rules: G::Rules, stacks: &Stacks<G>) -> anyhow::Result<()> {
        let (mut model, mut search) = (self.model.load(stacks)?, Search::try_new(4)?);
        let (openings, started, mut nodes) =
            (Openings::<G>::random(rules, 4, 0), Instant::now(), 0);
        // Playing on from move to move meets every phase, and uses the caches as a game does.
        for index in 0..GAMES {
            let mut line = Line::new(openings.get(index));
            while line.moves().len() < PLIES && line.outcome().is_none() {
                let report = search.run(&line, &mut model, Limits::depth(self.depth));
                nodes += report.nodes;
                let Some(best) = report.best() else { break };
                line.play(best);
            }
        }
        let nps = (nodes as f64 / started.elapsed().as_secs_f64()) as u64;

        let (weights, path, caches) = (model.weights(), model.path(), model.caches());
        if self.format.is_json() {
            let caches = caches.iter().map(|cache| {
                json!({"name": cache.name, "bytes": cache.bytes, "probes": cache.probes, "hit_rate": cache.hit_rate()})
            });
            let caches: Vec<_> = caches.collect();
            return console::print_json(
                &json!({"stack": weights.stack(), "path": path, "caches": caches, "nodes": nodes, "nps": nps}),
            );
        }
        console::print(format_args!(
            "stack {}, depth {}, processor path {path}",
            weights.stack(),
            self.depth
        ))?;
        for cache in caches {
            let (name, size, rate) = (cache.name, cache.bytes / 1024, 100.0 * cache.hit_rate());
            console::print(format_args!(
                "{name} table: {size} KiB, {rate:.1}% hits of {} probes",
                cache.probes
            ))?;
        }
        console::print(format_args!("{nodes} nodes {nps} nps"))
    }
}
