//! The work so far, on disk, so that an interrupted run can go on.
//!
//! After its first line a journal is a row of frames. A frame has a checksum of all that follows,
//! the length of its body, the number of items in it, and the body: those items, compressed.
//! The first frame holds the run's settings.

use std::{
    fs::{self, File, TryLockError},
    io::{self, BufRead, BufReader, Read, Seek, SeekFrom, Write},
    marker::PhantomData,
    path::{Path, PathBuf},
    time::{Duration, Instant},
};

use serde::{Serialize, de::DeserializeOwned};

const OLD_MAGIC: &[u8] = b"steinitz label journal ";
const MAGIC: &[u8] = b"steinitz journal 2\n";
const HEAD: usize = 12;
/// A power cut loses little more work than this. A kill loses none.
const SYNC_EVERY: Duration = Duration::from_secs(30);

/// The name and value of everything that decides a run's results.
pub type Settings = Vec<(String, String)>;

/// Why a journal cannot be used.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum JournalError {
    /// It cannot be read or written.
    #[error("{0}: {1}")]
    Io(PathBuf, io::Error),
    /// Another run has it open.
    #[error("{0}: another run is writing this file")]
    Busy(PathBuf),
    /// It holds other work, which differs in this way.
    #[error("{0}: this is from another run: {1}")]
    Foreign(PathBuf, String),
    /// Its settings or items cannot be made out.
    #[error("{0}: this is damaged, or from another version")]
    Damaged(PathBuf),
}

/// A list of items that only grows, and that survives being cut off anywhere.
///
/// The file stays as it was found until the first item is added.
#[derive(Debug)]
pub struct Journal<T> {
    path: PathBuf,
    file: File,
    /// The first line and the settings, until they are written.
    opening: Vec<u8>,
    /// Where the items' frames start and end.
    start: u64,
    end: u64,
    items: u64,
    /// The bytes after `end`, which are no whole frame.
    torn: u64,
    is_named: bool,
    is_worth_keeping: bool,
    synced: Instant,
    item: PhantomData<fn(T) -> T>,
}

impl<T: Serialize + DeserializeOwned> Journal<T> {
    /// Opens or creates the journal of a run with these settings. With `restart`, it starts empty.
    ///
    /// # Errors
    /// If the file cannot be used, or holds other work.
    pub fn open(path: &Path, settings: &Settings, restart: bool) -> Result<Self, JournalError> {
        Self::open_after(path, settings, restart, |_| Ok(0))
    }

    /// As [`open`](Self::open), in a file that may begin with work in an older format. `older`
    /// gives the length of that.
    pub(crate) fn open_after(
        path: &Path,
        settings: &Settings,
        restart: bool,
        older: impl FnOnce(&mut dyn BufRead) -> Result<u64, JournalError>,
    ) -> Result<Self, JournalError> {
        let io = |error| JournalError::Io(path.to_owned(), error);
        let file = File::options().read(true).write(true).create(true).truncate(false).open(path);
        let file = file.map_err(io)?;
        // A run that has just ended may have removed the file before it let go of the lock.
        if matches!(file.try_lock(), Err(TryLockError::WouldBlock)) || !path.exists() {
            return Err(JournalError::Busy(path.to_owned()));
        }
        let mut journal = Self::new(path.to_owned(), file, true);
        journal.opening = [MAGIC, &frame(settings).map_err(io)?].concat();

        let mut reader = journal.reader(0)?;
        if !is_journal(reader.fill_buf().map_err(io)?) {
            return Err(io(io::Error::other("it is in the way, and is not a journal")));
        }
        if restart {
            journal.file.set_len(0).map_err(io)?;
        } else {
            journal.start = older(&mut reader)?;
            journal.end = journal.start;
            journal.survey(settings)?;
        }
        journal.is_worth_keeping = journal.end > 0;
        Ok(journal)
    }

    /// A journal with no name, which is gone when it is dropped or the process ends.
    ///
    /// # Errors
    /// If no file can be made in `folder`.
    pub fn unnamed(folder: &Path) -> Result<Self, JournalError> {
        let name = folder.join("(temporary file)");
        match tempfile::tempfile_in(folder) {
            Ok(file) => Ok(Self::new(name, file, false)),
            Err(error) => Err(JournalError::Io(name, error)),
        }
    }

    fn new(path: PathBuf, file: File, is_named: bool) -> Self {
        Self {
            path,
            file,
            opening: Vec::new(),
            start: 0,
            end: 0,
            items: 0,
            torn: 0,
            is_named,
            is_worth_keeping: true,
            synced: Instant::now(),
            item: PhantomData,
        }
    }

    /// Finds the whole frames, and checks that they are of this run.
    fn survey(&mut self, settings: &Settings) -> Result<(), JournalError> {
        let io = |error| JournalError::Io(self.path.clone(), error);
        let damaged = || JournalError::Damaged(self.path.clone());
        let length = self.file.metadata().map_err(io)?.len();
        let (mut reader, mut body) = (self.reader(self.start)?, Vec::new());
        (&mut reader).take(MAGIC.len() as u64).read_to_end(&mut body).map_err(io)?;
        self.torn = length - self.start;
        let is_old = self.start == 0 && body == OLD_MAGIC[..MAGIC.len()];
        if body != MAGIC || read_frame(&mut reader, &mut body).map_err(io)?.is_none() {
            // What is too short for the settings holds no work, nor does an old journal without lines.
            let is_empty = self.torn <= self.opening.len() as u64 || is_old;
            return if is_empty { Ok(()) } else { Err(damaged()) };
        }
        let found: Settings = unpack(&body).ok_or_else(damaged)?;
        let start = self.start + (MAGIC.len() + HEAD + body.len()) as u64;
        let mut end = start;
        while let Some(items) = read_frame(&mut reader, &mut body).map_err(io)? {
            self.items += u64::from(items);
            end += (HEAD + body.len()) as u64;
        }
        if found == *settings {
            (self.start, self.end, self.torn, self.opening) =
                (start, end, length - end, Vec::new());
        } else if self.items > 0 {
            return Err(JournalError::Foreign(self.path.clone(), difference(&found, settings)));
        }
        Ok(())
    }

    pub(crate) fn reader(&self, from: u64) -> Result<BufReader<File>, JournalError> {
        let opened = self.file.try_clone().and_then(|mut file| {
            file.seek(SeekFrom::Start(from))?;
            Ok(BufReader::with_capacity(64 << 10, file))
        });
        opened.map_err(|error| JournalError::Io(self.path.clone(), error))
    }

    /// The file's path.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// The number of items.
    pub fn items(&self) -> u64 {
        self.items
    }

    /// The number of bytes at the end that are cut off or damaged, and will be written over.
    pub fn torn(&self) -> u64 {
        self.torn
    }

    /// The items, from the first.
    pub fn read(&mut self) -> impl Iterator<Item = Result<T, JournalError>> {
        let (mut frames, mut body) = (None, Vec::new());
        let (mut left, mut items) = (self.items, Vec::new().into_iter());
        let mut next_frame = move || -> Result<Vec<T>, JournalError> {
            let reader = match &mut frames {
                Some(reader) => reader,
                None => frames.insert(self.reader(self.start)?),
            };
            let count = read_frame(reader, &mut body)
                .map_err(|error| JournalError::Io(self.path.clone(), error))?;
            let items = count.and_then(|count| {
                unpack(&body).filter(|items: &Vec<T>| items.len() == count as usize)
            });
            items.ok_or_else(|| JournalError::Damaged(self.path.clone()))
        };
        std::iter::from_fn(move || {
            left = left.checked_sub(1)?;
            while items.len() == 0 {
                match next_frame() {
                    Ok(next) => items = next.into_iter(),
                    Err(error) => {
                        left = 0;
                        return Some(Err(error));
                    }
                }
            }
            items.next().map(Ok)
        })
    }

    /// Adds items: all of them or, if the process dies now, perhaps none.
    ///
    /// # Errors
    /// If the file cannot be written. The items before these are safe.
    pub fn append(&mut self, items: &[T]) -> Result<(), JournalError> {
        self.write(items).map_err(|error| JournalError::Io(self.path.clone(), error))
    }

    fn write(&mut self, items: &[T]) -> io::Result<()> {
        if items.is_empty() {
            return Ok(());
        }
        let bytes = [&self.opening[..], &frame(items)?].concat();
        if self.torn > 0 {
            self.file.set_len(self.end)?;
        }
        self.file.seek(SeekFrom::Start(self.end))?;
        // A write that fails leaves a part of its frame.
        self.torn = bytes.len() as u64;
        self.file.write_all(&bytes)?;
        self.start += std::mem::take(&mut self.opening).len() as u64;
        (self.end, self.torn) = (self.end + bytes.len() as u64, 0);
        (self.items, self.is_worth_keeping) = (self.items + items.len() as u64, true);
        if self.is_named && self.synced.elapsed() >= SYNC_EVERY {
            self.file.sync_data()?;
            self.synced = Instant::now();
        }
        Ok(())
    }

    /// Deletes the journal, once its work is safe elsewhere. One that stays does no harm.
    pub fn remove(mut self) {
        self.is_worth_keeping = false;
    }
}

impl<T> Drop for Journal<T> {
    fn drop(&mut self) {
        if self.is_named && !self.is_worth_keeping {
            _ = fs::remove_file(&self.path);
        }
        // A child process that is just starting shares the file, and would keep the lock.
        _ = self.file.unlock();
    }
}

/// Whether a file that starts so is a journal of any version, or the beginning of one.
fn is_journal(start: &[u8]) -> bool {
    let first_lines: [&[u8]; 2] = [b"steinitz journal ", OLD_MAGIC];
    first_lines.iter().any(|line| line.iter().zip(start).all(|(wanted, found)| wanted == found))
}

fn frame(items: &[impl Serialize]) -> io::Result<Vec<u8>> {
    let body = zstd::bulk::compress(&postcard::to_stdvec(items).map_err(io::Error::other)?, 0)?;
    let word = |number| u32::try_from(number).map(u32::to_le_bytes).map_err(io::Error::other);
    let checked = [&word(body.len())?[..], &word(items.len())?, &body].concat();
    Ok([&crc32fast::hash(&checked).to_le_bytes()[..], &checked].concat())
}

/// Reads a frame's body and gives its number of items, unless it is cut off or damaged.
fn read_frame(reader: &mut impl Read, body: &mut Vec<u8>) -> io::Result<Option<u32>> {
    let mut head = [[0; 4]; 3];
    match reader.read_exact(head.as_flattened_mut()) {
        Err(error) if error.kind() == io::ErrorKind::UnexpectedEof => return Ok(None),
        read => read?,
    }
    let [checksum, length, items] = head.map(u32::from_le_bytes);
    body.clear();
    reader.take(length.into()).read_to_end(body)?;
    let mut hasher = crc32fast::Hasher::new();
    hasher.update(head[1..].as_flattened());
    hasher.update(body);
    Ok((body.len() == length as usize && hasher.finalize() == checksum).then_some(items))
}

fn unpack<T: DeserializeOwned>(body: &[u8]) -> Option<Vec<T>> {
    postcard::from_bytes(&zstd::decode_all(body).ok()?).ok()
}

fn difference(found: &Settings, wanted: &Settings) -> String {
    match found.iter().zip(wanted).find(|(found, wanted)| found != wanted) {
        Some(((name, old), (same, new))) if name == same => {
            format!("its {name} was `{old}`, and is now `{new}`")
        }
        _ => "it had other settings".to_owned(),
    }
}
