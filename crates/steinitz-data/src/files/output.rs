//! Output that replaces a file only once it is complete.

use std::{
    fmt,
    fs::{self, File, OpenOptions},
    io::{self, BufWriter, Read, Seek, Write},
    path::{Path, PathBuf},
};

use flate2::{read::MultiGzDecoder, write::GzEncoder};
use same_file::Handle;

use super::replacement::{Replacement, unfinished};
use crate::Error;

/// A file being written, or standard output.
///
/// The text goes to a temporary file, which [`finish`](Self::finish) renames. After a full disk or
/// any other failure, the file that was there is as it was. Pipes and devices are written directly.
/// A name that ends in `.gz` or `.zst` is compressed.
///
/// Starting a file clears its folder of the temporary files that killed processes left there.
pub struct Output {
    name: String,
    writer: BufWriter<Sink>,
    replacement: Option<Replacement>,
}

impl Output {
    /// Starts the file at `path`, or standard output for `-`. Call it before any long work.
    ///
    /// # Errors
    /// If `path` cannot be written, or is the same file as one of `inputs` under any name.
    pub fn create(path: impl AsRef<Path>, inputs: &[impl AsRef<Path>]) -> Result<Self, Error> {
        let path = path.as_ref();
        let name = match path.as_os_str() == "-" {
            true => "standard output".into(),
            false => path.display().to_string(),
        };
        let opened = match inputs.iter().find(|input| same_file(path, input.as_ref())) {
            Some(input) => Err(io::Error::other(format!(
                "it is the same file as {}, which would be overwritten",
                super::input_name(input.as_ref())
            ))),
            None => open(path),
        };
        match opened {
            Ok((sink, replacement)) => {
                Ok(Self { name, writer: BufWriter::with_capacity(64 << 10, sink), replacement })
            }
            Err(cause) => Err(Error::Write { file: name, cause }),
        }
    }

    /// Standard output, with errors that name it.
    pub fn stdout() -> Self {
        let writer = BufWriter::new(Sink::Plain(Box::new(io::stdout())));
        Self { name: "standard output".into(), writer, replacement: None }
    }

    /// Writes what is left, and puts the file in its place.
    ///
    /// # Errors
    /// If that fails, in which case an older file is kept.
    pub fn finish(self) -> Result<(), Error> {
        self.finish_if(|_, _| Ok(true)).map(drop)
    }

    /// As [`finish`](Self::finish), for work that was cut short: an older file is replaced only if
    /// the new one begins with all of it. Tells whether the new one was put in place.
    #[doc(hidden)]
    pub fn finish_if_nothing_is_lost(self) -> Result<bool, Error> {
        self.finish_if(only_adds)
    }

    fn finish_if(self, test: fn(&Replacement, Packing) -> io::Result<bool>) -> Result<bool, Error> {
        let Self { name, writer, replacement } = self;
        let packing = writer.get_ref().packing();
        let finished = writer.into_inner().map_err(io::IntoInnerError::into_error);
        finished
            .and_then(Sink::finish)
            .and_then(|()| match replacement {
                Some(new) if test(&new, packing)? => new.commit().map(|()| true),
                other => Ok(other.is_none()),
            })
            .map_err(|cause| Error::Write { file: name, cause })
    }

    /// The folder that the file will be in, unless it is a pipe or a device.
    #[doc(hidden)]
    pub fn folder(&self) -> Option<&Path> {
        self.replacement.as_ref()?.target.parent()
    }

    /// Removes the temporary file of every unfinished output, for a process that is about to exit
    /// without running destructors, as on Ctrl-C.
    pub fn discard_unfinished() {
        for path in unfinished().drain(..) {
            _ = fs::remove_file(path);
        }
    }

    fn named(&self, cause: io::Error) -> io::Error {
        io::Error::new(cause.kind(), Error::Write { file: self.name.clone(), cause })
    }
}

/// Each error wraps an [`Error::Write`], so it names the file.
impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.writer.write(bytes).map_err(|cause| self.named(cause))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.writer.flush().map_err(|cause| self.named(cause))
    }
}

impl fmt::Debug for Output {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Output").field("name", &self.name).finish_non_exhaustive()
    }
}

type Stream = Box<dyn Write + Send>;

enum Sink {
    Plain(Stream),
    Gzip(Box<GzEncoder<Stream>>),
    #[cfg(not(target_os = "unknown"))]
    Zstd(zstd::Encoder<'static, Stream>),
}

#[derive(Clone, Copy)]
enum Packing {
    Plain,
    Gzip,
    #[cfg(not(target_os = "unknown"))]
    Zstd,
}

impl Packing {
    fn reader(self, file: &File) -> io::Result<Box<dyn Read + '_>> {
        Ok(match self {
            Self::Plain => Box::new(file),
            Self::Gzip => Box::new(MultiGzDecoder::new(file)),
            #[cfg(not(target_os = "unknown"))]
            Self::Zstd => Box::new(zstd::Decoder::new(file)?),
        })
    }
}

impl Sink {
    fn packing(&self) -> Packing {
        match self {
            Self::Plain(_) => Packing::Plain,
            Self::Gzip(_) => Packing::Gzip,
            #[cfg(not(target_os = "unknown"))]
            Self::Zstd(_) => Packing::Zstd,
        }
    }

    fn stream(&mut self) -> &mut dyn Write {
        match self {
            Self::Plain(stream) => stream,
            Self::Gzip(stream) => stream,
            #[cfg(not(target_os = "unknown"))]
            Self::Zstd(stream) => stream,
        }
    }

    fn finish(self) -> io::Result<()> {
        match self {
            Self::Plain(mut stream) => stream.flush(),
            Self::Gzip(stream) => stream.finish()?.flush(),
            #[cfg(not(target_os = "unknown"))]
            Self::Zstd(stream) => stream.finish()?.flush(),
        }
    }
}

impl Write for Sink {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.stream().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.stream().flush()
    }
}

fn open(path: &Path) -> io::Result<(Sink, Option<Replacement>)> {
    let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    if ["xz", "bz2", "zip", "7z"].contains(&&*extension) {
        return Err(io::Error::other("only .gz and .zst compression can be written"));
    }
    // A rename would cut these off from whoever holds the other end.
    let borrowed = ["/dev/stderr", "/dev/fd", "/proc"].iter().any(|name| path.starts_with(name));
    let (stream, replacement): (Stream, _) = if is_stdout(path) {
        (Box::new(io::stdout()), None)
    } else if borrowed || path.metadata().is_ok_and(|facts| !facts.is_file()) {
        (Box::new(OpenOptions::new().append(true).open(path)?), None)
    } else {
        let replacement = Replacement::start(resolve(path)?)?;
        (Box::new(replacement.file.try_clone()?), Some(replacement))
    };
    let sink = match &*extension {
        "gz" => Sink::Gzip(Box::new(GzEncoder::new(stream, flate2::Compression::default()))),
        #[cfg(not(target_os = "unknown"))]
        "zst" => {
            let mut encoder = zstd::Encoder::new(stream, zstd::DEFAULT_COMPRESSION_LEVEL)?;
            encoder.include_checksum(true)?;
            Sink::Zstd(encoder)
        }
        _ => Sink::Plain(stream),
    };
    Ok((sink, replacement))
}

/// Whether the text of the file that `new` would replace, if there is one, is how `new` begins.
fn only_adds(new: &Replacement, packing: Packing) -> io::Result<bool> {
    let old = match File::open(&new.target) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(true),
        old => old?,
    };
    if old.metadata()?.len() == 0 {
        return Ok(true);
    }
    (&new.file).rewind()?;
    let (mut old, mut new) = (packing.reader(&old)?, packing.reader(&new.file)?);
    let (mut was, mut is) = (vec![0; 64 << 10], vec![0; 64 << 10]);
    // An older file that cannot be unpacked is somebody else's.
    while let Ok(count) = old.read(&mut was) {
        if count == 0 {
            return Ok(true);
        } else if new.read_exact(&mut is[..count]).is_err() || is[..count] != was[..count] {
            break;
        }
    }
    Ok(false)
}

fn is_stdout(path: &Path) -> bool {
    path.as_os_str() == "-" || path == Path::new("/dev/stdout")
}

/// The real place of a file that may not exist yet, so that a link to it stays a link.
fn resolve(path: &Path) -> io::Result<PathBuf> {
    let error = match path.canonicalize() {
        Err(error) if error.kind() == io::ErrorKind::NotFound => error,
        found => return found,
    };
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty());
    let folder = folder.unwrap_or(Path::new(".")).canonicalize()?;
    match (path.read_link(), path.file_name()) {
        (Ok(target), _) => resolve(&folder.join(target)),
        (_, Some(name)) if !path.to_string_lossy().ends_with(std::path::is_separator) => {
            Ok(folder.join(name))
        }
        _ => Err(error),
    }
}

fn same_file(output: &Path, input: &Path) -> bool {
    // Opening a named pipe would wait for its other end.
    let regular = |path: &Path, standard: Option<io::Result<Handle>>| {
        let handle = standard.or_else(|| path.is_file().then(|| Handle::from_path(path)))?.ok()?;
        handle.as_file().metadata().ok()?.is_file().then_some(handle)
    };
    let (to_stdout, from_stdin) = (is_stdout(output), input.as_os_str() == "-");
    match (
        regular(output, to_stdout.then(Handle::stdout)),
        regular(input, from_stdin.then(Handle::stdin)),
    ) {
        (Some(output), Some(input)) => output == input,
        _ if to_stdout || from_stdin || output.exists() => false,
        _ => resolve(output).is_ok_and(|output| resolve(input).is_ok_and(|input| input == output)),
    }
}
