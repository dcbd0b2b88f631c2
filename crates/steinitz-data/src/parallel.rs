//! Work on several threads whose results keep their order.

use std::{
    num::NonZero,
    sync::{Arc, Mutex, mpsc},
    thread,
};

/// Passes each of `jobs` through one of `workers`, a thread each, and yields the results in order.
///
/// Only a few jobs are taken ahead, so memory stays constant. A result is yielded as soon as it is
/// ready, even while `jobs` waits for input; rayon's iterators can do neither. Dropping the
/// iterator stops the threads after their current job.
///
/// ```
/// let squares: Vec<_> = steinitz_data::in_order(1..=4, vec![|n| n * n; 2]).collect();
/// assert_eq!(squares, [1, 4, 9, 16]);
/// ```
///
/// # Panics
/// If there is no worker, or if a worker or `jobs` panics.
pub fn in_order<A, B, J, W>(jobs: J, workers: Vec<W>) -> impl Iterator<Item = B> + Send + 'static
where
    B: Send + 'static,
    J: Iterator<Item = A> + Send + 'static,
    W: FnMut(A) -> B + Send + 'static,
{
    assert!(!workers.is_empty(), "no worker was given");
    let (queue, tickets) = mpsc::sync_channel(4 * workers.len());
    let shared = Arc::new(Mutex::new((jobs.fuse(), queue)));
    for mut work in workers {
        let shared = Arc::clone(&shared);
        // A job's ticket joins the queue under the same lock that the job is taken under.
        let take = move || {
            let (jobs, queue) = &mut *shared.lock().ok()?;
            let (reply, ticket) = mpsc::sync_channel(1);
            queue.send(ticket).ok()?;
            let Some(job) = jobs.next() else {
                return reply.send(None).ok().and(None);
            };
            Some((job, reply))
        };
        thread::spawn(move || {
            while let Some((job, reply)) = take() {
                if reply.send(Some(work(job))).is_err() {
                    break;
                }
            }
        });
    }
    tickets.into_iter().map_while(|ticket| ticket.recv().expect("a worker panicked")).fuse()
}

/// The number of threads to run when `asked` for so many, where 0 means one for each core.
pub(crate) fn thread_count(asked: usize) -> usize {
    match asked {
        0 => thread::available_parallelism().map_or(1, NonZero::get),
        _ => asked,
    }
}
