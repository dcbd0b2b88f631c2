//! Results, progress, warnings and the exit status.
//!
//! `println!` panics on a closed pipe or a full disk, so commands print through this module.

use std::{
    fmt::{self, Display},
    io::{self, Write},
    process::ExitCode,
    sync::{
        LazyLock,
        atomic::{AtomicU64, Ordering},
    },
};

use indicatif::{MultiProgress, ProgressBar, ProgressFinish, ProgressStyle};
use serde::Serialize;
use steinitz_data::{Meter, Output};

/// How many messages of one kind about single lines are shown. The rest are counted.
const SHOWN: u64 = 100;

static BARS: LazyLock<MultiProgress> = LazyLock::new(MultiProgress::new);
static BAD_INPUTS: AtomicU64 = AtomicU64::new(0);
static LINE_WARNINGS: AtomicU64 = AtomicU64::new(0);

/// Writes a line to standard output.
pub(crate) fn print(text: impl Display) -> anyhow::Result<()> {
    let mut out = Output::stdout();
    BARS.suspend(|| writeln!(out, "{text}").and_then(|()| out.flush()))?;
    Ok(())
}

/// Writes a value to standard output as one line of JSON.
pub(crate) fn print_json(value: &impl Serialize) -> anyhow::Result<()> {
    print(serde_json::to_string(value)?)
}

/// Writes a line to standard error.
pub(crate) fn note(text: impl Display) {
    // There is nowhere left to report that this failed.
    _ = BARS.suspend(|| io::stderr().write_all(format!("{text}\n").as_bytes()));
}

/// Writes a command's summary to standard output, unless its data went there.
pub(crate) fn summary(text: impl Display, stdout_is_taken: bool) -> anyhow::Result<()> {
    if stdout_is_taken {
        note(text);
        return Ok(());
    }
    print(text)
}

pub(crate) fn warn(text: impl Display) {
    note(format_args!("warning: {text}"));
}

/// Warns of one line or game among many.
pub(crate) fn warn_of_line(text: impl Display) {
    if LINE_WARNINGS.fetch_add(1, Ordering::Relaxed) < SHOWN {
        warn(text);
    }
}

/// Reports input that is passed over. The command goes on, and ends with status 1.
pub(crate) fn bad_input(text: impl Display) {
    if BAD_INPUTS.fetch_add(1, Ordering::Relaxed) < SHOWN {
        note(format_args!("error: {text}"));
    }
}

/// Takes a reader's item: reports a bad line as [`bad_input`], and returns any graver error.
pub(crate) fn skip_bad_line<T>(item: Result<T, steinitz_data::Error>) -> anyhow::Result<Option<T>> {
    match item {
        Err(error) if error.is_bad_line() => {
            bad_input(error);
            Ok(None)
        }
        item => Ok(Some(item?)),
    }
}

/// Takes the result of writing one output among several. A failure is reported, and the command goes
/// on and ends with status 1. A closed pipe is none.
pub(crate) fn is_written(result: Result<(), impl Into<anyhow::Error>>) -> bool {
    match result.map_err(Into::into) {
        Err(error) if !error.chain().any(is_closed_pipe) => {
            BAD_INPUTS.fetch_add(1, Ordering::Relaxed);
            note(format_args!("error: {error:#}"));
            false
        }
        _ => true,
    }
}

/// An error that ends the command with status 2.
pub(crate) fn usage(text: impl Display) -> anyhow::Error {
    Usage(text.to_string()).into()
}

#[derive(Debug)]
struct Usage(String);

impl Display for Usage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for Usage {}

/// A progress bar over `length` steps, or a spinner, with `set_message` at its end. It shows only
/// on a terminal, and clears itself when dropped.
pub(crate) fn progress(task: &str, length: Option<u64>) -> ProgressBar {
    let (bar, template) = match length {
        Some(length) => {
            (ProgressBar::new(length), "{prefix} [{bar:30}] {percent}%, {eta} left  {wide_msg}")
        }
        None => (ProgressBar::no_length(), "{prefix} {spinner} {elapsed}  {wide_msg}"),
    };
    let style = ProgressStyle::with_template(template).expect("the template is well formed");
    let bar = bar.with_style(style.progress_chars("=> ")).with_prefix(task.to_owned());
    BARS.add(bar.with_finish(ProgressFinish::AndClear))
}

/// A progress bar for reading, and the function that moves it. Call that with a running count.
pub(crate) fn reading(meter: Meter, things: &'static str) -> impl Fn(u64) {
    let bar = progress("reading", meter.total());
    move |count| {
        if count.is_multiple_of(2048) {
            bar.set_position(meter.done());
            bar.set_message(format!("{count} {things}"));
        }
    }
}

/// Reports how the command ended.
pub(crate) fn exit_status(result: anyhow::Result<()>) -> ExitCode {
    let bad_inputs = BAD_INPUTS.load(Ordering::Relaxed);
    for (count, things) in
        [(LINE_WARNINGS.load(Ordering::Relaxed), "warnings"), (bad_inputs, "errors")]
    {
        if count > SHOWN {
            warn(format_args!("{count} {things} in all, of which the first {SHOWN} are shown"));
        }
    }
    match result {
        Err(error) if !error.chain().any(is_closed_pipe) => {
            note(format_args!("error: {error:#}"));
            ExitCode::from(if error.is::<Usage>() { 2 } else { 1 })
        }
        _ if crate::interrupt::has_come() => ExitCode::from(crate::interrupt::STATUS),
        _ => ExitCode::from(u8::from(bad_inputs > 0)),
    }
}

/// Whether the reader of our output has left, which is no fault: `head` does that.
fn is_closed_pipe(error: &(dyn std::error::Error + 'static)) -> bool {
    let wrapped =
        error.downcast_ref::<io::Error>().and_then(|error| error.get_ref()?.downcast_ref());
    wrapped.or(error.downcast_ref()).is_some_and(steinitz_data::Error::is_closed_pipe)
}
