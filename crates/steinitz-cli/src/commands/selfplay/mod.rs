//! `steinitz selfplay`.

mod outputs;

use std::{
    ops::ControlFlow,
    path::{Path, PathBuf},
    sync::Arc,
};

use steinitz_play::{Limits, SelfPlay};

use self::outputs::{Outputs, Summary};
use super::is_stdout;
use crate::{
    console,
    formats::OutFormatArgs,
    interrupt,
    options::{FormatArgs, GameArgs, ModelArgs, ThreadArgs},
    playing::{OpeningArgs, Progress, count},
    resume::{self, Ending, JournalArgs, Rounds, limits_text, model_identity},
    run::Run,
    stacks::{Playable, Stacks},
};

const EXAMPLES: &str = "Examples:
  steinitz selfplay --games 4 --nodes 500 --out positions.txt
  steinitz selfplay --games 4 --nodes 500 --book book.epd --out positions.txt --leaves-out leaves.fen

The output depends on the seed, and not on the number of threads.
Games go to OUT.journal as they end. After Ctrl-C, a kill or a full disk, the same command goes on
from there.";

/// Play a stack against itself, and write quiet positions with the search's score and the result
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// The file for `FEN | score | result` lines, from White's view, or for a binary format
    #[arg(long, short, value_name = "FILE")]
    out: PathBuf,

    #[command(flatten)]
    out_format: OutFormatArgs,

    /// The number of games
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = count::<u64>)]
    games: u64,

    /// Nodes for each move [default: 5000, without --depth]
    #[arg(long, value_name = "N", value_parser = count::<u64>)]
    nodes: Option<u64>,

    /// The depth for each move
    #[arg(long, value_name = "N", value_parser = count::<u32>)]
    depth: Option<u32>,

    /// Keep positions at least this many half-moves apart
    #[arg(long, value_name = "N", default_value_t = 9, value_parser = count::<usize>)]
    every: usize,

    /// Also write quiet positions that were scored inside the searches, as bare FENs for `label`
    #[arg(long, value_name = "FILE")]
    leaves_out: Option<PathBuf>,

    /// The number of such positions from each game
    #[arg(long, value_name = "N", default_value_t = 100, requires = "leaves_out", value_parser = count::<usize>)]
    leaves: usize,

    /// Keep leaves that are not quiet too, in the share in which the searches meet them
    #[arg(long, requires = "leaves_out")]
    all_leaves: bool,

    /// Also write the games
    #[arg(long, value_name = "FILE")]
    pgn: Option<PathBuf>,

    #[command(flatten)]
    journal: JournalArgs,

    #[command(flatten)]
    openings: OpeningArgs,

    #[command(flatten)]
    game: GameArgs,

    #[command(flatten)]
    model: ModelArgs,

    #[command(flatten)]
    threads: ThreadArgs,

    #[command(flatten)]
    format: FormatArgs,
}

impl Args {
    /// For the positions, the leaves and the PGN.
    fn paths(&self) -> [Option<&Path>; 3] {
        [Some(&self.out), self.leaves_out.as_deref(), self.pgn.as_deref()]
    }
}

impl Run for Args {
    fn game(&self) -> &GameArgs {
        &self.game
    }

    fn run<G: Playable>(self, rules: G::Rules, stacks: &Stacks<G>) -> anyhow::Result<()> {
        let mut taken: Vec<_> =
            self.openings.book().into_iter().chain(self.model.weights.as_deref()).collect();
        let mut outputs = Outputs::create::<G>(&self, &mut taken)?;
        let to_stdout = self.paths().into_iter().flatten().filter(|path| is_stdout(path)).count();
        if to_stdout > 1 {
            return Err(console::usage("only one output can be standard output"));
        }

        let journal = self.journal.path(outputs.first_file, &taken)?;

        let model = self.model.load(stacks)?;
        let name = model.weights().stack().to_owned();
        let mut limits = Limits::default();
        (limits.depth, limits.nodes) =
            (self.depth, self.nodes.or(self.depth.is_none().then_some(5_000)));
        let mut run = SelfPlay::new(self.openings.load(rules)?, limits);
        run.all_leaves = self.all_leaves;
        run.leaves = if self.leaves_out.is_some() { self.leaves } else { 0 };
        (run.adjudicate, run.threads) = (self.openings.adjudicate, self.threads.count());
        run.stop = interrupt::flag().into();

        let settings = resume::settings(&[
            ("command", &"selfplay"),
            ("rule set", &rules),
            ("evaluation", &model_identity(&*model)),
            ("limit", &limits_text(limits)),
            ("choice of openings", &self.openings.identity(&run.openings)),
            ("--adjudicate", &run.adjudicate),
            ("number of leaves", &run.leaves),
            ("--all-leaves", &run.all_leaves),
        ]);
        let mut rounds = Rounds::open(journal.as_deref(), &settings, self.journal.restart)?;
        let (run, mut progress) =
            (Arc::new(run), Progress::new("playing", Some(self.games), "games"));
        let play = |numbers| Ok(Arc::clone(&run).games_in(model, numbers));
        let ending = rounds.run(&*run, self.games, play, |(game, leaves)| {
            outputs.add(&game, &leaves, rules, &name)?;
            let summary = outputs.summary;
            progress.update(summary.games, || format!("{} positions", summary.positions));
            Ok(match outputs.is_any_open() {
                true => ControlFlow::Continue(()),
                false => ControlFlow::Break(Ending::CutShort),
            })
        })?;
        drop(progress);

        let summary = outputs.summary;
        let Summary { games, white_wins, draws, black_wins, positions, leaves } = summary;
        let [white, black] = G::SIDES;
        let text = match self.format.is_json() {
            true => serde_json::to_string(&summary)?,
            false => format!(
                "{games} games ({white} won {white_wins}, {black} won {black_wins}, {draws} drawn): \
                 {positions} positions, {leaves} leaves"
            ),
        };
        rounds.finish(ending, outputs.into_outlets(), || console::summary(text, to_stdout > 0));
        Ok(())
    }
}
