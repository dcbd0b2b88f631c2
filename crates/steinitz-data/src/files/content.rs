//! An input's unpacked bytes, until it is known whether they are text.

use std::{
    io::{self, Read},
    path::Path,
};

use super::{Metered, Peeked, Text, Unpacked};
use crate::SampleFormat;

/// Reading it gives text. A binary record may start like a byte order mark, so decoding waits for
/// the first read.
pub(crate) struct Content {
    bytes: Option<Peeked<Unpacked<Metered>>>,
    text: Option<Text<Unpacked<Metered>>>,
}

impl Content {
    /// Refuses at once what starts like neither text nor a binary record.
    pub(crate) fn new(bytes: Peeked<Unpacked<Metered>>) -> io::Result<Self> {
        if SampleFormat::advice(bytes.head()).is_none() {
            Text::new(Peeked::new(bytes.head())?)?;
        }
        Ok(Self { bytes: Some(bytes), text: None })
    }

    /// The first bytes, until reading starts.
    pub(crate) fn head(&self) -> &[u8] {
        self.bytes.as_ref().map_or(&[], Peeked::head)
    }

    pub(crate) fn into_bytes(self) -> impl Read + Send {
        self.bytes.expect("an input is read only once")
    }
}

impl Read for Content {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if let Some(bytes) = self.bytes.take() {
            if let Some(advice) = SampleFormat::advice(bytes.head()) {
                let cause = format!(
                    "it is not text: {advice}, which `convert` and the other commands that take \
                     labels read with --in-format"
                );
                return Err(io::Error::new(io::ErrorKind::InvalidData, cause));
            }
            self.text = Some(Text::new(bytes)?);
        }
        self.text.as_mut().map_or(Ok(0), |text| text.read(buffer))
    }
}

/// What a name says of the content, in lower case: `pgn` for `a.PGN` and for `a.pgn.zst`.
pub(crate) fn extension(path: &Path) -> String {
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    let packed = [".gz", ".zst", ".zstd", ".bz2", ".xz"];
    let stem = packed.iter().find_map(|packed| name.strip_suffix(packed)).unwrap_or(&name);
    stem.rsplit_once('.').map_or("", |(_, last)| last).into()
}
