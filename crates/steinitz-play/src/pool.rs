//! Threads whose engines are gone by the time their results are dropped.

use std::sync::mpsc::{self, Receiver};

use steinitz_data::in_order;

use crate::Stop;

/// The workers' results, in the order of their jobs.
pub(crate) struct Pool<T> {
    results: Option<Box<dyn Iterator<Item = T> + Send>>,
    stop: Stop,
    /// Never gets a message, and is cut off when the last worker has been dropped.
    alive: Receiver<()>,
}

impl<T: Send + 'static> Pool<T> {
    /// `stop` must make the workers give up the job in hand.
    pub(crate) fn run<J, W>(
        jobs: impl Iterator<Item = J> + Send + 'static,
        workers: Vec<W>,
        stop: Stop,
    ) -> Self
    where
        W: FnMut(J) -> T + Send + 'static,
    {
        let (token, alive) = mpsc::channel();
        let workers = workers.into_iter().map(|work| {
            // Captured whole, the pair is dropped in order: the worker and then its token.
            let mut pair = (work, token.clone());
            move |job| {
                let whole = &mut pair;
                whole.0(job)
            }
        });
        Self { results: Some(Box::new(in_order(jobs, workers.collect()))), stop, alive }
    }
}

impl<T> Iterator for Pool<T> {
    type Item = T;

    fn next(&mut self) -> Option<T> {
        let result = self.results.as_mut()?.next();
        if result.is_none() {
            self.results = None;
        }
        result
    }
}

impl<T> Drop for Pool<T> {
    fn drop(&mut self) {
        if self.results.take().is_some() {
            self.stop.request();
        }
        let _ = self.alive.recv();
    }
}
