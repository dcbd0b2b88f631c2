//! What an engine writes to standard error while it starts.

use std::{
    collections::VecDeque,
    io::{self, BufRead, BufReader, PipeWriter, Read, Write},
    sync::mpsc::{self, Receiver},
    thread,
};

/// Follows all that the engine has written so far, through the same pipe.
const MARK: &str = "\0end of start\0";
const KEPT_LINES: usize = 100;
const LONGEST_LINE: u64 = 1 << 12;

/// A thread empties the pipe for as long as the engine lives, so that it never blocks.
#[derive(Debug)]
pub(super) struct Stderr {
    pipe: PipeWriter,
    lines: Receiver<VecDeque<String>>,
}

impl Stderr {
    /// Also gives the engine's end of the pipe.
    pub(super) fn open() -> io::Result<(Self, PipeWriter)> {
        let ((reader, pipe), (sender, lines)) = (io::pipe()?, mpsc::channel());
        thread::Builder::new().spawn(move || {
            let (mut reader, mut kept) = (BufReader::new(reader), VecDeque::new());
            let mut line = Vec::new();
            while let Ok(1..) = (&mut reader).take(LONGEST_LINE).read_until(b'\n', &mut line) {
                match String::from_utf8_lossy(&line).trim() {
                    MARK => break,
                    "" => {}
                    text => kept.push_back(text.to_owned()),
                }
                kept.drain(..kept.len().saturating_sub(KEPT_LINES));
                line.clear();
            }
            _ = sender.send(kept);
            _ = io::copy(&mut reader, &mut io::sink());
        })?;
        let theirs = pipe.try_clone()?;
        Ok((Self { pipe, lines }, theirs))
    }

    /// The last lines up to now. Later ones are thrown away.
    pub(super) fn so_far(self) -> Vec<String> {
        let Self { mut pipe, lines } = self;
        _ = pipe.write_all(format!("\n{MARK}\n").as_bytes());
        drop(pipe);
        lines.recv().unwrap_or_default().into()
    }
}
