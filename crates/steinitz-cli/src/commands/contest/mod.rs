//! `steinitz match`.

mod player;
mod report;

use std::{io::Write, ops::ControlFlow, path::PathBuf, sync::Arc, time::Duration};

use steinitz_data::Output;
use steinitz_play::{Match, Sprt};

use self::{
    player::{Description, Pace},
    report::Report,
};
use super::is_stdout;
use crate::{
    console, interrupt,
    options::{FormatArgs, GameArgs, ThreadArgs},
    outlet::Outlet,
    playing::{OpeningArgs, Progress, count, seconds},
    resume::{self, Ending, JournalArgs, Rounds},
    run::Run,
    stacks::{Playable, Stacks},
};

const EXAMPLES: &str = r#"A player is one of
  STACK                a stack with its built-in weights, in our search
  FILE                 a weight file, in our search
  uci:COMMAND          an outside engine
  eval:COMMAND         an outside engine's `eval`, in our search
followed by any of
  ,name=TEXT           its name in the report and the PGN
  ,nodes=N  ,depth=N  ,movetime=MS  ,tc=CLOCK     limits of its own
  ,option.NAME=VALUE   a UCI option
  ,scale=FACTOR        for eval:, the factor to our centipawns [default: fitted on quick games]
  ,seed=N              makes our search break ties at random

Examples:
  steinitz match classic material --games 6 --nodes 500 --pgn match.pgn
  steinitz match standard material --nodes 200 --book book.epd --sprt 0,200
  steinitz match standard "eval:stockfish,option.Use NNUE=false,scale=1.8" --games 2 --nodes 50

Games go to a journal as they end. After Ctrl-C, a kill or a full disk, the same command goes on
from there."#;

/// Play two stacks, weight files or UCI engines against each other on paired openings
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES, mut_arg("journal", |arg| arg.help("The file that holds the games until the match ends [default: beside the PGN, or else in the current folder]")))]
pub(crate) struct Args {
    /// The player whose view the results take
    #[arg(value_parser = Description::parse)]
    first: Description,

    /// Its opponent
    #[arg(value_parser = Description::parse)]
    second: Description,

    /// The number of games, rounded up to whole pairs [default: 400, or 100000 with --sprt]
    #[arg(long, value_name = "N", value_parser = count::<u32>)]
    games: Option<u32>,

    #[command(flatten)]
    pace: Pace,

    /// Stop once a sequential test tells these two Elo differences apart [default chances: 0.05]
    #[arg(long, value_name = "ELO0,ELO1[,ALPHA,BETA]", allow_hyphen_values = true, value_parser = sprt)]
    sprt: Option<Sprt>,

    /// Write the games
    #[arg(long, value_name = "FILE")]
    pgn: Option<PathBuf>,

    /// Seconds that an engine may take beyond its own time before it counts as hung
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = seconds)]
    timeout: Duration,

    /// Milliseconds by which a player may overstep its clock
    #[arg(long, value_name = "MS", default_value_t = 100)]
    margin: u64,

    #[command(flatten)]
    journal: JournalArgs,

    #[command(flatten)]
    openings: OpeningArgs,

    #[command(flatten)]
    game: GameArgs,

    #[command(flatten)]
    threads: ThreadArgs,

    #[command(flatten)]
    format: FormatArgs,
}

fn sprt(text: &str) -> Result<Sprt, &'static str> {
    let numbers: Result<Vec<f64>, _> =
        text.split(',').map(|number| number.trim().parse()).collect();
    let sprt = match numbers.unwrap_or_default()[..] {
        [elo0, elo1] => Sprt::new(elo0, elo1, 0.05, 0.05),
        [elo0, elo1, alpha, beta] => Sprt::new(elo0, elo1, alpha, beta),
        _ => None,
    };
    sprt.ok_or("give a lower and a higher Elo, such as 0,5, and perhaps two chances below 0.5")
}

impl Run for Args {
    fn game(&self) -> &GameArgs {
        &self.game
    }

    fn run<G: Playable>(self, rules: G::Rules, stacks: &Stacks<G>) -> anyhow::Result<()> {
        let mut taken: Vec<_> = [self.first.path(), self.second.path()]
            .into_iter()
            .chain(self.openings.book())
            .collect();
        let path = self.pgn.as_deref();
        let pgn = path.map(|path| Output::create(path, &taken)).transpose()?;
        taken.extend(path);
        let file = path.filter(|_| pgn.as_ref().and_then(Output::folder).is_some());
        let (journal, mut pgn) = (self.journal.path(file, &taken)?, pgn.map(Outlet::new));

        let mut settings = Match::new(self.openings.load(rules)?);
        let load = |player: &Description| player.load(rules, stacks, self.pace, self.timeout);
        let ((first, first_identity), (second, second_identity)) =
            (load(&self.first)?, load(&self.second)?);
        let mut players = [first, second];
        if players[0].name == players[1].name {
            players[1].name += " (2)";
        }
        (settings.adjudicate, settings.margin) =
            (self.openings.adjudicate, Duration::from_millis(self.margin));
        (settings.threads, settings.stop) = (self.threads.count(), interrupt::flag().into());

        let pairs =
            u64::from(self.games.unwrap_or(if self.sprt.is_some() { 100_000 } else { 400 }))
                .div_ceil(2);
        let identity = resume::settings(&[
            ("command", &"match"),
            ("rule set", &rules),
            ("first player", &first_identity),
            ("second player", &second_identity),
            ("choice of openings", &self.openings.identity(&settings.openings)),
            ("--adjudicate", &settings.adjudicate),
            ("--margin", &self.margin),
            ("--sprt", &self.sprt.map_or("not given".to_owned(), |sprt| format!("{sprt:?}"))),
        ]);
        let mut rounds = match journal {
            Some(path) => Rounds::open(Some(&path), &identity, self.journal.restart)?,
            None => Rounds::open_here("match", &identity, pairs, self.journal.restart),
        };

        let names = [players[0].name.as_str(), players[1].name.as_str()];
        let (mut report, settings) = (Report::new(names, self.sprt), Arc::new(settings));
        let mut progress = Progress::new("playing", Some(2 * pairs), "games");
        let play = |numbers| Ok(Arc::clone(&settings).pairs_in(&players, numbers)?);
        // The match goes on for its result even if the games cannot be saved.
        let ending = rounds.run(&*settings, pairs, play, |pair| {
            if let Some(out) = &mut pgn {
                let round = report.games() / 2 + 1;
                out.write_all(pair.games[0].pgn(rules, round, names).as_bytes())?;
                out.write_all(pair.games[1].pgn(rules, round, [names[1], names[0]]).as_bytes())?;
            }
            report.add(&pair);
            progress.update(report.games(), || report.standing());
            Ok(match report.is_decided() {
                true => ControlFlow::Break(Ending::Whole),
                false => ControlFlow::Continue(()),
            })
        })?;
        drop(progress);

        let text =
            if self.format.is_json() { report.json().to_string() } else { report.to_string() };
        rounds
            .finish(ending, path.zip(pgn), || console::summary(text, path.is_some_and(is_stdout)));
        Ok(())
    }
}
