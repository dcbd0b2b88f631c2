//! Options that several commands share.

use std::{
    num::NonZero,
    path::{Path, PathBuf},
    thread,
};

use anyhow::{Context, anyhow};
use clap::{Args, ValueEnum};
use steinitz_core::Model;
use steinitz_data::{
    Input, LabelOptions, Readable, ResultScale, Sample, SampleReader, ScoreUnit, Unwritable,
    read_fen,
};

use crate::{
    console,
    formats::InFormatArgs,
    stacks::{Playable, Stacks, Taker},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub(crate) enum GameName {
    Chess,
    Janggi,
}

#[derive(Clone, Debug, Args)]
pub(crate) struct GameArgs {
    /// The game
    #[arg(long, value_enum, ignore_case = true, default_value = "chess")]
    pub(crate) game: GameName,

    /// The rule set: chess or chess960; janggi, janggitraditional, janggimodern or janggicasual
    /// [default: the game's name]
    #[arg(long, value_name = "NAME")]
    rules: Option<String>,

    /// Short for `--rules chess960`: KQkq name the outermost rooks, wherever they stand
    #[arg(long, conflicts_with = "rules")]
    chess960: bool,
}

impl GameArgs {
    /// A game under its usual rules.
    pub(crate) fn of(game: GameName) -> Self {
        Self { game, rules: None, chess960: false }
    }

    pub(crate) fn rules<G: Readable>(&self) -> anyhow::Result<G::Rules> {
        let Some(name) = self.rules.as_deref().or(self.chess960.then_some("chess960")) else {
            return Ok(G::Rules::default());
        };
        name.parse().map_err(|_| {
            let known: Vec<_> = G::RULES.iter().map(ToString::to_string).collect();
            console::usage(format!(
                "{} has no rule set `{name}`; it has {}",
                G::NAME,
                known.join(", ")
            ))
        })
    }
}

#[derive(Clone, Debug, Args)]
pub(crate) struct ModelArgs {
    /// The evaluation: standard, classic, material or, for chess, fast [default: the weight file's,
    /// or else the strongest]
    #[arg(long, value_name = "NAME")]
    pub(crate) stack: Option<String>,

    /// A weight file to use in place of the built-in weights
    #[arg(long, value_name = "FILE")]
    pub(crate) weights: Option<PathBuf>,
}

impl ModelArgs {
    /// Builds the stack and loads its weights.
    pub(crate) fn load<G: Playable>(
        &self,
        stacks: &Stacks<G>,
    ) -> anyhow::Result<Box<dyn Model<G>>> {
        let name = self.stack.as_deref();
        match &self.weights {
            Some(path) => stacks.load(path, name.map_or(Taker::Default, Taker::Named)),
            None => stacks.get(name),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub(crate) enum Format {
    Text,
    Json,
}

#[derive(Clone, Copy, Debug, Args)]
pub(crate) struct FormatArgs {
    /// The form of the results
    #[arg(long, value_enum, ignore_case = true, default_value = "text")]
    format: Format,
}

impl FormatArgs {
    pub(crate) fn is_json(self) -> bool {
        self.format == Format::Json
    }
}

#[derive(Clone, Copy, Debug, Args)]
pub(crate) struct ThreadArgs {
    /// The number of threads [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
}

impl ThreadArgs {
    pub(crate) fn count(self) -> usize {
        self.threads
            .map_or_else(|| thread::available_parallelism().map_or(1, NonZero::get), usize::from)
    }
}

#[derive(Clone, Debug, Args)]
pub(crate) struct LabelArgs {
    /// The labels are from the side to move, not from White's view
    #[arg(long, visible_alias = "side-to-move", help_heading = "Labels")]
    stm: bool,

    /// Only the scores are from the side to move
    #[arg(long, help_heading = "Labels")]
    stm_scores: bool,

    /// Only the results are from the side to move
    #[arg(long, help_heading = "Labels")]
    stm_results: bool,

    /// The column or key that holds the score, if its name does not say so; without a header, its
    /// number among the values beside the FEN
    #[arg(long, value_name = "NAME", help_heading = "Labels")]
    score_column: Option<String>,

    /// The same for the result
    #[arg(long, value_name = "NAME", help_heading = "Labels")]
    result_column: Option<String>,

    /// The column or key that holds the position, where several hold a FEN
    #[arg(long, value_name = "NAME", help_heading = "Labels")]
    fen_column: Option<String>,

    /// The numbers for a loss, a draw and a win: 0/0.5/1, 0/1/2, -1/0/1 or 0/50/100 [default: guessed]
    #[arg(long, value_name = "L/D/W", allow_hyphen_values = true, help_heading = "Labels")]
    result_scale: Option<ResultScale>,

    /// The unit of the scores: centipawns, pawns, expected-result, or the number that makes a pawn
    /// [default: guessed]
    #[arg(long, value_name = "UNIT", help_heading = "Labels")]
    score_unit: Option<ScoreUnit>,

    #[command(flatten)]
    binary: InFormatArgs,
}

impl LabelArgs {
    pub(crate) fn options(&self, threads: ThreadArgs) -> LabelOptions {
        let mut options = LabelOptions::default();
        options.results_for_mover = self.stm || self.stm_results;
        options.scores_for_mover = self.stm || self.stm_scores;
        options.result_column.clone_from(&self.result_column);
        options.score_column.clone_from(&self.score_column);
        options.fen_column.clone_from(&self.fen_column);
        (options.result_scale, options.score_unit) = (self.result_scale, self.score_unit);
        options.threads = threads.count();
        (options.format, options.quiet_only) = (self.binary.format(), self.binary.quiet_only);
        options
    }

    /// Hands the samples of each file to `take`, with progress, and reports bad lines and warnings.
    pub(crate) fn read<G: Readable>(
        &self,
        paths: &[impl AsRef<Path>],
        rules: G::Rules,
        threads: ThreadArgs,
        take: impl FnMut(Sample<G>) -> anyhow::Result<()>,
    ) -> anyhow::Result<()> {
        read_samples(paths, rules, &self.options(threads), take)
    }
}

/// [`LabelArgs::read`] with options of the caller's own.
pub(crate) fn read_samples<G: Readable>(
    paths: &[impl AsRef<Path>],
    rules: G::Rules,
    options: &LabelOptions,
    mut take: impl FnMut(Sample<G>) -> anyhow::Result<()>,
) -> anyhow::Result<()> {
    // A mistyped last name should not wait for the files before it.
    for path in paths.iter().map(AsRef::as_ref).filter(|path| path.as_os_str() != "-") {
        path.metadata().with_context(|| format!("cannot read {}", path.display()))?;
    }
    let mut count = 0;
    for path in paths {
        let input = Input::open(path)?;
        let (name, before) = (input.name().to_owned(), count);
        let show = console::reading(input.meter(), "positions");
        let mut reader = SampleReader::new(input, rules, options)?;
        while let Some(sample) = reader.next() {
            if let Some(sample) = console::skip_bad_line(sample)? {
                if let Err(error) = take(sample) {
                    console::bad_input(reader.refuse(error.downcast::<Unwritable>()?));
                }
                count += 1;
                show(count);
            }
        }
        reader.warnings().iter().for_each(console::warn);
        anyhow::ensure!(count > before, "{name}: no line holds a legal position with a label");
    }
    Ok(())
}

/// Reads the FEN of a command line, which may come as several words or as `-` for standard input,
/// and warns of its repairs.
pub(crate) fn position<G: Readable>(words: &[String], rules: G::Rules) -> anyhow::Result<G> {
    let text = match words.join(" ") {
        text if text == "-" => Input::open("-")?.into_string()?,
        text => text,
    };
    let pasted = read_fen::<G>(&text, rules).map_err(|error| match Path::new(&text).is_file() {
        true => anyhow!("`{text}` is a file, where a FEN is expected"),
        false => error.into(),
    })?;
    pasted.repairs.iter().for_each(console::warn);
    Ok(pasted.position)
}
