//! From a file's bytes to text whose lines end in `\n`, judging by content alone.

use std::{
    borrow::Cow,
    io::{self, Cursor, ErrorKind, Read},
};

use bzip2::read::MultiBzDecoder;
use encoding_rs::{Encoding, UTF_16BE, UTF_16LE, WINDOWS_1252};
use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};
use flate2::read::MultiGzDecoder;
#[cfg(not(target_os = "unknown"))]
use liblzma::read::XzDecoder;

/// The size of a tar header, which is the most that any format needs to be known.
const HEAD: usize = 512;

const BINPACK: &str = "it is a Stockfish binpack; make it text with `stockfish convert \
    data.binpack data.plain`, in a build of Stockfish's `tools` branch";
const PARQUET: &str = "it is a Parquet file; make it CSV with `duckdb -c \"COPY (FROM \
    'data.parquet') TO 'data.csv'\"`, or with pandas's `read_parquet` and `to_csv`";

/// A reader whose first bytes have been looked at.
pub(crate) struct Peeked<R> {
    head: Cursor<Vec<u8>>,
    rest: Option<R>,
}

impl<R: Read> Peeked<R> {
    /// Never waits for more than the first line, which may be all that a live pipe has to give.
    pub(crate) fn new(mut reader: R) -> io::Result<Self> {
        let (mut head, mut filled, mut ended) = (vec![0; HEAD], 0, false);
        while filled < HEAD && !ended && !head[..filled].contains(&b'\n') {
            match reader.read(&mut head[filled..]) {
                Ok(count) => (filled, ended) = (filled + count, count == 0),
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) => return Err(error),
            }
        }
        head.truncate(filled);
        Ok(Self { head: Cursor::new(head), rest: (!ended).then_some(reader) })
    }

    pub(crate) fn head(&self) -> &[u8] {
        self.head.get_ref()
    }

    pub(crate) fn is_tar(&self) -> bool {
        matches!(self.head().get(257..263), Some(b"ustar\0" | b"ustar ")) && self.head()[99] == 0
    }
}

impl<R: Read> Read for Peeked<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        match (self.head.read(buffer)?, &mut self.rest) {
            (0, Some(rest)) => rest.read(buffer),
            (count, _) => Ok(count),
        }
    }
}

/// A stream with its compression, if any, taken off.
pub(crate) enum Unpacked<R: Read> {
    Plain(Peeked<R>),
    Gzip(Box<MultiGzDecoder<Peeked<R>>>),
    #[cfg(not(target_os = "unknown"))]
    Zstd(zstd::Decoder<'static, io::BufReader<Peeked<R>>>),
    Bzip2(Box<MultiBzDecoder<Peeked<R>>>),
    #[cfg(not(target_os = "unknown"))]
    Xz(Box<XzDecoder<Peeked<R>>>),
}

impl<R: Read> Unpacked<R> {
    pub(crate) fn open(reader: R) -> io::Result<Peeked<Self>> {
        let reader = Peeked::new(reader)?;
        Peeked::new(match reader.head() {
            // A binary position may start with the first two bytes alone.
            [0x1f, 0x8b, 8, ..0x20, ..] => Self::Gzip(Box::new(MultiGzDecoder::new(reader))),
            // The second is a skippable frame, with which Lichess's archives open.
            #[cfg(not(target_os = "unknown"))]
            [0x28, 0xb5, 0x2f, 0xfd, ..] | [0x50..=0x5f, 0x2a, 0x4d, 0x18, ..] => {
                let mut decoder = zstd::Decoder::new(reader)?;
                // The widest window that `zstd --long` writes.
                decoder.window_log_max(if usize::BITS > 32 { 31 } else { 30 })?;
                Self::Zstd(decoder)
            }
            // A stream opens with a block or, if it is empty, with its end.
            [b'B', b'Z', b'h', _, b'1', b'A', b'Y', ..]
            | [b'B', b'Z', b'h', _, 0x17, b'r', b'E', ..] => {
                Self::Bzip2(Box::new(MultiBzDecoder::new(reader)))
            }
            #[cfg(not(target_os = "unknown"))]
            [0xfd, b'7', b'z', b'X', b'Z', 0, ..] => {
                Self::Xz(Box::new(XzDecoder::new_multi_decoder(reader)))
            }
            #[cfg(target_os = "unknown")]
            [0x28, 0xb5, 0x2f, 0xfd, ..] | [0xfd, b'7', b'z', b'X', b'Z', 0, ..] => {
                return Err(refusal("zstd and xz cannot be read on this target"));
            }
            _ => Self::Plain(reader),
        })
    }
}

impl<R: Read> Read for Unpacked<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let (format, read) = match self {
            Self::Plain(reader) => return reader.read(buffer),
            Self::Gzip(reader) => ("gzip", reader.read(buffer)),
            #[cfg(not(target_os = "unknown"))]
            Self::Zstd(reader) => ("zstd", reader.read(buffer)),
            Self::Bzip2(reader) => ("bzip2", reader.read(buffer)),
            #[cfg(not(target_os = "unknown"))]
            Self::Xz(reader) => ("xz", reader.read(buffer)),
        };
        read.map_err(|error| match error.kind() {
            ErrorKind::UnexpectedEof => refusal(format!("the {format} data is truncated")),
            _ if error.raw_os_error().is_some() => error,
            _ => refusal(format!("the {format} data is corrupt ({error})")),
        })
    }
}

/// Text without a byte order mark, UTF-16 or carriage returns. Other encodings pass through.
pub(crate) struct Text<R> {
    characters: DecodeReaderBytes<Peeked<R>, Vec<u8>>,
    after_return: bool,
}

impl<R: Read> Text<R> {
    pub(crate) fn new(reader: Peeked<R>) -> io::Result<Self> {
        let unpack = |kind| Err(refusal(format!("it is {kind}; unpack it, or use gzip or zstd")));
        let unmarked = match reader.head() {
            _ if reader.is_tar() => return unpack("a tar archive"),
            [0xfd, b'7', b'z', b'X', b'Z', ..] => return unpack("compressed twice"),
            [b'B', b'Z', b'h', _, b'1', b'A', b'Y', ..] => return unpack("compressed twice"),
            [b'7', b'z', 0xbc, 0xaf, ..] => return unpack("a 7-Zip archive"),
            [0x1f, 0x8b, ..] | [0x28, 0xb5, 0x2f, 0xfd, ..] => return unpack("compressed twice"),
            [b'P', b'K', 3, 4, ..] => {
                return Err(refusal(
                    "it is a zip archive or a spreadsheet; unpack it or save it as CSV",
                ));
            }
            [0xff, 0xfe, 0, 0, ..] | [0, 0, 0xfe, 0xff, ..] => {
                return Err(refusal("it is UTF-32; save it as UTF-8"));
            }
            [b'B', b'I', b'N', b'P', ..] => return Err(refusal(BINPACK)),
            [b'P', b'A', b'R', b'1', ..] => return Err(refusal(PARQUET)),
            [1..=255, 0, 1..=255, 0, ..] => Some(UTF_16LE),
            [0, 1..=255, 0, 1..=255, ..] => Some(UTF_16BE),
            _ => None,
        };
        let characters = DecodeReaderBytesBuilder::new()
            .encoding(unmarked)
            .utf8_passthru(true)
            .strip_bom(true)
            .build(reader);
        Ok(Self { characters, after_return: false })
    }

    /// Turns CR and CRLF into LF in place, and returns the new length.
    fn mend_line_ends(&mut self, bytes: &mut [u8]) -> usize {
        if !self.after_return && memchr::memchr(b'\r', bytes).is_none() {
            return bytes.len();
        }
        let mut kept = 0;
        for index in 0..bytes.len() {
            let byte = bytes[index];
            if byte != b'\n' || !self.after_return {
                bytes[kept] = if byte == b'\r' { b'\n' } else { byte };
                kept += 1;
            }
            self.after_return = byte == b'\r';
        }
        kept
    }
}

impl<R: Read> Read for Text<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        loop {
            let count = self.characters.read(buffer)?;
            let kept = self.mend_line_ends(&mut buffer[..count]);
            if kept > 0 || count == 0 {
                return Ok(kept);
            }
        }
    }
}

/// UTF-8 if the bytes are that, or else Latin-1 with the curly quotes and dashes of Windows.
pub(crate) fn decode_line(bytes: &[u8]) -> Cow<'_, str> {
    str::from_utf8(bytes).map_or_else(|_| decode_as(WINDOWS_1252, bytes), Cow::from)
}

/// Text in an older encoding. A browser hands over only decoded text, and the tables of these would
/// be a quarter of its download, so there the bytes are taken for UTF-8.
#[inline(always)]
pub(crate) fn decode_as<'a>(encoding: &'static Encoding, bytes: &'a [u8]) -> Cow<'a, str> {
    match cfg!(target_os = "unknown") {
        true => String::from_utf8_lossy(bytes),
        false => encoding.decode_without_bom_handling(bytes).0,
    }
}

fn refusal(cause: impl Into<String>) -> io::Error {
    io::Error::new(ErrorKind::InvalidData, cause.into())
}
