//! The input, read on a thread of its own and only a little ahead of the engines.

use std::{
    collections::VecDeque,
    mem, panic,
    path::PathBuf,
    sync::mpsc::{self, Receiver, RecvTimeoutError},
    thread::{self, JoinHandle},
    time::Duration,
};

use anyhow::Context;
use steinitz_core::Game;
use steinitz_data::{LabelOptions, Readable, Sample};
use steinitz_play::Stop;

use crate::{interrupt, options::read_samples};

/// Files with no more positions than this are read whole first, so that progress has a total.
const AHEAD: usize = 100_000;
const CHUNK: usize = 256;

pub(super) type Packed<G> = Sample<<G as Game>::Packed>;

/// Yields the samples. It ends early after Ctrl-C, or once its [`Reading`] is dropped.
pub(super) struct Feed<G: Game> {
    chunks: Receiver<Vec<Packed<G>>>,
    ahead: VecDeque<Packed<G>>,
    closed: Stop,
}

/// The thread that reads.
pub(super) struct Reading {
    thread: Option<JoinHandle<anyhow::Result<()>>>,
    closed: Stop,
    /// The number of positions, if they were few.
    pub(super) total: Option<u64>,
}

pub(super) fn start<G: Readable>(
    paths: &[PathBuf],
    rules: G::Rules,
    options: LabelOptions,
) -> anyhow::Result<(Feed<G>, Reading)> {
    let (sender, chunks) = mpsc::sync_channel(8);
    let (files, mut chunk) = (paths.to_owned(), Vec::new());
    let thread = thread::spawn(move || {
        let read = read_samples::<G>(&files, rules, &options, |sample| {
            chunk.push(Sample::new(sample.position.pack(), sample.score, sample.result));
            if chunk.len() == CHUNK {
                sender.send(mem::take(&mut chunk)).ok().context("the run has ended")?;
            }
            Ok(())
        });
        _ = sender.send(chunk);
        read
    });
    let mut feed = Feed { chunks, ahead: VecDeque::new(), closed: Stop::new() };
    let mut reading = Reading { thread: Some(thread), closed: feed.closed.clone(), total: None };
    // A pipe may take long to give so many.
    let are_files = paths.iter().all(|path| path.is_file() && path.as_os_str() != "-");
    let wanted = if are_files { AHEAD } else { CHUNK };
    while feed.ahead.len() < wanted {
        if !feed.fetch() {
            reading.check()?;
            reading.total = Some(feed.ahead.len() as u64);
            break;
        }
    }
    Ok((feed, reading))
}

impl<G: Game> Feed<G> {
    fn fetch(&mut self) -> bool {
        while !self.closed.is_requested() && !interrupt::has_come() {
            match self.chunks.recv_timeout(Duration::from_millis(50)) {
                Ok(chunk) => {
                    self.ahead.extend(chunk);
                    return true;
                }
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => break,
            }
        }
        false
    }
}

impl<G: Game> Iterator for Feed<G> {
    type Item = Packed<G>;

    fn next(&mut self) -> Option<Self::Item> {
        while self.ahead.is_empty() && self.fetch() {}
        self.ahead.pop_front()
    }
}

impl Reading {
    /// Once the feed has ended: the error that ended it, if one did.
    pub(super) fn check(&mut self) -> anyhow::Result<()> {
        // After Ctrl-C the thread may still be waiting for a pipe.
        let Some(thread) = self.thread.take().filter(|_| !interrupt::has_come()) else {
            return Ok(());
        };
        thread.join().unwrap_or_else(|cause| panic::resume_unwind(cause))
    }
}

impl Drop for Reading {
    fn drop(&mut self) {
        self.closed.request();
    }
}
