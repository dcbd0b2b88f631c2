//! Games from files, folders and archives.

use std::{
    collections::HashSet,
    iter,
    path::{Path, PathBuf},
    sync::mpsc,
    thread,
};

use super::{
    PassedOver,
    archives::{Batch, Splitter},
    names::{may_hold_games, none_inside, walk},
    pieces::{Piece, Place},
};
use crate::{
    Error, Meter, Readable, Record, Skip, Transcript, files::input_name, in_order,
    parallel::thread_count,
};

/// Files of game records.
#[derive(Clone, Debug)]
pub struct GameFiles {
    paths: Vec<PathBuf>,
    /// For each path, whether it was given, and not found in a folder.
    named: Vec<bool>,
    meter: Meter,
    passed_over: PassedOver,
}

impl GameFiles {
    /// Lists the files at `paths`, where `-` is standard input. A folder, or a tar or zip archive,
    /// stands for the archives below it and the files that have one of the game's extensions,
    /// compressed or not. The other files are [counted](Self::passed_over).
    ///
    /// # Errors
    /// If a path does not exist, or a folder has no such file.
    pub fn find<G: Readable>(paths: &[impl AsRef<Path>]) -> Result<Self, Error> {
        let (mut found, mut named, passed_over) = (Vec::new(), Vec::new(), PassedOver::default());
        for path in paths.iter().map(AsRef::as_ref) {
            let unreadable = |cause| Error::read(&input_name(path), cause);
            if path.as_os_str() == "-" || !path.metadata().map_err(unreadable)?.is_dir() {
                found.push(path.into());
                named.push(true);
                continue;
            }
            let passed = passed_over.count();
            let mut take = |path: PathBuf| match may_hold_games::<G>(&path) {
                true => found.push(path),
                false => passed_over.add(path.display()),
            };
            walk(path, &mut HashSet::new(), &mut take).map_err(unreadable)?;
            if found.len() == named.len() {
                return Err(none_inside::<G>(&input_name(path), passed_over.count() - passed));
            }
            named.resize(found.len(), false);
        }
        Ok(Self { meter: Meter::of(&found), paths: found, named, passed_over })
    }

    /// The files, in the order in which they are read.
    pub fn paths(&self) -> &[PathBuf] {
        &self.paths
    }

    /// A handle that tells how far reading has come.
    pub fn meter(&self) -> Meter {
        self.meter.clone()
    }

    /// A handle that counts the files that are not read. Archives add theirs as they are read.
    pub fn passed_over(&self) -> PassedOver {
        self.passed_over.clone()
    }

    /// Replays the games on so many `threads` (0 for all cores), and yields what `digest` makes of
    /// each, in order. After an error, reading goes on with the next file.
    pub fn replay<G: Readable, T: Send + 'static>(
        self,
        rules: G::Rules,
        threads: usize,
        digest: impl Fn(Record<G>) -> T + Clone + Send + 'static,
    ) -> impl Iterator<Item = Result<Result<T, Skip>, Error>> + Send {
        self.replay_with(move |text| G::read_records(text, rules), threads, digest)
    }

    /// [`replay`](Self::replay) with any reader of `records`.
    pub(super) fn replay_with<G: Readable, T: Send + 'static>(
        self,
        records: impl Fn(&[u8]) -> Vec<Result<Record<G>, Skip>> + Clone + Send + 'static,
        threads: usize,
        digest: impl Fn(Record<G>) -> T + Clone + Send + 'static,
    ) -> impl Iterator<Item = Result<Result<T, Skip>, Error>> + Send {
        self.read::<G, T>(threads, move |text, place| {
            let games = records(text).into_iter();
            games.map(|game| game.map(&digest).map_err(|skip| place.locate(skip))).collect()
        })
    }

    /// As [`replay`](Self::replay), but keeps each game's text, whether or not it can be replayed.
    /// Only a game past [`GAME_BYTES`](crate::limits::GAME_BYTES) is left out. Each thread has its own `digest`.
    pub fn transcribe<G: Readable, T: Send + 'static>(
        self,
        rules: G::Rules,
        threads: usize,
        mut digest: impl FnMut(Transcript<G>) -> T + Clone + Send + 'static,
    ) -> impl Iterator<Item = Result<Result<T, Skip>, Error>> + Send {
        self.read::<G, T>(threads, move |text, place| {
            let digest = |mut game: Transcript<G>| {
                game.fault = game.fault.map(|skip| place.locate(skip));
                Ok(digest(game))
            };
            G::read_transcripts(text, rules).into_iter().map(digest).collect()
        })
    }

    /// Yields what `read` finds in each piece of the files, in order.
    fn read<G: Readable, T: Send + 'static>(
        self,
        threads: usize,
        mut read: impl FnMut(&[u8], &Place) -> Vec<Result<T, Skip>> + Clone + Send + 'static,
    ) -> impl Iterator<Item = Result<Result<T, Skip>, Error>> + Send {
        let (queue, batches) = mpsc::sync_channel(2);
        let splitter = thread::spawn(move || {
            let mut splitter = Splitter::<G>::new(queue, self.passed_over);
            for (path, is_named) in iter::zip(&self.paths, self.named) {
                splitter.file(path, is_named, &self.meter);
            }
            splitter.send();
        });
        let work = move |batch: Batch| {
            let mut games = Vec::with_capacity(batch.len());
            for piece in batch {
                match piece {
                    Ok(Piece { place, text: Some(text) }) => {
                        games.extend(read(&text, &place).into_iter().map(Ok));
                    }
                    Ok(Piece { place, text: None }) => games.push(Ok(Err(place.too_long()))),
                    Err(error) => games.push(Err(error)),
                }
            }
            games
        };
        // A panic there must not pass for the end of the files.
        let mut splitter = Some(splitter);
        let end = iter::from_fn(move || {
            splitter.take()?.join().map(|()| None).expect("reading panicked")
        });
        in_order(batches.into_iter().chain(end), vec![work; thread_count(threads)]).flatten()
    }
}
