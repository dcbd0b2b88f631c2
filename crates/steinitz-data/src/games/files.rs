//! Games from files, folders and tar archives.

use std::{
    collections::HashSet,
    fs,
    io::{self, Read},
    mem,
    path::{Path, PathBuf},
    sync::{Arc, mpsc},
    thread,
};

use crate::{
    Error, Meter, Readable, Record, Skip, SkipCause, Transcript,
    files::{Chunks, Metered, Peeked, Text, Unpacked, input_name},
    in_order, limits,
    parallel::thread_count,
};

/// Enough records to be worth handing to a thread.
const BATCH_BYTES: usize = 64 << 10;

/// Files of game records.
#[derive(Clone, Debug)]
pub struct GameFiles {
    paths: Vec<PathBuf>,
    meter: Meter,
}

impl GameFiles {
    /// Lists the files at `paths`, where `-` is standard input. A folder or a tar archive stands
    /// for the files below it that have the game's extension, compressed or not.
    ///
    /// # Errors
    /// If a path does not exist, or a folder has no such file.
    pub fn find<G: Readable>(paths: &[impl AsRef<Path>]) -> Result<Self, Error> {
        let mut found = Vec::new();
        for path in paths.iter().map(AsRef::as_ref) {
            let unreadable = |cause| Error::read(&input_name(path), cause);
            if path.as_os_str() == "-" || !path.metadata().map_err(unreadable)?.is_dir() {
                found.push(path.into());
                continue;
            }
            let before = found.len();
            walk(path, G::RECORD_EXTENSION, &mut HashSet::new(), &mut found).map_err(unreadable)?;
            if found.len() == before {
                return Err(none_inside(&input_name(path), G::RECORD_EXTENSION));
            }
        }
        Ok(Self { meter: Meter::of(&found), paths: found })
    }

    /// The files, in the order in which they are read.
    pub fn paths(&self) -> &[PathBuf] {
        &self.paths
    }

    /// A handle that tells how far reading has come.
    pub fn meter(&self) -> Meter {
        self.meter.clone()
    }

    /// Replays the games on so many `threads` (0 for all cores), and yields what `digest` makes of
    /// each, in order. After an error, reading goes on with the next file.
    pub fn replay<G: Readable, T: Send + 'static>(
        self,
        rules: G::Rules,
        threads: usize,
        digest: impl Fn(Record<G>) -> T + Clone + Send + 'static,
    ) -> impl Iterator<Item = Result<Result<T, Skip>, Error>> + Send {
        self.read::<G, T>(threads, move |text, place| {
            let games = G::read_records(text, rules).into_iter();
            games.map(|game| game.map(&digest).map_err(|skip| place.locate(skip))).collect()
        })
    }

    /// As [`replay`](Self::replay), but keeps each game's text, whether or not it can be replayed.
    /// Only a game past [`limits::GAME_BYTES`] is left out. Each thread has its own `digest`.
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
            let mut splitter = Splitter { queue, batch: Vec::new(), bytes: 0, open: true };
            for path in &self.paths {
                if splitter.open
                    && let Err(error) = splitter.file::<G>(path, &self.meter)
                {
                    splitter.push(Err(error));
                }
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
                    Ok(Piece { place, text: None }) => {
                        games.push(Ok(Err(place.locate(too_long()))))
                    }
                    Err(error) => games.push(Err(error)),
                }
            }
            games
        };
        // A panic there must not pass for the end of the files.
        let mut splitter = Some(splitter);
        let end = std::iter::from_fn(move || {
            splitter.take()?.join().map(|()| None).expect("reading panicked")
        });
        in_order(batches.into_iter().chain(end), vec![work; thread_count(threads)]).flatten()
    }
}

fn none_inside(name: &str, extension: &str) -> Error {
    Error::content(name, format!("there is no .{extension} file inside"))
}

/// Whether a name is like `a.pgn`, `a.PGN` or `a.pgn.zst`. Hidden files, such as those that macOS
/// leaves in archives, are not.
fn has_extension(path: &Path, extension: &str) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    let stem = [".gz", ".zst", ".zstd"].iter().find_map(|packed| name.strip_suffix(packed));
    !name.starts_with('.')
        && stem.unwrap_or(&name).rsplit_once('.').is_some_and(|(_, last)| last == extension)
}

fn walk(
    folder: &Path,
    extension: &str,
    seen: &mut HashSet<PathBuf>,
    found: &mut Vec<PathBuf>,
) -> io::Result<()> {
    // Links may lead in a circle.
    if !seen.insert(folder.canonicalize()?) {
        return Ok(());
    }
    let mut paths =
        fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    paths.sort();
    for path in paths {
        if path.is_dir() {
            walk(&path, extension, seen, found)?;
        } else if has_extension(&path, extension) || has_extension(&path, "tar") {
            found.push(path);
        }
    }
    Ok(())
}

/// The text from one split to the next; `None` if there was too much of it.
struct Piece {
    place: Place,
    text: Option<Vec<u8>>,
}

/// Where a piece starts.
struct Place {
    file: Arc<str>,
    line: u64,
}

impl Place {
    /// Turns a line of the piece into one of the file.
    fn locate(&self, skip: Skip) -> Skip {
        Skip { file: self.file.to_string(), line: self.line + skip.line - 1, ..skip }
    }
}

fn too_long() -> Skip {
    let limit = limits::GAME_BYTES >> 20;
    Skip::new(SkipCause::Limit, format!("the game's text is longer than the limit of {limit} MiB"))
}

type Batch = Vec<Result<Piece, Error>>;

/// Cuts files into pieces, and queues them in batches for as long as someone listens.
struct Splitter {
    queue: mpsc::SyncSender<Batch>,
    batch: Batch,
    bytes: usize,
    open: bool,
}

impl Splitter {
    fn file<G: Readable>(&mut self, path: &Path, meter: &Meter) -> Result<(), Error> {
        let name = input_name(path);
        let unreadable = |cause| Error::read(&name, cause);
        let reader = Unpacked::open(Metered::open(path, meter)?).map_err(unreadable)?;
        if !reader.is_tar() {
            return self.split::<G>(&name, reader);
        }
        let (mut archive, mut members) = (tar::Archive::new(reader), 0);
        for member in archive.entries().map_err(unreadable)? {
            let member = member.map_err(unreadable)?;
            let inner = member.path().map_err(unreadable)?.into_owned();
            if member.header().entry_type().is_file() && has_extension(&inner, G::RECORD_EXTENSION)
            {
                members += 1;
                let name = format!("{name}:{}", inner.display());
                let reader = Unpacked::open(member).map_err(|cause| Error::read(&name, cause));
                if let Err(error) = reader.and_then(|reader| self.split::<G>(&name, reader)) {
                    self.push(Err(error));
                }
            }
            if !self.open {
                return Ok(());
            }
        }
        if members == 0 { Err(none_inside(&name, G::RECORD_EXTENSION)) } else { Ok(()) }
    }

    fn split<G: Readable>(&mut self, name: &str, reader: Peeked<impl Read>) -> Result<(), Error> {
        let text = Text::new(reader).map_err(|cause| Error::read(name, cause))?;
        let file = Arc::<str>::from(name);
        let piece = |line, text| Ok(Piece { place: Place { file: Arc::clone(&file), line }, text });
        let mut opens_record = G::record_splitter();
        let (mut start, mut record) = (1, Some(Vec::new()));
        for chunk in Chunks::new(name.into(), text, limits::GAME_BYTES) {
            for (number, line) in chunk?.raw_lines() {
                if opens_record(line) {
                    let done = record.replace(Vec::with_capacity(1024));
                    if done.as_ref().is_some_and(|text| !text.is_empty()) {
                        self.push(piece(start, done));
                    }
                    start = number;
                }
                let Some(text) = &mut record else { continue };
                if text.len() + line.len() > limits::GAME_BYTES {
                    record = None;
                    self.push(piece(start, None));
                    self.send();
                } else {
                    text.extend_from_slice(line);
                    text.push(b'\n');
                }
            }
            if !self.open {
                return Ok(());
            }
        }
        if record.as_ref().is_some_and(|text| !text.is_empty()) {
            self.push(piece(start, record));
        }
        Ok(())
    }

    fn push(&mut self, piece: Result<Piece, Error>) {
        let text = piece.as_ref().ok().and_then(|piece| piece.text.as_ref());
        self.bytes += text.map_or(0, Vec::capacity);
        self.batch.push(piece);
        if self.bytes >= BATCH_BYTES {
            self.send();
        }
    }

    fn send(&mut self) {
        self.bytes = 0;
        self.open &= self.queue.send(mem::take(&mut self.batch)).is_ok();
    }
}
