//! One output among several, whose failure must not cost the others.

use std::io::{self, Write};

use steinitz_data::Output;

use crate::console;

/// An output whose writes never fail. Its first error is reported at once, and it is then dropped,
/// which leaves an older file as it was and frees the room for the others.
pub(crate) struct Outlet {
    output: Option<Output>,
    has_failed: bool,
}

impl Outlet {
    pub(crate) fn new(output: Output) -> Self {
        Self { output: Some(output), has_failed: false }
    }

    /// Whether what is written still goes anywhere.
    pub(crate) fn is_open(&self) -> bool {
        self.output.is_some()
    }

    /// Puts the file in its place. Tells whether all went well, as it did if a pipe's reader left.
    pub(crate) fn finish(self) -> bool {
        self.end(Output::finish)
    }

    /// As [`finish`](Self::finish), in another way.
    pub(crate) fn end(
        self,
        finish: impl FnOnce(Output) -> Result<(), steinitz_data::Error>,
    ) -> bool {
        self.output.map_or(!self.has_failed, |output| console::is_written(finish(output)))
    }

    fn attempt(&mut self, action: impl FnOnce(&mut Output) -> io::Result<()>) {
        if let Some(error @ Err(_)) = self.output.as_mut().map(action) {
            (self.output, self.has_failed) = (None, !console::is_written(error));
        }
    }
}

impl Write for Outlet {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.attempt(|output| output.write_all(bytes));
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.attempt(Output::flush);
        Ok(())
    }
}
