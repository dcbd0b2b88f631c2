//! `steinitz extract`.

use std::{collections::BTreeMap, io::Write, num::NonZero, path::PathBuf};

use serde::Serialize;
use steinitz_data::{ExtractOptions, Extractor, GameFiles, Output, PassedOver, Skip, SkipCause};

use crate::{
    console,
    options::{Format, GameArgs, ThreadArgs},
    outlet::Outlet,
    run::Run,
    stacks::{Playable, Stacks},
};

const EXAMPLES: &str = "Examples:
  steinitz extract games.pgn --out positions.txt
  steinitz extract . --out positions.txt.zst --validation-out held-out.txt
  steinitz extract games.pgn --out all.txt --every 1 --skip-opening 0
  steinitz annotate games.pgn | steinitz extract - --scores --out scored.txt";

/// Sample quiet positions from games, labelled with the results
///
/// Other variants, unfinished and illegal games, and games decided by the clock or a crash are
/// skipped. A summary in JSON counts them by cause.
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// PGN files (for Janggi, also .gib), plain or compressed, or folders, tar or zip archives of them
    #[arg(required = true)]
    games: Vec<PathBuf>,

    /// The file to write; .gz and .zst are compressed
    #[arg(long, short, value_name = "FILE")]
    out: PathBuf,

    /// Set whole games aside, and write their positions to this file
    #[arg(long, value_name = "FILE")]
    validation_out: Option<PathBuf>,

    /// The share of games to set aside
    #[arg(long, value_name = "SHARE", default_value = "0.1", requires = "validation_out", value_parser = share)]
    validation_share: f64,

    /// Look at one position in so many half-moves
    #[arg(long, value_name = "N", default_value_t = ExtractOptions::default().every)]
    every: NonZero<usize>,

    /// The half-moves of each opening to pass over
    #[arg(long, alias = "skip", value_name = "N", default_value_t = ExtractOptions::default().skip_opening)]
    skip_opening: usize,

    /// Keep the scores in the games' comments, such as {+0.31/12 0.5s} or [%eval 0.31]
    #[arg(long, visible_alias = "keep-scores")]
    scores: bool,

    /// Taken so that scripts can pass it to every command; the summary is always JSON.
    #[arg(long, value_enum, hide = true)]
    format: Option<Format>,

    #[command(flatten)]
    game: GameArgs,

    #[command(flatten)]
    threads: ThreadArgs,
}

fn share(text: &str) -> Result<f64, &'static str> {
    text.parse()
        .ok()
        .filter(|share| *share > 0.0 && *share < 1.0)
        .ok_or("it must lie between 0 and 1")
}

/// `games` and `positions` include those set aside.
#[derive(Default, Serialize)]
struct Summary {
    games: u64,
    skipped: u64,
    positions: usize,
    duplicates: usize,
    skipped_by_cause: BTreeMap<String, u64>,
    files_passed_over: u64,
    /// The positions that have a score.
    #[serde(skip_serializing_if = "Option::is_none")]
    scored: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    validation: Option<Validation>,
}

#[derive(Default, Serialize)]
struct Validation {
    games: u64,
    positions: usize,
}

impl Summary {
    fn skip(&mut self, skip: &Skip) {
        self.skipped += 1;
        *self.skipped_by_cause.entry(skip.cause.to_string()).or_default() += 1;
        // Every large collection has a few broken games, so those alone do not fail the command.
        if skip.cause == SkipCause::Limit {
            console::bad_input(format_args!("{skip}; the game is skipped"));
        } else if skip.cause.is_fault() {
            console::warn_of_line(format_args!("{skip}; the game is skipped"));
        }
    }
}

/// Warns of the files that were not read.
pub(super) fn tell_of<G: Playable>(passed_over: &PassedOver) {
    let (count, names) = (passed_over.count(), passed_over.first_names());
    if count > 0 {
        console::warn(format_args!(
            "passed over {count} file{} not named as .{} or as an archive: {}{}",
            if count == 1 { "" } else { "s" },
            G::RECORD_EXTENSIONS.join(", ."),
            names.join(", ").replace(char::is_control, " "),
            if count > names.len() as u64 { " and more" } else { "" },
        ));
    }
}

impl Run for Args {
    fn game(&self) -> &GameArgs {
        &self.game
    }

    fn run<G: Playable>(self, rules: G::Rules, _: &Stacks<G>) -> anyhow::Result<()> {
        if self.validation_out.as_ref() == Some(&self.out) {
            return Err(console::usage("--out and --validation-out name the same file"));
        }
        let files = GameFiles::find::<G>(&self.games)?;
        let mut out = Outlet::new(Output::create(&self.out, files.paths())?);
        let taken = [files.paths(), std::slice::from_ref(&self.out)].concat();
        let aside = self.validation_out.as_ref().map(|path| Output::create(path, &taken));
        let mut aside = aside.transpose()?.map(Outlet::new);

        let mut options = ExtractOptions::default();
        options.every = self.every;
        options.skip_opening = self.skip_opening;
        options.validation_share = if aside.is_some() { self.validation_share } else { 0.0 };
        options.threads = self.threads.count();
        options.scores = self.scores;
        let mut summary = Summary {
            scored: self.scores.then_some(0),
            validation: aside.is_some().then(Validation::default),
            ..Summary::default()
        };
        let (show, passed_over) = (console::reading(files.meter(), "games"), files.passed_over());
        for game in Extractor::<G>::new(files, rules, &options) {
            match game {
                Err(error) => console::bad_input(error),
                Ok(Err(skip)) => summary.skip(&skip),
                Ok(Ok(game)) => {
                    summary.games += 1;
                    summary.positions += game.samples.len();
                    summary.duplicates += game.duplicates;
                    if let Some(scored) = &mut summary.scored {
                        *scored += game.samples.iter().filter(|it| it.score.is_some()).count();
                    }
                    if let Some(validation) =
                        summary.validation.as_mut().filter(|_| game.validation)
                    {
                        validation.games += 1;
                        validation.positions += game.samples.len();
                    }
                    let out = aside.as_mut().filter(|_| game.validation).unwrap_or(&mut out);
                    game.samples.iter().try_for_each(|sample| writeln!(out, "{sample}"))?;
                    show(summary.games);
                }
            }
            if !aside.iter().chain([&out]).any(Outlet::is_open) {
                return Ok(());
            }
        }
        drop(show);
        summary.files_passed_over = passed_over.count();
        tell_of::<G>(&passed_over);

        // With nothing to put in their place, older files are left alone.
        if summary.games > 0 {
            aside.map(Outlet::finish);
            out.finish();
        }
        self.report::<G>(&summary)
    }
}

impl Args {
    fn report<G: Playable>(&self, summary: &Summary) -> anyhow::Result<()> {
        let mut outputs = self.validation_out.iter().chain([&self.out]);
        console::summary(
            serde_json::to_string(summary)?,
            outputs.any(|path| path.as_os_str() == "-"),
        )?;
        if summary.positions > 0 && summary.scored == Some(0) {
            console::warn("no position has a score: the comments hold none in a known form");
        }
        match summary {
            Summary { games: 0, skipped: 0, .. } => anyhow::bail!(
                "no games were found: the input is empty, or is not .{} text",
                G::RECORD_EXTENSIONS.join(" or .")
            ),
            Summary { games: 0, .. } => {
                anyhow::bail!("every game was skipped, so nothing was written")
            }
            Summary { positions: 0, .. } => {
                console::warn("no position was kept; see --skip-opening and --every")
            }
            Summary { validation: Some(Validation { positions: 0, .. }), .. } => {
                console::warn("no position was set aside; see --validation-share");
            }
            _ => {}
        }
        Ok(())
    }
}
