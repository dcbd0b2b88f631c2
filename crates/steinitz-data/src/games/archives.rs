//! Finding the texts in a file, which may be an archive of archives.

use std::{
    fs::File,
    io::{self, BufReader, Read, Seek, SeekFrom},
    marker::PhantomData,
    mem,
    ops::ControlFlow,
    path::Path,
    sync::mpsc::SyncSender,
};

use super::{
    PassedOver,
    names::{may_hold_games, none_inside},
    pieces::{self, Piece},
};
use crate::{
    Error, Meter, Readable,
    files::{Metered, Peeked, Text, Unpacked, input_name},
    limits,
};

/// Enough records to be worth handing to a thread.
const BATCH_BYTES: usize = 64 << 10;

/// How a zip archive starts, with members or without.
const ZIP: [&[u8]; 2] = [b"PK\x03\x04", b"PK\x05\x06"];

pub(super) type Batch = Vec<Result<Piece, Error>>;

/// Cuts files into pieces, and queues them in batches for as long as someone listens.
pub(super) struct Splitter<G> {
    queue: SyncSender<Batch>,
    batch: Batch,
    bytes: usize,
    open: bool,
    passed_over: PassedOver,
    /// How many texts were met, and how many errors in their place.
    met: u64,
    game: PhantomData<G>,
}

impl<G: Readable> Splitter<G> {
    pub(super) fn new(queue: SyncSender<Batch>, passed_over: PassedOver) -> Self {
        Self {
            queue,
            batch: Vec::new(),
            bytes: 0,
            open: true,
            passed_over,
            met: 0,
            game: PhantomData,
        }
    }

    /// An archive that `is_named` by the user must hold games. One in a folder may hold anything.
    pub(super) fn file(&mut self, path: &Path, is_named: bool, meter: &Meter) {
        let (name, met, passed) = (input_name(path), self.met, self.passed_over.count());
        if !self.open {
            return;
        }
        let read = match zip_on_disk(path) {
            Some(file) => self.zip(&name, Seekable { file, meter: meter.clone() }, 1),
            None => {
                Metered::open(path, meter).and_then(|mut file| self.stream(&name, &mut file, 0))
            }
        };
        match read {
            Err(error) => self.fail(error),
            Ok(()) if is_named && self.met == met => {
                self.fail(none_inside::<G>(&name, self.passed_over.count() - passed));
            }
            Ok(()) => {}
        }
    }

    /// Reads what lies inside `depth` archives.
    fn stream(&mut self, name: &str, reader: &mut dyn Read, depth: usize) -> Result<(), Error> {
        let unreadable = |cause| Error::read(name, cause);
        let reader = Unpacked::open(reader).map_err(unreadable)?;
        let is_zip = ZIP.iter().any(|start| reader.head().starts_with(start));
        if !is_zip && !reader.is_tar() {
            self.text(name, reader)
        } else if depth == limits::ARCHIVE_DEPTH {
            Err(Error::content(
                name,
                format!("archives are nested deeper than the limit of {depth}"),
            ))
        } else if reader.is_tar() {
            self.tar(name, reader, depth + 1).map_err(unreadable)
        } else {
            let file = spooled(reader).map_err(unreadable)?;
            self.zip(name, Seekable { file, meter: Meter::default() }, depth + 1)
        }
    }

    fn tar(&mut self, name: &str, reader: impl Read, depth: usize) -> io::Result<()> {
        let mut archive = tar::Archive::new(reader);
        // Archives that were joined have an end mark each.
        archive.set_ignore_zeros(true);
        for member in archive.entries()? {
            let mut member = member?;
            let (kind, path) = (member.header().entry_type(), member.path()?.into_owned());
            let inner = format!("{name}:{}", path.display());
            if kind.is_file() && may_hold_games::<G>(&path) {
                self.stream(&inner, &mut member, depth).unwrap_or_else(|error| self.fail(error));
            } else if !kind.is_dir() && !kind.is_pax_global_extensions() {
                self.passed_over.add(inner);
            }
            if !self.open {
                break;
            }
        }
        Ok(())
    }

    fn zip(&mut self, name: &str, file: Seekable, depth: usize) -> Result<(), Error> {
        let broken = |cause| {
            Error::content(name, format!("the zip archive is truncated or corrupt ({cause})"))
        };
        let mut archive = zip::ZipArchive::new(BufReader::new(file)).map_err(broken)?;
        for index in 0..archive.len() {
            // Some Windows programs part folders with a backslash.
            let path = archive.name_for_index(index).unwrap_or_default().replace('\\', "/");
            let inner = format!("{name}:{path}");
            if path.ends_with('/') {
                continue;
            } else if may_hold_games::<G>(path.as_ref()) {
                let member = archive.by_index(index).map_err(|cause| Error::content(&inner, cause));
                let read = member.and_then(|mut member| self.stream(&inner, &mut member, depth));
                read.unwrap_or_else(|error| self.fail(error));
            } else {
                self.passed_over.add(inner);
            }
            if !self.open {
                break;
            }
        }
        Ok(())
    }

    fn text(&mut self, name: &str, reader: Peeked<impl Read>) -> Result<(), Error> {
        self.met += 1;
        let text = Text::new(reader).map_err(|cause| Error::read(name, cause))?;
        pieces::split::<G>(name, text, |piece| {
            // The user hears of a game past the limit at once, and not after its end.
            self.bytes += piece.text.as_ref().map_or(BATCH_BYTES, Vec::capacity);
            self.batch.push(Ok(piece));
            if self.bytes >= BATCH_BYTES {
                self.send();
            }
            if self.open { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        })
    }

    fn fail(&mut self, error: Error) {
        self.met += 1;
        self.batch.push(Err(error));
        self.send();
    }

    pub(super) fn send(&mut self) {
        self.bytes = 0;
        self.open &= self.queue.send(mem::take(&mut self.batch)).is_ok();
    }
}

/// The file, if it is a zip archive that can be read where it lies.
fn zip_on_disk(path: &Path) -> Option<File> {
    let path = Some(path).filter(|path| path.as_os_str() != "-" && path.is_file())?;
    let (mut file, mut start) = (File::open(path).ok()?, [0; 4]);
    // Some systems give one position to all who open a name such as /dev/stdin.
    let read = file.read_exact(&mut start);
    file.rewind().and(read).ok()?;
    ZIP.contains(&&start[..]).then_some(file)
}

/// A zip archive's directory is at its end, so one that arrives as a stream is copied to a file.
fn spooled(reader: impl Read) -> io::Result<File> {
    let mut file = tempfile::tempfile()?;
    if io::copy(&mut reader.take(limits::STREAMED_ZIP_BYTES + 1), &mut file)?
        > limits::STREAMED_ZIP_BYTES
    {
        let limit = limits::STREAMED_ZIP_BYTES >> 30;
        let cause =
            format!("a zip archive that is not a file of its own has a limit of {limit} GiB");
        return Err(io::Error::other(cause));
    }
    Ok(file)
}

/// A file whose bytes are counted as they are read, in any order.
struct Seekable {
    file: File,
    meter: Meter,
}

impl Read for Seekable {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.file.read(buffer).inspect(|&count| self.meter.add(count))
    }
}

impl Seek for Seekable {
    fn seek(&mut self, place: SeekFrom) -> io::Result<u64> {
        self.file.seek(place)
    }
}
