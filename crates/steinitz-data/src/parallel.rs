//! Work on several threads whose results keep their order.

use std::{
    any::Any,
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
    let (queue, results) = Queue::new(4 * workers.len());
    let shared = Arc::new(Mutex::new((jobs.fuse(), queue)));
    for mut work in workers {
        let shared = Arc::clone(&shared);
        // A job's ticket joins the queue under the same lock that the job is taken under.
        let take = move || {
            let (jobs, queue) = &mut *shared.lock().ok()?;
            let reply = queue.join()?;
            let Some(job) = jobs.next() else { return reply.send(None).and(None) };
            Some((job, reply))
        };
        repeat_on_a_thread(Box::new(move || {
            let (job, reply) = take()?;
            reply.send(Some(Box::new(work(job))))
        }));
    }
    results.map(|result| *result.downcast().expect("only these workers reply"))
}

/// A result of any type, since channels and threads for each type take long to compile.
type Parcel = Box<dyn Any + Send>;

/// Holds a ticket for each job, in the jobs' order.
struct Queue(mpsc::SyncSender<mpsc::Receiver<Option<Parcel>>>);

/// The way to a ticket, for its result or for `None` after the last job.
struct Reply(mpsc::SyncSender<Option<Parcel>>);

impl Queue {
    fn new(length: usize) -> (Self, Box<dyn Iterator<Item = Parcel> + Send>) {
        let (queue, tickets) = mpsc::sync_channel::<mpsc::Receiver<_>>(length);
        let results = tickets.into_iter().map_while(|it| it.recv().expect("a worker panicked"));
        (Self(queue), Box::new(results.fuse()))
    }

    /// `None` if nobody waits for the results any more.
    fn join(&self) -> Option<Reply> {
        let (reply, ticket) = mpsc::sync_channel(1);
        self.0.send(ticket).ok().map(|()| Reply(reply))
    }
}

impl Reply {
    fn send(self, result: Option<Parcel>) -> Option<()> {
        self.0.send(result).ok()
    }
}

fn repeat_on_a_thread(mut step: Box<dyn FnMut() -> Option<()> + Send>) {
    thread::spawn(move || while step().is_some() {});
}

/// The number of threads to run when `asked` for so many, where 0 means one for each core.
pub(crate) fn thread_count(asked: usize) -> usize {
    match asked {
        0 => thread::available_parallelism().map_or(1, NonZero::get),
        _ => asked,
    }
}
