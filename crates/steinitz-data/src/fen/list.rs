//! Files with a FEN on each line.

use std::{fmt, iter};

use super::{Pasted, find_board, read_clean};
use crate::{Error, Input, Readable, files::Chunk, in_order, labels::is_header};

type Entries<G> = Vec<Result<Pasted<G>, Error>>;

/// The positions of a file with one on each line, read as [`read_fen`](crate::read_fen) does.
///
/// Labels and other columns, blank lines, `#` comments and a header row are passed over. A bad line
/// gives an error, and the list goes on.
pub struct FenList<G>(Box<dyn Iterator<Item = Result<Pasted<G>, Error>> + Send>);

impl<G: Readable> FenList<G> {
    /// Reads the lines as they are asked for.
    pub fn new(input: Input, rules: G::Rules) -> Self {
        let name = input.name().to_owned();
        Self(Box::new(input.chunks().flat_map(move |chunk| entries(&name, chunk, rules))))
    }

    /// Reads on one thread for each of `workers`, which is handed a run of lines at a time. Their
    /// results come in the file's order, in constant memory, and without waiting for more input.
    ///
    /// # Panics
    /// If there is no worker.
    pub fn map_runs<T, W>(input: Input, rules: G::Rules, workers: Vec<W>) -> impl Iterator<Item = T>
    where
        T: Send + 'static,
        W: FnMut(Vec<Result<Pasted<G>, Error>>) -> T + Send + 'static,
    {
        let workers = iter::zip(workers, iter::repeat(input.name().to_owned()))
            .map(|(mut work, name)| move |chunk| work(entries(&name, chunk, rules)));
        in_order(input.chunks(), workers.collect())
    }
}

fn entries<G: Readable>(name: &str, chunk: Result<Chunk, Error>, rules: G::Rules) -> Entries<G> {
    let chunk = match chunk {
        Ok(chunk) => chunk,
        Err(error) => return vec![Err(error)],
    };
    let read = chunk.lines().filter_map(|(line, text)| {
        let pasted = text.as_ref().map_err(String::clone).and_then(|text| read_clean(text, rules));
        match pasted {
            Ok(pasted) => Some(Ok(Pasted { line, ..pasted })),
            Err(_) if text.is_ok_and(|text| is_header_row::<G>(line, &text)) => None,
            Err(cause) => Some(Err(Error::line(name, line, cause))),
        }
    });
    read.collect()
}

/// A lone `fen` further down is more likely a line that lost its position.
fn is_header_row<G: Readable>(line: u64, text: &str) -> bool {
    is_header(text)
        && find_board::<G>(text).is_none()
        && (line == 1 || text.contains(['\t', ',', ';', '|']))
}

impl<G> Iterator for FenList<G> {
    type Item = Result<Pasted<G>, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        self.0.next()
    }
}

impl<G> fmt::Debug for FenList<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("FenList").finish_non_exhaustive()
    }
}
