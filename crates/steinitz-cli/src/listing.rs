//! Answering each position of a file, in order and on all threads.

use std::{io::Write, path::Path};

use serde_json::json;
use steinitz_data::{Error, FenList, Input, Output, Pasted, Readable};

use crate::console;

/// What a command says of each position of a list.
pub(crate) trait Answer<G>: Clone + Send + 'static {
    /// Sees the positions that will be answered next, in order, to work on all of them at once.
    fn prepare<'a>(&mut self, _positions: impl Iterator<Item = &'a G>)
    where
        G: 'a,
    {
    }

    fn answer(&mut self, line: u64, position: &G, text: &mut Vec<u8>);
}

impl<G, F: FnMut(u64, &G, &mut Vec<u8>) + Clone + Send + 'static> Answer<G> for F {
    fn answer(&mut self, line: u64, position: &G, text: &mut Vec<u8>) {
        self(line, position, text);
    }
}

/// Prints what `answer` writes for each position, given its line's number. Each thread has a copy
/// of it. In JSON a bad line gets an answer too, so that a program can keep count.
pub(crate) fn answer_each<G: Readable>(
    path: &Path,
    rules: G::Rules,
    is_json: bool,
    threads: usize,
    answer: impl Answer<G>,
) -> anyhow::Result<()> {
    let mut out = Output::create("-", &[path])?;
    let input = Input::open(path)?;
    let (name, mut lines) = (input.name().to_owned(), 0);
    let worker = |mut answer| move |run| Answers::to(run, is_json, &mut answer);
    let workers = vec![answer; threads].into_iter().map(worker);
    for answers in FenList::map_runs(input, rules, workers.collect()) {
        lines += answers.lines;
        out.write_all(&answers.text)?;
        // Whoever feeds a pipe may be waiting for these before it sends more.
        out.flush()?;
        for remark in answers.remarks {
            if let Some((line, repair)) = console::skip_bad_line(remark)? {
                console::warn_of_line(format_args!("{name}, line {line}: {repair}"));
            }
        }
    }
    if lines == 0 {
        console::warn(format_args!("{name} is empty: it has no positions"));
    }
    Ok(out.finish()?)
}

/// Reports a position of the command line that cannot be read, as a list would its first line.
pub(crate) fn refuse(error: anyhow::Error, is_json: bool) -> anyhow::Result<()> {
    if is_json {
        console::print_json(&json!({"line": 1, "error": error.to_string()}))?;
    }
    Err(error)
}

/// What one thread makes of a run of lines.
struct Answers {
    lines: usize,
    text: Vec<u8>,
    /// Errors, and repairs with their lines.
    remarks: Vec<Result<(u64, String), Error>>,
}

impl Answers {
    fn to<G>(
        run: Vec<Result<Pasted<G>, Error>>,
        is_json: bool,
        answer: &mut impl Answer<G>,
    ) -> Self {
        let (lines, mut text, mut remarks) = (run.len(), Vec::new(), Vec::new());
        answer.prepare(run.iter().flatten().map(|pasted| &pasted.position));
        for entry in run {
            match entry {
                Ok(Pasted { position, repairs, line, .. }) => {
                    answer.answer(line, &position, &mut text);
                    remarks.extend(repairs.into_iter().map(|repair| Ok((line, repair))));
                }
                Err(error) => {
                    if let (true, Error::Line { line, cause, .. }) = (is_json, &error) {
                        // Writing to memory cannot fail.
                        _ = writeln!(text, "{}", json!({"line": line, "error": cause}));
                    }
                    remarks.push(Err(error));
                }
            }
        }
        Self { lines, text, remarks }
    }
}
