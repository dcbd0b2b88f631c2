//! Files and standard input, opened for reading.

use std::{
    fmt,
    fs::File,
    io::{self, Read},
    path::Path,
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering},
    },
};

use super::{Chunks, Content, Unpacked, decode_line};
use crate::{Error, limits};

type Stream = Content;

/// A text file, plain or compressed with gzip, zstd, bzip2 or xz, whatever its name.
///
/// It may be UTF-8, UTF-16 or Latin-1, and its lines may end in LF, CRLF or CR.
pub struct Input {
    name: String,
    meter: Meter,
    text: Stream,
}

impl Input {
    /// Opens a file, or standard input for `-`.
    ///
    /// # Errors
    /// If it cannot be read, or is packed in some other way.
    pub fn open(path: impl AsRef<Path>) -> Result<Self, Error> {
        let path = path.as_ref();
        let reader = Metered::open(path, &Meter::of(&[path]))?;
        Self::decode(input_name(path), reader)
    }

    /// Reads from `reader`, which messages will call `name`.
    ///
    /// # Errors
    /// As for [`open`](Self::open).
    pub fn new(name: impl Into<String>, reader: impl Read + Send + 'static) -> Result<Self, Error> {
        Self::decode(name.into(), Metered { reader: Box::new(reader), meter: Meter::default() })
    }

    fn decode(name: String, reader: Metered) -> Result<Self, Error> {
        let meter = reader.meter.clone();
        let text = Unpacked::open(reader).and_then(Content::new);
        Ok(Self { text: text.map_err(|cause| Error::read(&name, cause))?, name, meter })
    }

    /// What messages call this input.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// A handle that tells how far reading has come.
    pub fn meter(&self) -> Meter {
        self.meter.clone()
    }

    /// The whole text.
    ///
    /// # Errors
    /// If reading fails, or there are more than [`limits::WHOLE_FILE_BYTES`].
    pub fn into_string(self) -> Result<String, Error> {
        let mut bytes = Vec::new();
        let read = self.text.take(limits::WHOLE_FILE_BYTES as u64 + 1).read_to_end(&mut bytes);
        if read.map_err(|cause| Error::read(&self.name, cause))? > limits::WHOLE_FILE_BYTES {
            let limit = limits::WHOLE_FILE_BYTES >> 20;
            return Err(Error::content(
                &self.name,
                format!("larger than the limit of {limit} MiB"),
            ));
        }
        Ok(decode_line(&bytes).into_owned())
    }

    /// The first bytes, unpacked but not decoded.
    pub(crate) fn head(&self) -> &[u8] {
        self.text.head()
    }

    /// All the text, with `\n` for each line's end.
    pub(crate) fn into_text(self) -> impl Read + Send {
        self.text
    }

    /// All the bytes, unpacked but not decoded.
    pub(crate) fn into_bytes(self) -> impl Read + Send {
        self.text.into_bytes()
    }

    pub(crate) fn chunks(self) -> Chunks<Stream> {
        Chunks::new(self.name, self.text, limits::LINE_BYTES)
    }
}

impl fmt::Debug for Input {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Input").field("name", &self.name).finish_non_exhaustive()
    }
}

/// How far reading has come, in bytes as they are stored.
#[derive(Clone, Debug, Default)]
pub struct Meter {
    done: Arc<AtomicU64>,
    total: Option<u64>,
}

impl Meter {
    pub(crate) fn of(paths: &[impl AsRef<Path>]) -> Self {
        let size = |path: &Path| {
            let facts =
                path.metadata().ok().filter(|facts| facts.is_file() && path.as_os_str() != "-");
            facts.map(|facts| facts.len())
        };
        Self { done: Arc::default(), total: paths.iter().map(|path| size(path.as_ref())).sum() }
    }

    pub(crate) fn add(&self, bytes: usize) {
        self.done.fetch_add(bytes as u64, Ordering::Relaxed);
    }

    /// The bytes read so far.
    pub fn done(&self) -> u64 {
        self.done.load(Ordering::Relaxed)
    }

    /// The bytes in all, which a pipe does not tell.
    pub fn total(&self) -> Option<u64> {
        self.total
    }
}

/// A file's own bytes, counted as they are read.
pub(crate) struct Metered {
    reader: Box<dyn Read + Send>,
    meter: Meter,
}

impl Metered {
    pub(crate) fn open(path: &Path, meter: &Meter) -> Result<Self, Error> {
        let reader: Box<dyn Read + Send> = if path.as_os_str() == "-" {
            Box::new(io::stdin())
        } else {
            Box::new(File::open(path).map_err(|cause| Error::read(&input_name(path), cause))?)
        };
        Ok(Self { reader, meter: meter.clone() })
    }
}

impl Read for Metered {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.reader.read(buffer)?;
        self.meter.add(count);
        Ok(count)
    }
}

pub(crate) fn input_name(path: &Path) -> String {
    if path.as_os_str() == "-" { "standard input".into() } else { path.display().to_string() }
}
