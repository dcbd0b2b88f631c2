//! Playing games through a journal.
//!
//! The outputs are always written from the first game on, out of the journal and then as the games
//! end. So a run that was stopped gives the bytes of one that was not, in any format.

use std::{
    ops::{ControlFlow, Range},
    path::{Path, PathBuf},
};

use steinitz_play::{Journal, JournalError, KeptGame, Series, Settings};

use super::{refusal, warn_if_torn};
use crate::{console, interrupt, outlet::Outlet};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    Whole,
    CutShort,
}

/// The rounds of a run: the games of `selfplay`, or the pairs of a match.
#[derive(Default)]
pub(crate) struct Rounds {
    journal: Option<Journal<Vec<KeptGame>>>,
    /// Whether the run goes on if its journal fails.
    is_optional: bool,
    games_kept: u64,
    games_taken: u64,
}

impl Rounds {
    pub(crate) fn open(
        path: Option<&Path>,
        settings: &Settings,
        restart: bool,
    ) -> anyhow::Result<Self> {
        let journal = path.map(|path| Journal::open(path, settings, restart)).transpose();
        Ok(Self { journal: journal.map_err(refusal)?, ..Self::default() })
    }

    /// With a journal in the current folder, named after the run. The user asked for no file, so
    /// the run does not depend on it.
    pub(crate) fn open_here(
        command: &str,
        settings: &Settings,
        rounds: u64,
        restart: bool,
    ) -> Self {
        let sum = crc32fast::hash(format!("{settings:?} {rounds}").as_bytes());
        let path = PathBuf::from(format!("steinitz-{command}-{sum:08x}.journal"));
        let journal = Journal::open(&path, settings, restart).inspect_err(warn_of_no_journal);
        Self { journal: journal.ok(), is_optional: true, ..Self::default() }
    }

    /// Gives `take` the rounds that are kept, and then those that `play` gives, up to `wanted`.
    pub(crate) fn run<S: Series, I: Iterator<Item = S::Round>>(
        &mut self,
        series: &S,
        wanted: u64,
        play: impl FnOnce(Range<u64>) -> anyhow::Result<I>,
        mut take: impl FnMut(S::Round) -> anyhow::Result<ControlFlow<Ending>>,
    ) -> anyhow::Result<Ending> {
        let mut done = 0;
        if let Some(journal) = &mut self.journal {
            let path = journal.path().to_owned();
            let foreign = |cause| refusal(JournalError::Foreign(path.clone(), cause));
            let (kept, asked) = (journal.items() * S::GAMES, wanted * S::GAMES);
            if kept > asked {
                return Err(foreign(format!("it has {kept} games, and --games is {asked}")));
            } else if kept > 0 {
                console::note(format_args!("resuming after {kept} of {asked} games"));
            }
            warn_if_torn(&path, journal.torn());
            self.games_kept = kept;
            for games in journal.read() {
                let round = series.recall(done, &games.map_err(refusal)?).ok_or_else(|| {
                    foreign(format!("its game {} has another opening", self.games_taken + 1))
                })?;
                (done, self.games_taken) = (done + 1, self.games_taken + S::GAMES);
                if let ControlFlow::Break(ending) = take(round)? {
                    return Ok(ending);
                } else if interrupt::has_come() {
                    return Ok(Ending::CutShort);
                }
            }
        }
        if done < wanted {
            for round in play(done..wanted)? {
                if !self.keep(series, &round) {
                    break;
                }
                (done, self.games_taken) = (done + 1, self.games_taken + S::GAMES);
                if let ControlFlow::Break(ending) = take(round)? {
                    return Ok(ending);
                }
            }
        }
        Ok(if done == wanted { Ending::Whole } else { Ending::CutShort })
    }

    /// Tells whether to play on. Games that cannot be kept would be played for nothing.
    fn keep<S: Series>(&mut self, series: &S, round: &S::Round) -> bool {
        let Some(journal) = &mut self.journal else { return true };
        // What follows a missing round would be taken for that round.
        if self.games_kept < self.games_taken {
            return true;
        }
        match journal.append(&[series.keep(round)]) {
            Ok(()) => self.games_kept += S::GAMES,
            Err(error) if self.is_optional => warn_of_no_journal(&error),
            error => return console::is_written(error),
        }
        true
    }

    /// Ends the outputs, and then prints the report. The journal goes only once they all hold the whole run.
    pub(crate) fn finish<'a>(
        mut self,
        ending: Ending,
        outlets: impl IntoIterator<Item = (&'a Path, Outlet)>,
        report: impl FnOnce() -> anyhow::Result<()>,
    ) {
        let mut is_safe = ending == Ending::Whole;
        // With nothing to show, no file is better than an empty one.
        for (path, outlet) in outlets.into_iter().filter(|_| self.games_taken > 0) {
            is_safe &= match ending {
                Ending::Whole => outlet.finish(),
                Ending::CutShort => outlet.end(|output| {
                    if !output.finish_if_nothing_is_lost()? {
                        console::note(format_args!(
                            "{} holds more games or others, and stays as it is until the run ends",
                            path.display()
                        ));
                    }
                    Ok(())
                }),
            };
        }
        is_safe &= console::is_written(report());
        match self.journal.take() {
            Some(journal) if is_safe => journal.remove(),
            Some(journal) if self.games_kept > 0 => console::note(format_args!(
                "{} games are kept in {}; the same command goes on from there",
                self.games_kept,
                journal.path().display()
            )),
            _ => {}
        }
    }
}

fn warn_of_no_journal(error: &JournalError) {
    console::warn(format_args!("{error}; the games from here on are not kept for resuming"));
}
